// The window's size, notches and pixel ratio, and the canvas that fills it.

import { report } from "./queue.js";
import { byId } from "./site.js";

export function measureWindow() {
  const glass = byId("glass");
  const style = getComputedStyle(glass);
  const insets = ["Left", "Top", "Right", "Bottom"].map((side) => parseFloat(style[`padding${side}`]));
  const { width, height } = glass.getBoundingClientRect();
  return [width, height, devicePixelRatio, insets];
}

// At a half step it is `blended`, or every other stroke of a letter would be twice as thick.
export function sizeCanvas(width, height, blended) {
  document.documentElement.style.setProperty("--canvas-rendering", blended ? "auto" : "pixelated");
  document.documentElement.style.setProperty("--canvas-width", `${width}px`);
  document.documentElement.style.setProperty("--canvas-height", `${height}px`);
}

export function watchWindow() {
  const reportSize = () => report("size", performance.now(), ...measureWindow());
  // The content box also changes when only a notch moves.
  new ResizeObserver(reportSize).observe(byId("glass"));
  const watchRatio = () => {
    reportSize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
  };
  watchRatio();
}

export function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.({ navigationUI: "hide" });
  change?.catch(console.warn);
}
