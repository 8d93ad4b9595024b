// What differs between browsers that a player has to be told, as game/ui/device.py has it.

const framed = window.top !== window;
// Every browser on an iPhone is Safari underneath, with its rules for storage.
const isSafari = navigator.vendor.startsWith("Apple");
const onHomeScreen = navigator.standalone === true;

let persistent = null;

function fullscreenKind() {
  if (document.fullscreenEnabled) return "toggle";
  // From a frame, the Home Screen would get the outer page.
  return navigator.standalone === false && !framed ? "home_screen" : "none";
}

export function storageRisk() {
  if (isSafari && framed) return "frame";
  if (onHomeScreen || persistent !== false) return "";
  return isSafari ? "week" : "space";
}

export async function askToPersist() {
  try {
    persistent = await navigator.storage.persist();
  } catch {
    persistent = false;
  }
}

export function describeDevice() {
  const silentSwitch = isSafari && navigator.maxTouchPoints > 0;
  return JSON.stringify([fullscreenKind(), silentSwitch, storageRisk()]);
}
