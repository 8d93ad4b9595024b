// The runtime and the game arrive gzipped under a neutral name, since many hosts compress nothing.

const STALL_MS = 30_000;

async function fetchUnpacked(name, onBytes) {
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

// Starts them all at once, and gives a promise of each part's bytes.
export function downloadParts(parts, onProgress) {
  const total = Object.values(parts).reduce((sum, part) => sum + part.size, 0);
  let arrived = 0;
  const download = ({ name }) =>
    fetchUnpacked(name, (count) => onProgress((arrived += count), total)).catch((cause) => {
      throw new Error(`${name} did not download (${cause.message}). Check the connection and try again.`);
    });
  return Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, download(part)]));
}
