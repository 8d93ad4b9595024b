// The keyboard, under the names of game/ui/input.py: a key goes by its position, whatever is printed on it.

import { report } from "./queue.js";

const KEY_NAMES = {
  ...{ ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" },
  ...{ Space: "space", Enter: "enter", NumpadEnter: "enter", Escape: "escape", Tab: "tab", Backspace: "backspace" },
  ...{ Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\" },
  ...{ Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/" },
};
const held = new Map();
const printed = new Map();

const nameAt = (code) => KEY_NAMES[code] ?? /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1].toLowerCase() ?? "";

function notePrinted(character, code) {
  if (character?.trim().length === 1 && !code.startsWith("Numpad")) printed.set(nameAt(code), character);
}

export const printedOn = (name) => printed.get(name) ?? name;

function keyName(event) {
  // Shift+Tab stays the browser's, so that the keyboard can always leave the game.
  const forBrowser = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Tab");
  const isTyped = event.target.id === "typing" && (event.key !== "Escape" || event.isComposing);
  return forBrowser || isTyped || document.querySelector("dialog[open]") ? "" : nameAt(event.code);
}

// True if the game has a new press.
function pressKey(event) {
  const name = keyName(event);
  if (!name) return false;
  event.preventDefault();
  if (held.has(event.code)) return false;
  if (!event.shiftKey) notePrinted(event.key, event.code);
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
  // Only Chromium tells. Elsewhere each key is learnt as it is pressed.
  navigator.keyboard?.getLayoutMap().then((layout) => layout.forEach(notePrinted), () => {});
  addEventListener("keydown", (event) => pressKey(event) && onPress(), true);
  addEventListener("keyup", releaseKey, true);
  // SDL would swallow every key, F5 included.
  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }
}
