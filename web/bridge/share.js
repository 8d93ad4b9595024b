// Offering a link: a phone's share sheet, else the clipboard, else the link to copy by hand.

import { copyText, showNotice } from "./screens.js";
import { site, wording } from "./site.js";

export function share(text, route) {
  // In a frame, the page's own address may belong to one upload.
  const url = `${site.address?.split("#")[0] || location.origin + location.pathname}#${route}`;
  const byHand = () => showNotice(wording("share"), text, url);
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    navigator.share({ text, url }).catch((error) => error.name === "AbortError" || byHand());
    return false;
  }
  const copied = copyText(`${text} ${url}`);
  if (!copied) byHand();
  return copied;
}
