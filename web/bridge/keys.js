// The keyboard, under the names of game/ui/input.py.

import { report } from "./queue.js";

const KEY_NAMES = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  " ": "space",
  Enter: "enter",
  Escape: "escape",
  Tab: "tab",
  Backspace: "backspace",
};
const held = new Map();

function keyName(event) {
  // Shift+Tab stays the browser's, so that the keyboard can always leave the game.
  const forBrowser = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Tab");
  if (forBrowser || document.querySelector("dialog[open]")) return "";
  return KEY_NAMES[event.key] ?? (event.key?.length === 1 ? event.key.toLowerCase() : "");
}

// True if the game has a new press.
function pressKey(event) {
  const name = keyName(event);
  if (!name) return false;
  event.preventDefault();
  if (held.has(event.code)) return false;
  held.set(event.code, name);
  report("key", event.timeStamp, name, true);
  return true;
}

function releaseKey({ code, timeStamp }) {
  if (held.has(code)) report("key", timeStamp, held.get(code), false);
  held.delete(code);
}

export function releaseKeys(timeStamp) {
  for (const code of [...held.keys()]) releaseKey({ code, timeStamp });
}

export function watchKeys(onPress) {
  addEventListener("keydown", (event) => pressKey(event) && onPress(), true);
  addEventListener("keyup", releaseKey, true);
  // SDL would swallow every key, F5 included.
  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }
}
