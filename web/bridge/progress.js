// The loading screen's bar, and the line under it.

import { byId } from "./site.js";

export function showProgress(fraction, step) {
  byId("loading").style.setProperty("--progress", fraction);
  byId("progress").setAttribute("aria-valuenow", Math.floor(fraction * 100));
  byId("step").textContent = step;
}
