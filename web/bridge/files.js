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

function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(",")[1] ?? ""]);
    reader.onerror = () => reject(new Error(`${file.name}: drop files or a zip, not a folder.`));
    reader.readAsDataURL(file);
  });
}

async function receive(fileList) {
  const files = [...fileList];
  try {
    if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_FILE_MB * 2 ** 20) {
      throw new Error(`The limit is ${LARGEST_FILE_MB} MB.`);
    }
    const encoded = await Promise.all(files.map(asBase64));
    if (files.length) report("files", performance.now(), Object.fromEntries(encoded));
  } catch (error) {
    showNotice("That could not be opened", error.message);
  }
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
  byId("picker").addEventListener("change", (event) => receive(event.target.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer.files);
  });
}
