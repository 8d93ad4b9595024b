// Files in and out. Bytes cross to Python as base64, since pygbag passes only text.

import { report } from "./queue.js";
import { showNotice } from "./screens.js";
import { byId, wording } from "./site.js";

const LARGEST_FILE_MB = 64;
const KNOWN_TO_PHONES = [".json", ".zip", ".png"];

export function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i += 1) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(",")[1] ?? ""]);
    reader.onerror = () => reject(new Error(wording("folder", { name: file.name })));
    reader.readAsDataURL(file);
  });
}

async function receive(fileList) {
  const files = [...fileList];
  try {
    if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_FILE_MB * 2 ** 20) {
      throw new Error(wording("too_large", { megabytes: LARGEST_FILE_MB }));
    }
    const encoded = await Promise.all(files.map(asBase64));
    if (files.length) report("files", performance.now(), Object.fromEntries(encoded));
  } catch (error) {
    showNotice(wording("not_opened"), error.message);
  }
}

// A phone's picker filters by type, and greys out every file whose suffix it has no type for.
export function pickFile(suffixes) {
  const filters = !navigator.maxTouchPoints || suffixes.split(",").every((one) => KNOWN_TO_PHONES.includes(one));
  Object.assign(byId("picker"), { accept: filters ? suffixes : "", value: "" }).click();
}

export function offerFile(name, base64) {
  const href = URL.createObjectURL(new Blob([fromBase64(base64)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function watchFiles() {
  byId("picker").addEventListener("change", (event) => receive(event.target.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer.files);
  });
}
