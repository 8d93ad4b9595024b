// localStorage, where even reading the property can throw. Answers are JSON: `text` or `error`.

import { site } from "./site.js";

function attempt(action) {
  try {
    return JSON.stringify({ text: action() ?? null });
  } catch (error) {
    return JSON.stringify({ error: error.message || String(error) });
  }
}

export const readText = (key) => attempt(() => localStorage.getItem(site.prefix + key));

export const writeText = (key, text) => attempt(() => localStorage.setItem(site.prefix + key, text));
