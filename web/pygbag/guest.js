// For plain `pygbag .`, where the game sets the bridge up itself inside pygbag's own page.

import { openBridge } from "../bridge/bridge.js";
import { site } from "../bridge/site.js";

document.title = site.name;
openBridge();
