// Gamepads in the standard layout, under the names of game/ui/input.py. They send no events, so they are polled.

import { report } from "./queue.js";

const BUTTONS = ["a", "b", "x", "y", "lb", "rb", "lt", "rt", "select", "start", "ls", "rs", "up", "down", "left", "right"];
// As often as Chromium reads a pad, so that a jump is timed more finely than by the frame.
const POLL_MS = 4;
const TILTED = 0.4;
const padStates = new Map();
let lastPad = -1;
let padTimer = 0;

function pads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected);
  } catch {
    return []; // A frame may be forbidden them.
  }
}

// The page's own dialogs stand over the game, and A presses the button in focus.
function reportButton(name, down, time) {
  const dialog = document.querySelector("dialog[open]");
  if (down) dispatchEvent(new Event("padpress"));
  if (!dialog || !down) report("key", time, `pad_${name}`, down);
  else if (name === "a") dialog.querySelector("button:focus, #waiting-back")?.click();
}

function readPad(pad) {
  const now = performance.now();
  const before = padStates.get(pad.index) ?? { pressed: [], stick: [0, 0], at: now };
  // The pad's own stamp is when it changed, which may be well before a busy page gets to look.
  const time = pad.timestamp > before.at - POLL_MS && pad.timestamp <= now ? pad.timestamp : now;
  const pressed = BUTTONS.map((_, index) => pad.buttons[index]?.pressed ?? false);
  const stick = [0, 1].map((axis) => Math.round((pad.axes[axis] ?? 0) * 100) / 100);
  padStates.set(pad.index, { pressed, stick, at: now });
  if (pressed.includes(true) || Math.hypot(...stick) > TILTED) lastPad = pad.index;
  if (pad.index === lastPad && String(stick) !== String(before.stick)) report("stick", time, ...stick);
  pressed.forEach((down, index) => down !== !!before.pressed[index] && reportButton(BUTTONS[index], down, time));
}

export function pollPads() {
  if (padTimer) pads().forEach(readPad);
}

function pollWhileConnected() {
  clearInterval(padTimer);
  padTimer = pads().length && setInterval(pollPads, POLL_MS);
}

export function watchPads() {
  addEventListener("gamepadconnected", pollWhileConnected);
  addEventListener("gamepaddisconnected", ({ gamepad, timeStamp }) => {
    padStates.delete(gamepad.index);
    if (gamepad.index === lastPad) report("pad_lost", timeStamp);
    pollWhileConnected();
  });
  pollWhileConnected();
}

export function rumble(strength, duration, byPad) {
  if (!byPad) return navigator.userActivation?.hasBeenActive && navigator.vibrate?.(duration);
  const motor = pads().find((pad) => pad.index === lastPad)?.vibrationActuator;
  return motor?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength });
}
