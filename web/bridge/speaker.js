// Keeps an audio context alive. After a call or a spell in the background, iOS may leave one
// "interrupted" for good, or "running" with its clock stopped. Only a new one, made in a gesture, plays.

const PULSE_MS = 500;

export const speaker = { context: null, output: null };
const pulse = { time: -1, stopped: false, resumed: false };

function openSpeaker() {
  speaker.context?.close().catch(() => {});
  const context = new AudioContext();
  const output = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12 });
  output.connect(context.destination);
  Object.assign(speaker, { context, output });
  Object.assign(pulse, { time: -1, stopped: false });
}

function takePulse() {
  const { context } = speaker;
  if (!context || document.hidden) return;
  pulse.stopped = context.currentTime === pulse.time && (context.state === "running" || pulse.resumed);
  if (context.currentTime !== pulse.time) pulse.resumed = false;
  pulse.time = context.currentTime;
}

function resumeSpeaker() {
  if (speaker.context.state !== "suspended") return;
  pulse.resumed = true;
  speaker.context.resume().catch(() => {});
}

// `onOpen` is called whenever there is a new context, and all that played in the last one has gone.
export function watchSpeaker(onOpen) {
  const wake = () => {
    try {
      const { state = "closed", currentTime } = speaker.context ?? {};
      if (state === "closed" || state === "interrupted" || (pulse.stopped && currentTime === pulse.time)) {
        openSpeaker();
        onOpen();
      }
      resumeSpeaker();
    } catch {
      // There is no audio device, or no Web Audio.
    }
  };
  for (const type of ["mousedown", "touchend", "keydown", "padpress"]) addEventListener(type, wake, true);
  document.addEventListener("visibilitychange", () => {
    if (speaker.context && document.hidden) speaker.context.suspend().catch(() => {});
    else if (speaker.context) resumeSpeaker();
  });
  setInterval(takePulse, PULSE_MS);
}
