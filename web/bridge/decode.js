// Turns sound files into buffers. Safari before 18.4 has no Vorbis, so it alone fetches a decoder.

import { fetchPart, keepOffline, runScript } from "./parts.js";
import { site } from "./site.js";

const DECODE_RATE = 48_000;

let offlineContext = null;
let vorbis = null;
let vorbisQueue = Promise.resolve();

async function loadVorbis() {
  runScript(await fetchPart(site.vorbis));
  keepOffline(site.vorbis);
  const worker = new window["ogg-vorbis-decoder"].OggVorbisDecoderWebWorker();
  await worker.ready;
  return worker;
}

async function decodeVorbis(bytes) {
  vorbis ??= loadVorbis();
  const worker = await vorbis.catch((error) => {
    vorbis = null;
    throw error;
  });
  const decoded = await worker.decodeFile(new Uint8Array(bytes)).catch(() => worker.reset());
  const { channelData, samplesDecoded: length, sampleRate } = decoded;
  const buffer = new AudioBuffer({ numberOfChannels: channelData.length, length, sampleRate });
  channelData.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}

// The decoder takes one file at a time.
function queueVorbis(bytes) {
  vorbisQueue = vorbisQueue.then(() => decodeVorbis(bytes)).catch(() => null);
  return vorbisQueue;
}

// Null if it cannot be done. An offline context needs no permission, so sounds are ready by the first tap.
export async function decode(arriving) {
  try {
    offlineContext ??= new OfflineAudioContext(1, 1, DECODE_RATE);
    const bytes = await arriving;
    const isOgg = new TextDecoder().decode(bytes.slice(0, 4)) === "OggS";
    // A copy, because the browser empties the buffer that it is given.
    return await offlineContext
      .decodeAudioData(bytes.slice(0))
      .catch(() => (isOgg && site.vorbis ? queueVorbis(bytes) : null));
  } catch {
    return null;
  }
}
