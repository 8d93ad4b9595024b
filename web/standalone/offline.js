// The page's side of the offline copy: making one, and playing it when an update arrives only in part.

import { site } from "../bridge/site.js";

const HOME = new URL("./", location).href;
const FAILED_KEY = `lantern-ferry ${HOME} failed`;

export async function keepOfflineCopy() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain HTTP, private windows and sandboxed frames have no service workers, and play all the same.
  }
}

// The worker stores a version's page last, so a page that is there has all its files.
async function keptPage() {
  try {
    if (!navigator.serviceWorker.controller) return null;
    const others = (await caches.keys()).filter(
      (name) => name.startsWith(`lantern-ferry ${HOME} `) && !name.endsWith(site.version),
    );
    const pages = await Promise.all(others.map((cacheName) => caches.match(HOME, { cacheName })));
    return (await pages.findLast(Boolean)?.text()) ?? null;
  } catch {
    return null;
  }
}

// Notes for the next load that a download failed. If another version is kept whole, that load is now,
// since this page may have begun to boot; the promise then never settles.
export async function noteFailedDownload() {
  const fallBack = Boolean(await keptPage());
  try {
    sessionStorage.setItem(FAILED_KEY, fallBack ? "fall back" : "retry");
  } catch {
    return;
  }
  if (fallBack) await new Promise(() => location.reload());
}

// What the last load of this tab noted, once.
export function takeFailure() {
  try {
    const note = sessionStorage.getItem(FAILED_KEY);
    sessionStorage.removeItem(FAILED_KEY);
    return note;
  } catch {
    return null;
  }
}

// True if the kept version has taken this page's place.
export async function becomeKeptVersion() {
  const page = await keptPage();
  if (!page) return false;
  if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
  document.open();
  document.write(page);
  document.close();
  return true;
}
