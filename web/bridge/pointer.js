// Mouse, pen and touch as one stream. They land on a sheet over the canvas, so SDL never sees them.

import { report } from "./queue.js";
import { byId } from "./site.js";

const RIGHT_BUTTON = 2;
const NOTCH_BY_DELTA_MODE = [100, 3, 1];
const pressed = new Map();

// The lowest free number, since the browser's own ids give away the device.
function freeId() {
  const taken = new Set([...pressed.values()].map((pointer) => pointer.id));
  let id = 0;
  while (taken.has(id)) id += 1;
  return id;
}

function follow(phase, event) {
  const pointer = pressed.get(event.pointerId);
  if (!pointer) return;
  // A cancellation carries no position.
  if (phase !== "cancel") Object.assign(pointer, { x: event.clientX, y: event.clientY });
  if (phase === "up" || phase === "cancel") pressed.delete(event.pointerId);
  report("pointer", event.timeStamp, phase, pointer.x, pointer.y, pointer.id);
}

function press(event) {
  window.focus();
  byId("canvas").focus({ preventScroll: true });
  if (event.button === RIGHT_BUTTON) report("secondary", event.timeStamp, event.clientX, event.clientY);
  if (event.button !== 0) return;
  follow("cancel", event);
  pressed.set(event.pointerId, { id: freeId() });
  follow("down", event);
  event.target.setPointerCapture(event.pointerId);
}

export function cancelPointers(timeStamp) {
  for (const pointerId of [...pressed.keys()]) follow("cancel", { pointerId, timeStamp });
}

export function watchPointers() {
  const listen = (type, handler) => byId("glass").addEventListener(type, handler, { passive: false });
  listen("pointerdown", press);
  // Releasing one of two mouse buttons arrives as a move.
  listen("pointermove", (event) => follow(event.button === 0 && !(event.buttons & 1) ? "up" : "move", event));
  listen("pointerup", (event) => follow("up", event));
  listen("pointercancel", (event) => follow("cancel", event));
  listen("wheel", (event) => {
    const notches = event.deltaY / NOTCH_BY_DELTA_MODE[event.deltaMode];
    report("wheel", event.timeStamp, event.clientX, event.clientY, notches);
  });
  // Safari zooms and shows its magnifier whatever the style sheet says.
  for (const type of ["wheel", "contextmenu", "mousedown", "touchstart", "touchmove", "gesturestart"]) {
    listen(type, (event) => event.cancelable && event.preventDefault());
  }
}
