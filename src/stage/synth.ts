/** Builds sounds from their numbers, and plays them and songs. The mixer fetches it late. */

import { ZZFX } from "zzfx";
import type { SoundOptions } from "./effects.ts";
import { type Song, type Sound, stepsOf } from "./song.ts";

/** The part of ZzFX that is used here. The package has no types. */
const zzfx: {
  readonly audioContext: AudioContext;
  readonly sampleRate: number;
  buildSamples(...parameters: number[]): number[];
} = ZZFX;

// ZzFX opens a context as it loads, outside any gesture. We play through the mixer's.
zzfx.audioContext.close();

/** One sound twice within this time would only be louder and harsher. */
const REPEAT_SECONDS = 0.03;

/** Longer than a slow frame, and short enough that a pause is heard at once. */
const LOOKAHEAD_SECONDS = 0.15;

/** Leaves a frame between two sounds that are built ahead. */
const BUILD_GAP_MS = 17;

export interface Synth {
  /** Builds sounds before they are played, one at a time, since a long one takes a frame or more. */
  prepare(sounds: readonly Sound[]): Promise<void>;
  play(sound: Sound, options: SoundOptions): void;
  /** Plays note by note, so a song loops with no seam. Call the result in every frame. */
  musicOf(song: Song): (tempo: number) => void;
}

export function createSynth(context: AudioContext): Synth {
  const buffers = new WeakMap<Sound, AudioBuffer>();
  const lastPlayed = new WeakMap<Sound, number>();
  // Many sounds at once are turned down rather than clipped.
  const output = new DynamicsCompressorNode(context, { threshold: -14, knee: 10, ratio: 16 });
  output.connect(context.destination);
  const routes = new Map<string, AudioNode>();

  /** Making a node is slow, so sounds that the ear cannot tell apart in level and place share two. */
  function routeFor({ volume = 1, pan = 0 }: SoundOptions): AudioNode {
    const gain = Math.round(volume * 20) / 20;
    const place = { pan: Math.round(pan * 4) / 4 };
    const key = `${gain} ${place.pan}`;
    let route = routes.get(key);
    if (!route) {
      route = new GainNode(context, { gain });
      route.connect(new StereoPannerNode(context, place)).connect(output);
      routes.set(key, route);
    }
    return route;
  }

  function bufferOf(sound: Sound): AudioBuffer {
    let buffer = buffers.get(sound);
    if (!buffer) {
      const samples = zzfx.buildSamples(...sound);
      buffer = context.createBuffer(1, samples.length, zzfx.sampleRate);
      buffer.getChannelData(0).set(samples);
      buffers.set(sound, buffer);
    }
    return buffer;
  }

  function schedule(sound: Sound, time: number, options: SoundOptions): void {
    const playbackRate = 2 ** ((options.pitch ?? 0) / 12);
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(sound), playbackRate });
    source.connect(routeFor(options));
    source.start(time);
  }

  return {
    async prepare(sounds) {
      for (const sound of sounds) {
        if (!buffers.has(sound)) await new Promise((resolve) => setTimeout(resolve, BUILD_GAP_MS));
        bufferOf(sound);
      }
    },
    play(sound, options) {
      const now = context.currentTime;
      if (now - (lastPlayed.get(sound) ?? -1) < REPEAT_SECONDS) return;
      lastPlayed.set(sound, now);
      schedule(sound, now, options);
    },
    musicOf(song) {
      const voices = song.voices.map((voice) => ({ sound: voice.sound, steps: stepsOf(voice) }));
      let step = 0;
      let due = 0;
      return (tempo) => {
        const now = context.currentTime;
        due = Math.max(due, now);
        while (due < now + LOOKAHEAD_SECONDS) {
          for (const { sound, steps } of voices) {
            const pitch = steps[step % steps.length];
            if (pitch !== null) schedule(sound, due, { pitch });
          }
          step++;
          due += 60 / (song.stepsPerMinute * tempo);
        }
      };
    },
  };
}
