// The pygbag page: everything that has to happen before pygbag's own script runs.

import { openBridge } from "../bridge/bridge.js";
import { showProgress } from "../bridge/progress.js";
import { showError } from "../bridge/screens.js";
import { byId, wording } from "../bridge/site.js";

const GIVE_UP_MS = 120_000;

function runtimeFailed() {
  if (document.documentElement.dataset.scene) return;
  showError(wording("no_python", { address: byId("pygbag").src }), "");
}

openBridge();
// pygbag takes the query and the fragment for its command line. The bridge has kept the route.
history.replaceState(null, "", location.pathname);
window.config = { pydigits: "312", can_close: 1, user_canvas_managed: 1, gui_divider: 1 };
window.ferryBridge.showProgress = (fraction, step) => showProgress(fraction, wording(step));
showProgress(0.1, wording("step_python"));
// pygbag says nothing when one of its downloads fails.
addEventListener("error", (event) => event.target.src && runtimeFailed(), true);
setTimeout(runtimeFailed, GIVE_UP_MS);
