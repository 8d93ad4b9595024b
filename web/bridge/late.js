// Parts of the game that arrive after it has started. See game/files/late.py for the other half.

import { fetchPart, keepOffline } from "./parts.js";
import { byId, site, wording } from "./site.js";

const RETRY_MS = 3000;

// By key: `bytes` so far, `failures`, and whether it has `arrived`.
const lateParts = new Map();
let awaited = "";
let lateRuntime = null;

function drawWaiting() {
  const part = lateParts.get(awaited);
  if (!part) return;
  byId("waiting-bar").value = part.bytes / site.late[awaited].size;
  byId("waiting-note").textContent = wording(part.failures && !part.bytes ? "waiting_failed" : "waiting");
}

async function downloadLate(key, part) {
  const { name } = site.late[key];
  const count = (bytes) => {
    part.bytes += bytes;
    drawWaiting();
  };
  for (;;) {
    try {
      const contents = await fetchPart(name, count, part.failures > 0);
      keepOffline(name);
      return contents;
    } catch {
      Object.assign(part, { bytes: 0, failures: part.failures + 1 });
      drawWaiting();
      await lateRuntime.onFailure(key);
    }
    do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    while (awaited !== key);
  }
}

// `install(bytes)` writes a part's files, `installNow(bytes)` also unpacks it and does not wait,
// and `onFailure(key)` hears of each failed download.
export function useLateParts(runtime) {
  lateRuntime = runtime;
}

// Settles once the part is in place.
export function fetchLate(key) {
  if (!lateParts.has(key)) {
    const part = { bytes: 0, failures: 0, arrived: false };
    lateParts.set(key, part);
    part.arrival = downloadLate(key, part)
      .then(lateRuntime.install)
      .then(() => (part.arrived = true));
  }
  return lateParts.get(key).arrival;
}

// For a caller that has been promised an answer at once. The page stands still meanwhile.
export function fetchLateNow(key) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", site.late[key].name, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    lateRuntime.installNow(Uint8Array.from(request.responseText, (character) => character.charCodeAt(0)));
    keepOffline(site.late[key].name);
    return true;
  } catch {
    return false;
  }
}

export function awaitPart(key) {
  awaited = key;
  fetchLate(key);
  drawWaiting();
  byId("waiting").showModal();
  // Not the button, which a key still held would press. A frame from another site may not use `autofocus`.
  byId("waiting-note").focus();
}

// "coming", "arrived", or "abandoned" if the player has gone back.
export function awaitedPart() {
  const { arrived } = lateParts.get(awaited);
  if (!arrived && byId("waiting").open) return "coming";
  awaited = "";
  byId("waiting").close();
  return arrived ? "arrived" : "abandoned";
}
