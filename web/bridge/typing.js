// A real text box over the one that the game draws, which gives phones their keyboard and everyone their IME.

import { report } from "./queue.js";
import { byId } from "./site.js";

let edits = 0;

export function showField(description) {
  const input = byId("typing");
  const field = JSON.parse(description);
  const opening = input.hidden;
  input.hidden = !field;
  if (!field) return input.blur();
  const [left, top, width, height] = field.box.map((length) => `${length}px`);
  Object.assign(input.style, { left, top, width, height, color: `rgb(${field.ink})`, background: `rgb(${field.fill})` });
  Object.assign(input, { maxLength: field.longest, inputMode: field.digits ? "numeric" : "text", ariaLabel: field.label });
  input.style.fontSize = `${Math.max(16, field.box[3] * 0.4)}px`; // Any smaller, and an iPhone zooms in on it.
  if (opening || field.edits !== edits) input.value = field.text;
  edits = field.edits;
  if (opening) input.focus();
}

export function watchTyping() {
  const input = byId("typing");
  input.addEventListener("input", (event) => report("typed", event.timeStamp, input.value, false));
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    report("typed", event.timeStamp, input.value, true);
  });
}
