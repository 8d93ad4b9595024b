// The standalone page: download, boot, play, and then keep a copy for playing offline.

import { openBridge } from "../bridge/bridge.js";
import { fetchPart } from "../bridge/parts.js";
import { showProgress } from "../bridge/progress.js";
import { firstScene, showError } from "../bridge/screens.js";
import { site } from "../bridge/site.js";
import { bootPython, installGame, installPygame } from "./python.js";

const DOWNLOAD_SHARE = 0.8;
const BOOT_STEPS = ["Waking Python", "Trimming the wicks", "Lighting the lanterns"];
const totalBytes = Object.values(site.parts).reduce((sum, part) => sum + part.size, 0);
const done = { bytes: 0, steps: 0 };

function drawProgress() {
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const booted = (done.steps / BOOT_STEPS.length) * (1 - DOWNLOAD_SHARE);
  const downloading = `${megabytes(done.bytes)} of ${megabytes(totalBytes)} MB`;
  const step = done.bytes < totalBytes ? downloading : BOOT_STEPS[done.steps];
  showProgress((done.bytes / totalBytes) * DOWNLOAD_SHARE + booted, step);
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

function download({ name }) {
  const count = (bytes) => {
    done.bytes += bytes;
    drawProgress();
  };
  const part = fetchPart(name, count).catch((cause) => {
    throw new Error(`${name} did not download (${cause.message}). Check the connection and try again.`);
  });
  // Said at once, though the boot may not need this part for a while.
  part.catch(fail);
  return part;
}

async function start() {
  const parts = Object.fromEntries(Object.entries(site.parts).map(([key, part]) => [key, download(part)]));
  const python = await bootPython(parts);
  window.lanternFerry.pyodide = python;
  finishStep();
  await installPygame(python, await parts.pygame);
  finishStep();
  play(installGame(python, await parts.game));
  firstScene.then(keepOfflineCopy);
}

if (!document.documentElement.dataset.scene) {
  openBridge();
  start().catch(fail);
}
