// localStorage, where even reading the property can throw. Answers are JSON: `text` or `error`.

import { report } from "./queue.js";

// Not the page's path, which itch.io changes with every upload.
const KEY_PREFIX = "lantern-ferry.";

function attempt(action) {
  try {
    return JSON.stringify({ text: action() ?? null });
  } catch (error) {
    return JSON.stringify({ error: error.message || String(error) });
  }
}

export const readText = (key) => attempt(() => localStorage.getItem(KEY_PREFIX + key));

export const writeText = (key, text) => attempt(() => localStorage.setItem(KEY_PREFIX + key, text));

export function watchStorage() {
  addEventListener("storage", ({ key, timeStamp }) => {
    if (key === null || key.startsWith(KEY_PREFIX)) report("storage", timeStamp, key?.slice(KEY_PREFIX.length) ?? "");
  });
}
