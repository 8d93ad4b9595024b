// The standalone page: download, boot, play, and then keep a copy for playing offline.

import { openBridge } from "../bridge/bridge.js";
import { showProgress } from "../bridge/progress.js";
import { showError } from "../bridge/screens.js";
import { site } from "../bridge/site.js";
import { downloadParts } from "./download.js";
import { bootPython, installGame, installPygame } from "./python.js";

const DOWNLOAD_SHARE = 0.8;
const done = { bytes: 0, total: 1, steps: 0 };
const BOOT_STEPS = ["Waking Python", "Trimming the wicks", "Lighting the lanterns"];

function drawProgress() {
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const booted = (done.steps / BOOT_STEPS.length) * (1 - DOWNLOAD_SHARE);
  const downloading = `${megabytes(done.bytes)} of ${megabytes(done.total)} MB`;
  const step = done.bytes < done.total ? downloading : BOOT_STEPS[done.steps];
  showProgress((done.bytes / done.total) * DOWNLOAD_SHARE + booted, step);
}

function finishStep() {
  done.steps += 1;
  drawProgress();
}

function fail(error) {
  const message = error.message?.trim().split("\n").pop() || "The game could not start.";
  showError(message, [error.stack ?? error, `Version ${site.version}`, navigator.userAgent].join("\n"));
}

async function keepOfflineCopy() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain HTTP, private windows and sandboxed frames have no service workers, and play all the same.
  }
}

// The game draws inside the animation frame, so what it draws is shown in that same frame.
function play(playFrame) {
  const onFrame = () => {
    try {
      if (document.hidden || playFrame()) requestAnimationFrame(onFrame);
    } catch (error) {
      fail(error);
    }
  };
  onFrame();
}

async function start() {
  const parts = downloadParts(site.parts, (bytes, total) => {
    Object.assign(done, { bytes, total });
    drawProgress();
  });
  for (const part of Object.values(parts)) part.catch(fail);
  const python = await bootPython(parts);
  window.lanternFerry.pyodide = python;
  finishStep();
  await installPygame(python, await parts.pygame);
  finishStep();
  const playFrame = installGame(python, await parts.game);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    keepOfflineCopy();
  }).observe(document.documentElement, { attributeFilter: ["data-scene"] });
  play(playFrame);
}

if (!document.documentElement.dataset.scene) {
  openBridge();
  start().catch(fail);
}
