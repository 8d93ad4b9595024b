// Large files arrive gzipped under a neutral name, since many hosts compress nothing.

const STALL_MS = 30_000;
const ZIP_HEADER = { signature: 0x04034b50, size: 18, nameLength: 26, length: 30 };

export async function fetchPart(name, onBytes = () => {}) {
  const abort = new AbortController();
  let timer;
  const stayAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(new Error("it stopped arriving")), STALL_MS);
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
    const reply = await fetch(name, { signal: abort.signal });
    if (!reply.ok) throw new Error(`the server answered ${reply.status}`);
    const unpacked = reply.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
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
