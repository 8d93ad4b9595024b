// localStorage, where even reading the property can throw. Answers are JSON: `text` or `error`.

import { askToPersist, storageRisk } from "./device.js";
import { report } from "./queue.js";
import { site } from "./site.js";

// Not the page's path, which itch.io changes with every upload.
const KEY_PREFIX = `${site.id}.`;
const WARNED_KEY = `${KEY_PREFIX}storage-warning`;

let askedToPersist = false;

function attempt(action) {
  try {
    return JSON.stringify({ text: action() ?? null });
  } catch (error) {
    return JSON.stringify({ error: error.message || String(error) });
  }
}

export const readText = (key) => attempt(() => localStorage.getItem(KEY_PREFIX + key));

// Firefox puts the question to the player, so it is not asked until there is something to keep.
async function protectStorage() {
  askedToPersist = true;
  await askToPersist();
  if (!["week", "frame"].includes(storageRisk()) || localStorage.getItem(WARNED_KEY)) return;
  report("fragile", performance.now());
  localStorage.setItem(WARNED_KEY, "given");
}

export function writeText(key, text) {
  return attempt(() => {
    localStorage.setItem(KEY_PREFIX + key, text);
    if (!askedToPersist) protectStorage().catch(console.warn);
  });
}

export function watchStorage() {
  addEventListener("storage", ({ key, timeStamp }) => {
    if (key === null || key.startsWith(KEY_PREFIX)) report("storage", timeStamp, key?.slice(KEY_PREFIX.length) ?? "");
  });
}
