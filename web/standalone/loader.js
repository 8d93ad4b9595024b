// The standalone page: download, boot, play, and then keep a copy for playing offline.

import { openBridge } from "../bridge/bridge.js";
import { fetchLate, useLateParts } from "../bridge/late.js";
import { fetchPart } from "../bridge/parts.js";
import { showProgress } from "../bridge/progress.js";
import { firstScene, showError } from "../bridge/screens.js";
import { site, wording } from "../bridge/site.js";
import { becomeKeptVersion, keepOfflineCopy, noteFailedDownload, takeFailure } from "./offline.js";
import { bootPython, inflateNow, installFiles, installPygame, startGame } from "./python.js";

const DOWNLOAD_SHARE = 0.8;
const BOOT_STEPS = ["step_python", "step_pygame", "step_game"];
const REST = "rest";
const totalBytes = Object.values(site.parts).reduce((sum, part) => sum + part.size, 0);
const done = { bytes: 0, steps: 0 };
// Python has the line to itself, and starts while these arrive. They are asked for just before it is in.
const AFTER_PYTHON = ["pygame", "game"];
const HEAD_START_BYTES = 200_000;
const pythonBytes = AFTER_PYTHON.reduce((sum, key) => sum - site.parts[key].size, totalBytes);
const pythonNearlyHere = {};
pythonNearlyHere.promise = new Promise((resolve) => (pythonNearlyHere.resolve = resolve));

function drawProgress() {
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const booted = (done.steps / BOOT_STEPS.length) * (1 - DOWNLOAD_SHARE);
  const downloading = wording("downloading", { done: megabytes(done.bytes), total: megabytes(totalBytes) });
  const step = done.bytes < totalBytes ? downloading : wording(BOOT_STEPS[done.steps]);
  showProgress((done.bytes / totalBytes) * DOWNLOAD_SHARE + booted, step);
}

function finishStep() {
  done.steps += 1;
  drawProgress();
}

function fail(error) {
  const message = error.message?.trim().split("\n").pop() || wording("no_start");
  showError(message, [error.stack ?? error, `Version ${site.version}`, navigator.userAgent].join("\n"));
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

function download(key, afresh) {
  const { name } = site.parts[key];
  const count = (bytes) => {
    done.bytes += bytes;
    if (done.bytes >= pythonBytes - HEAD_START_BYTES) pythonNearlyHere.resolve();
    drawProgress();
  };
  const turn = AFTER_PYTHON.includes(key) ? pythonNearlyHere.promise : Promise.resolve();
  const part = turn.then(() => fetchPart(name, count, afresh)).catch(async (cause) => {
    await noteFailedDownload();
    throw new Error(wording("no_download", { name, cause: cause.message }));
  });
  // Said at once, though the boot may not need this part for a while.
  part.catch(fail);
  return part;
}

async function boot(parts) {
  const python = await bootPython(parts);
  window.lanternFerry.pyodide = python;
  finishStep();
  await installPygame(python, await parts.pygame);
  finishStep();
  installFiles(python, await parts.game);
  return python;
}

async function start() {
  const failure = takeFailure();
  if (failure === "fall back" && (await becomeKeptVersion())) return;
  const downloads = Object.keys(site.parts).map((key) => [key, download(key, Boolean(failure))]);
  openBridge();
  const booting = boot(Object.fromEntries(downloads));
  const language = `languages-${document.documentElement.lang}`;
  let stopWaiting;
  let playing = false;
  const languageFailed = new Promise((resolve) => (stopWaiting = resolve));
  useLateParts({
    install: (bytes) => booting.then((python) => installFiles(python, bytes)),
    installNow: (bytes) => installFiles(lanternFerry.pyodide, inflateNow(lanternFerry.pyodide, bytes)),
    // Without the rest nothing but the title has been played, so there is nothing to lose by falling back.
    onFailure: async (key) => {
      if (key === REST) await noteFailedDownload();
      if (key !== language || playing) return;
      await noteFailedDownload(language);
      stopWaiting();
    },
  });
  // A link to a scene needs the rest at once.
  if (location.hash.includes("scene=")) fetchLate(REST);
  // If it fails, and no kept version has it, the game starts in English, and offers to wait for it.
  if (site.late[language]) await Promise.race([fetchLate(language), languageFailed]);
  playing = true;
  play(startGame(await booting));
  await firstScene;
  lanternFerry.pyodide.runPython("import gc; gc.enable()");
  // In turn, since the offline copy's music would slow the part that the player is about to need.
  await fetchLate(REST);
  keepOfflineCopy();
}

if (!document.documentElement.dataset.scene) start().catch(fail);
