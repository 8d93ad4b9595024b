// The page's side of the offline copy: making one, and playing it when an update arrives only in part.

import { site } from "../bridge/site.js";

const HOME = new URL("./", location).href;
const FAILED_KEY = `lantern-ferry ${HOME} failed`;

// itch.io serves each upload from a new folder, in a frame of a page that does not open offline.
const UPLOAD = /^(lantern-ferry )?https?:\/\/[^/]+\/html\/\d+(-\d+)?\//;

async function dropCopiesOfUploads() {
  const workers = (await navigator.serviceWorker.getRegistrations()).filter(({ scope }) => UPLOAD.test(scope));
  const copies = (await caches.keys()).filter((name) => name.startsWith("lantern-ferry ") && UPLOAD.test(name));
  const ours = workers.filter(({ scope }) => copies.some((name) => name.startsWith(`lantern-ferry ${scope} `)));
  await Promise.all([...ours.map((worker) => worker.unregister()), ...copies.map((name) => caches.delete(name))]);
}

export async function keepOfflineCopy() {
  try {
    if (window !== top && UPLOAD.test(HOME)) return await dropCopiesOfUploads();
    const sayWhatPlays = () => navigator.serviceWorker.controller?.postMessage({ playing: site.version });
    navigator.serviceWorker.addEventListener("controllerchange", sayWhatPlays);
    await navigator.serviceWorker.register("service-worker.js");
    sayWhatPlays();
  } catch {
    // Plain HTTP, private windows and sandboxed frames have no service workers, and play all the same.
  }
}

// The worker stores a version's page last, so a page that is there has all its files.
// `extra` is the key of a late part that it must have kept too.
async function keptPage(extra) {
  try {
    if (!navigator.serviceWorker.controller) return null;
    const others = (await caches.keys()).filter(
      (name) => name.startsWith(`lantern-ferry ${HOME} `) && !name.endsWith(site.version),
    );
    const pageOf = async (name) => {
      const cache = await caches.open(name);
      const suits = !extra || (await cache.keys()).some(({ url }) => url.startsWith(`${HOME}${extra}.`));
      return suits && cache.match(HOME);
    };
    const pages = await Promise.all(others.map(pageOf));
    return (await pages.findLast(Boolean)?.text()) ?? null;
  } catch {
    return null;
  }
}

// Notes for the next load that a download failed. If another version is kept whole, that load is now,
// since this page may have begun to boot; the promise then never settles.
export async function noteFailedDownload(extra) {
  const fallBack = Boolean(await keptPage(extra));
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
