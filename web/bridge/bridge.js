// The page as game/host/browser.py sees it, on either runtime. Only text, numbers and booleans cross.

import { describeDevice } from "./device.js";
import { offerFile, pickFile, watchFiles } from "./files.js";
import { fetchKept, keepFile } from "./kept.js";
import { printedOn, releaseKeys, watchKeys } from "./keys.js";
import { awaitPart, awaitedPart, fetchLateNow } from "./late.js";
import { pollPads, rumble, watchPads } from "./pad.js";
import { cancelPointers, watchPointers } from "./pointer.js";
import { answer, ask, attach } from "./probe.js";
import { report, takeReports } from "./queue.js";
import { announce, showError, showLanguage, showScene, watchDialog } from "./screens.js";
import { share } from "./share.js";
import { byId, site, wording } from "./site.js";
import { forgetSounds, loadSound, playMusic, playSound, stopSound, watchSound } from "./sound.js";
import { readText, watchStorage, writeText } from "./storage.js";
import { showField, watchTyping } from "./typing.js";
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
  // From the event, since the game may have cleared the address before this runs.
  addEventListener("hashchange", (event) => report("route", event.timeStamp, new URL(event.newURL).hash.slice(1)));
}

// Safari opens a file picker, copies, shares or fills the screen only while it is handling a gesture.
// So the game acts on a tap or a key then and there, and only draws the result at the next frame.
function watchGestures() {
  for (const type of ["mouseup", "touchend"]) byId("glass").addEventListener(type, () => ask("update"));
}

export function openBridge() {
  let route = location.hash.slice(1);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  reducedMotion.addEventListener("change", (event) => report("motion", event.timeStamp, event.matches));
  // Sound comes first, since the keyboard's listener stops every later one.
  watchSound();
  watchKeys(() => ask("update"));
  watchPads();
  watchTyping();
  for (const watch of [watchPointers, watchGestures, watchWindow, watchFiles, watchStorage, watchDialog, watchPage]) {
    watch();
  }
  window.lanternFerry = {
    version: site.version,
    state: () => ask("state"),
    recording: () => ask("recording"),
    // A file's own text is exact. Parsed here, its 0.0 becomes 0, which a digest tells apart.
    replay: (recording) => ask("replay", typeof recording === "string" ? recording : JSON.stringify(recording)),
  };
  window.ferryBridge = withoutPromises({
    route: () => route,
    replaceRoute(next) {
      route = location.hash && next;
      history.replaceState(null, "", location.pathname + location.search + (route && `#${route}`));
    },
    now: () => performance.now(),
    title: () => document.title,
    languages: () => navigator.languages.join(),
    showLanguage,
    showField,
    reducedMotion: () => reducedMotion.matches,
    measureWindow: () => JSON.stringify(measureWindow()),
    takeReports() {
      pollPads();
      return takeReports();
    },
    ...{ sizeCanvas, toggleFullscreen, attach, answer, announce, showScene, printedOn, rumble },
    showError: (fault, report) => showError(wording("fault", { fault }), report),
    ...{ readText, writeText, describeDevice, share, offerFile, pickFile, keepFile, fetchKept },
    ...{ awaitPart, awaitedPart, fetchLateNow },
    ...{ forgetSounds, loadSound, playSound, stopSound, playMusic },
  });
}

// The game awaits none of these. Pyodide would import asyncio for the first promise, and make a future of each.
function withoutPromises(functions) {
  const plain = (result) => (result instanceof Promise ? void result.catch(console.warn) : result);
  const wrapped = Object.entries(functions).map(([name, call]) => [name, (...values) => plain(call(...values))]);
  return Object.fromEntries(wrapped);
}
