// Opened packs, in IndexedDB: they are too large for localStorage, where they would crowd out the saves.

import { report } from "./queue.js";
import { site } from "./site.js";

const KEPT_STORE = "files";

function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function inKeptStore(mode, action) {
  const opening = indexedDB.open(`${site.id}.packs`);
  opening.onupgradeneeded = () => opening.result.createObjectStore(KEPT_STORE);
  const database = await settled(opening);
  try {
    return await settled(action(database.transaction(KEPT_STORE, mode).objectStore(KEPT_STORE)));
  } finally {
    database.close();
  }
}

export function keepFile(key, base64) {
  inKeptStore("readwrite", (store) => (base64 ? store.put(base64, key) : store.delete(key))).catch(console.warn);
}

export function fetchKept(key, name) {
  inKeptStore("readonly", (store) => store.get(key))
    .catch(() => "")
    .then((base64) => report("kept", performance.now(), name, base64 ?? ""));
}
