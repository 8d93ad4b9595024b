// Web Audio, which mixes off the main thread. Whatever fails here, the game plays on in silence.

import { fromBase64 } from "./files.js";
import { fetchPart, unzip } from "./parts.js";
import { firstScene } from "./screens.js";
import { site } from "./site.js";

const DECODE_RATE = 48_000;
const MOST_VOICES = 24;
const STALE_MS = 200;
const FADE_SECONDS = 0.8;
const CUT_SECONDS = 0.03;

const ownEffects = new Map();
const packEffects = new Map();
const effect = (name) => packEffects.get(name) ?? ownEffects.get(name);
const voices = new Set();
let audio = null;
let output = null;
let decoder = null;
let piece = { name: "" };

// An offline context needs no permission, so sounds are ready by the first tap.
async function decode(bytes) {
  try {
    decoder ??= new OfflineAudioContext(1, 1, DECODE_RATE);
    return await decoder.decodeAudioData(await bytes);
  } catch {
    return null;
  }
}

function startVoice(buffer, options, volume) {
  const source = new AudioBufferSourceNode(audio, { buffer, ...options });
  const level = new GainNode(audio, { gain: volume });
  source.connect(level).connect(output);
  source.start();
  return { source, level };
}

function glide(voice, volume, seconds) {
  voice.level.gain.setTargetAtTime(volume, audio.currentTime, seconds / 4);
}

function fadeOut(voice, seconds) {
  glide(voice, 0, seconds);
  voice.source.stop(audio.currentTime + seconds * 1.5);
}

async function loadOwnSounds() {
  if (!site.sounds) return;
  for (const [name, bytes] of unzip(await fetchPart(site.sounds))) {
    ownEffects.set(name, decode(bytes.slice().buffer));
  }
}

export function loadSound(name, base64) {
  packEffects.set(name, decode(fromBase64(base64).buffer));
}

export async function playSound(name, volume, pitch) {
  const asked = performance.now();
  const buffer = await effect(name);
  if (!buffer || !audio || voices.size >= MOST_VOICES || performance.now() - asked > STALE_MS) return;
  const voice = { name, ...startVoice(buffer, { playbackRate: pitch }, volume) };
  voices.add(voice);
  voice.source.onended = () => voices.delete(voice);
}

export async function stopSound(name) {
  // Waiting as `playSound` does keeps the two in the order they were called.
  await effect(name);
  for (const voice of voices) if (voice.name === name) fadeOut(voice, CUT_SECONDS);
}

async function musicBytes({ name, base64 }) {
  return base64 ? fromBase64(base64).buffer : (await fetch(site.music[name])).arrayBuffer();
}

// Music is fetched only once a tap has allowed sound. Only the piece that plays stays decoded.
async function startPiece() {
  const wanted = piece;
  if (!audio || wanted.started || !wanted.volume || !(wanted.base64 || site.music[wanted.name])) return;
  wanted.started = true;
  const buffer = await decode(musicBytes(wanted));
  if (!buffer || piece !== wanted) return;
  wanted.voice = startVoice(buffer, { loop: true }, 0);
  glide(wanted.voice, wanted.volume, FADE_SECONDS);
}

// `base64` is the piece itself when a pack brings its own, and otherwise empty.
export function playMusic(name, volume, base64) {
  if (name !== piece.name) {
    if (piece.voice) fadeOut(piece.voice, FADE_SECONDS);
    piece = { name, base64 };
  }
  piece.volume = volume;
  if (piece.voice) glide(piece.voice, volume, CUT_SECONDS);
  startPiece();
}

export function forgetSounds() {
  packEffects.clear();
  playMusic("", 0, "");
}

function wake() {
  try {
    if (!audio) {
      const context = new AudioContext();
      output = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12 });
      output.connect(context.destination);
      audio = context;
    }
    if (audio.state !== "running") audio.resume().catch(() => {});
    startPiece();
  } catch {
    // There is no audio device, or no Web Audio.
  }
}

export function watchSound() {
  firstScene.then(loadOwnSounds).catch(console.warn);
  for (const type of ["mousedown", "touchend", "keydown"]) addEventListener(type, wake, true);
  document.addEventListener("visibilitychange", () => {
    if (audio && document.hidden) audio.suspend().catch(() => {});
    else if (audio) wake();
  });
}
