// Files in and out. Bytes cross to Python as base64, since pygbag passes only text.

import { report } from "./queue.js";
import { showNotice } from "./screens.js";
import { byId } from "./site.js";

const LARGEST_FILE_MB = 64;

export function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i += 1) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

function receive(file) {
  if (!file) return;
  if (file.size > LARGEST_FILE_MB * 2 ** 20) {
    showNotice("That file is too large", `${file.name} is over ${LARGEST_FILE_MB} MB.`);
    return;
  }
  const reader = new FileReader();
  reader.onload = () => report("file", performance.now(), file.name, reader.result.split(",")[1] ?? "");
  reader.onerror = () => showNotice("That could not be read", `${file.name}: drop a file, not a folder.`);
  reader.readAsDataURL(file);
}

export function pickFile(suffixes) {
  Object.assign(byId("picker"), { accept: suffixes, value: "" }).click();
}

export function offerFile(name, base64) {
  const href = URL.createObjectURL(new Blob([fromBase64(base64)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function watchFiles() {
  byId("picker").addEventListener("change", (event) => receive(event.target.files[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer.files[0]);
  });
}
