// Large files arrive compressed, since many hosts compress nothing. They are zlib streams: itch.io
// knows gzip by its first bytes, whatever the name, and has the browser unpack it on the way.

import { wording } from "./site.js";

const STALL_MS = 30_000;
const ZIP_HEADER = { signature: 0x04034b50, size: 18, nameLength: 26, length: 30 };

// `afresh` passes over the browser's cache, which may hold what a host sent in a missing file's place.
export async function fetchPart(name, onBytes = () => {}, afresh = false) {
  const abort = new AbortController();
  let timer;
  const stayAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(new Error(wording("stalled"))), STALL_MS);
  };
  const counter = new TransformStream({
    transform(chunk, next) {
      stayAlive();
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  try {
    stayAlive();
    const reply = await fetch(name, { signal: abort.signal, cache: afresh ? "reload" : "default" }).catch((cause) => {
      throw abort.signal.aborted ? cause : new Error(wording("unreachable"));
    });
    if (!reply.ok) throw new Error(wording("refused", { status: reply.status }));
    const unpacked = reply.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
    return await new Response(unpacked).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

// The name and bytes of each file in one of the build's zips, which are not themselves compressed.
export function* unzip(buffer) {
  const view = new DataView(buffer);
  const names = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === ZIP_HEADER.signature; ) {
    const nameStart = at + ZIP_HEADER.length;
    const start = nameStart + view.getUint16(at + ZIP_HEADER.nameLength, true);
    at = start + view.getUint32(at + ZIP_HEADER.size, true);
    yield [names.decode(buffer.slice(nameStart, start)), new Uint8Array(buffer, start, at - start)];
  }
}

// As text, since the address of a blob is a round trip to another process.
export function runScript(bytes) {
  const script = Object.assign(document.createElement("script"), { text: new TextDecoder().decode(bytes) });
  document.head.appendChild(script).remove();
}

// For a file that only some players need, and so is no part of the offline copy until it is asked for.
export async function keepOffline(name) {
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    for (const worker of [installing, waiting, active]) worker?.postMessage({ keep: name });
  } catch {
    // There are no service workers here.
  }
}
