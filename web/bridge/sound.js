// Web Audio, which mixes off the main thread. Whatever fails here, the game plays on in silence.

import { decode } from "./decode.js";
import { fromBase64 } from "./files.js";
import { fetchPart, unzip } from "./parts.js";
import { firstScene } from "./screens.js";
import { site } from "./site.js";
import { speaker, watchSpeaker } from "./speaker.js";

const MOST_VOICES = 24;
const STALE_MS = 200;
const FADE_SECONDS = 0.8;
const CUT_SECONDS = 0.03;

const ownEffects = new Map();
const packEffects = new Map();
const effect = (name) => packEffects.get(name) ?? ownEffects.get(name);
const voices = new Set();
let piece = { name: "" };

function startVoice(buffer, options, volume) {
  const source = new AudioBufferSourceNode(speaker.context, { buffer, ...options });
  const level = new GainNode(speaker.context, { gain: volume });
  source.connect(level).connect(speaker.output);
  source.start();
  return { source, level };
}

function glide(voice, volume, seconds) {
  voice.level.gain.setTargetAtTime(volume, speaker.context.currentTime, seconds / 4);
}

function fadeOut(voice, seconds) {
  glide(voice, 0, seconds);
  voice.source.stop(speaker.context.currentTime + seconds * 1.5);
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
  const stale = performance.now() - asked > STALE_MS;
  if (!buffer || !speaker.context || voices.size >= MOST_VOICES || stale) return;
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
  if (!speaker.context || !wanted.volume || !(wanted.base64 || site.music[wanted.name])) return;
  const buffer = await (wanted.buffer ??= decode(musicBytes(wanted)));
  if (!buffer || piece !== wanted || wanted.voice) return;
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

function startAfresh() {
  voices.clear();
  piece.voice = null;
  startPiece();
}

export function watchSound() {
  firstScene.then(loadOwnSounds).catch(console.warn);
  watchSpeaker(startAfresh);
}
