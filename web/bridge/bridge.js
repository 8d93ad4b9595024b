// The page as game/host/browser.py sees it, on either runtime. Only text, numbers and booleans cross.

import { offerFile, pickFile, watchFiles } from "./files.js";
import { releaseKeys, watchKeys } from "./keys.js";
import { cancelPointers, watchPointers } from "./pointer.js";
import { answer, ask, attach } from "./probe.js";
import { report, takeReports } from "./queue.js";
import { announce, showError, showScene, watchDialog } from "./screens.js";
import { share } from "./share.js";
import { site } from "./site.js";
import { forgetSounds, loadSound, playMusic, playSound, stopSound, watchSound } from "./sound.js";
import { readText, watchStorage, writeText } from "./storage.js";
import { measureWindow, sizeCanvas, toggleFullscreen, watchWindow } from "./window.js";

function leave(hidden, time) {
  cancelPointers(time);
  releaseKeys(time);
  report("away", time, hidden);
  if (hidden) ask("hide");
}

function watchPage() {
  addEventListener("blur", (event) => leave(false, event.timeStamp));
  addEventListener("pagehide", (event) => leave(true, event.timeStamp));
  document.addEventListener("visibilitychange", (event) => document.hidden && leave(true, event.timeStamp));
  addEventListener("hashchange", (event) => report("route", event.timeStamp, location.hash.slice(1)));
}

export function openBridge() {
  let route = location.hash.slice(1);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  // Sound comes first, since the keyboard's listener stops every later one.
  watchSound();
  for (const watch of [watchKeys, watchPointers, watchWindow, watchFiles, watchStorage, watchDialog, watchPage]) {
    watch();
  }
  window.lanternFerry = {
    version: site.version,
    state: () => ask("state"),
    recording: () => ask("recording"),
    replay: (recording) => ask("replay", JSON.stringify(recording)),
  };
  window.ferryBridge = {
    route: () => route,
    clearRoute() {
      route = "";
      history.replaceState(null, "", location.pathname + location.search);
    },
    now: () => performance.now(),
    title: () => document.title,
    reducedMotion: () => reducedMotion.matches,
    measureWindow: () => JSON.stringify(measureWindow()),
    ...{ takeReports, sizeCanvas, toggleFullscreen, attach, answer, announce, showScene, showError },
    ...{ readText, writeText, share, offerFile, pickFile },
    ...{ forgetSounds, loadSound, playSound, stopSound, playMusic },
  };
}
