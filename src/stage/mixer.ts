/** Plays sounds. Until it is loaded and the player has made a gesture, it is silent. */

import type { SoundOptions } from "./effects.ts";
import type { Sound } from "./song.ts";

/** The part of ZzFX that is used here. The package has no types. */
interface Synth {
  readonly audioContext: AudioContext;
  readonly sampleRate: number;
  buildSamples(...parameters: number[]): number[];
}

/** One sound twice within this time would only be louder and harsher. */
const REPEAT_SECONDS = 0.03;

/** The events on which one browser or another lets sound start. */
const GESTURES = ["keydown", "pointerup", "touchend", "click"];

let loading: Promise<void> | undefined;
let synth: Synth | undefined;
let output: AudioNode;
let centre: AudioNode;
const buffers = new WeakMap<Sound, AudioBuffer>();
const lastPlayed = new WeakMap<Sound, number>();

async function load(): Promise<void> {
  const loaded: Synth = (await import("zzfx")).ZZFX;
  synth = loaded;
  // Many sounds at once are turned down rather than clipped.
  output = new DynamicsCompressorNode(loaded.audioContext, { threshold: -14, knee: 10, ratio: 16 });
  output.connect(loaded.audioContext.destination);
  centre = new StereoPannerNode(loaded.audioContext);
  centre.connect(output);
  for (const gesture of GESTURES) addEventListener(gesture, wakeMixer, true);
}

export function loadMixer(): void {
  // A game without sound is still a game; the next one tries again.
  loading ??= load().catch(() => loading = undefined);
}

/** A phone suspends sound at each call or app switch, and only a gesture may resume it. */
function wakeMixer(): void {
  if (synth?.audioContext.state !== "running") synth?.audioContext.resume().catch(() => {});
}

/** The mixer's clock in seconds, or nothing while it is silent. */
export function mixerTime(): number | undefined {
  return synth?.audioContext.state === "running" ? synth.audioContext.currentTime : undefined;
}

function bufferOf(sound: Sound, from: Synth): AudioBuffer {
  let buffer = buffers.get(sound);
  if (!buffer) {
    const samples = from.buildSamples(...sound);
    buffer = from.audioContext.createBuffer(1, samples.length, from.sampleRate);
    buffer.getChannelData(0).set(samples);
    buffers.set(sound, buffer);
  }
  return buffer;
}

/** Plays a sound at a time on the mixer's clock. */
export function schedule(sound: Sound, time: number, options: SoundOptions): void {
  if (!synth) return;
  const { pitch = 0, volume = 1, pan = 0 } = options;
  const context = synth.audioContext;
  const buffer = bufferOf(sound, synth);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** (pitch / 12) });
  // Making a node is slow, and a note of music needs neither of these.
  const scaled = volume === 1 ? source : source.connect(new GainNode(context, { gain: volume }));
  if (pan === 0) scaled.connect(centre);
  else scaled.connect(new StereoPannerNode(context, { pan })).connect(output);
  source.start(time);
}

export function playSound(sound: Sound, options: SoundOptions = {}): void {
  const now = mixerTime();
  if (now === undefined || now - (lastPlayed.get(sound) ?? -1) < REPEAT_SECONDS) return;
  lastPlayed.set(sound, now);
  schedule(sound, now, options);
}
