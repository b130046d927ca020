/**
 * The way in to sound. It is silent until the synthesiser has been fetched, which no game waits
 * for, and until the browser has seen a gesture that it accepts.
 */

import type { SoundOptions } from "./effects.ts";
import type { Song, Sound } from "./song.ts";
import type { Synth } from "./synth.ts";

/** The events on which one browser or another lets sound start. A swipe ends in two of them. */
const GESTURES = ["keydown", "pointerup", "touchend", "click"];

/** A browser that accepts a gesture has started sound within this time. */
const START_MS = 500;

let context: AudioContext | undefined;
let synth: Synth | undefined;
/** When the first gesture came that has not started sound. */
let askedAt: number | undefined;

function openContext(): AudioContext {
  if (!context) {
    context = new AudioContext();
    context.onstatechange = () => askedAt = undefined;
  }
  return context;
}

function resume(): void {
  context?.resume().catch(() => {});
}

function onGesture({ type }: Event): void {
  // An iPhone may refuse every swipe of a game, so the tap that leads to the game is used too.
  // Steering opens nothing, since that takes several frames' time.
  if (type === "click") openContext();
  if (!context || context.state === "running") return;
  askedAt ??= performance.now();
  resume();
}

for (const gesture of GESTURES) addEventListener(gesture, onGesture, true);

// On iOS a context that is left running through an app switch can come back frozen.
addEventListener("visibilitychange", () => {
  if (document.hidden) context?.suspend().catch(() => {});
  else resume();
}, true);

/** Fetches the synthesiser, and builds these sounds, once the game is on show. False if it did not come. */
export async function loadMixer(sounds: readonly Sound[] = []): Promise<boolean> {
  const script = await import("./synth.ts").catch(() => undefined);
  try {
    synth ??= script?.createSynth(openContext());
    synth?.prepare(sounds);
  } catch {
    // A browser with no sound still has a game.
  }
  return script !== undefined;
}

/** Whether the browser has refused the player's gestures so far, so that sound needs a tap. */
export function soundNeedsTap(): boolean {
  return askedAt !== undefined && performance.now() - askedAt > START_MS;
}

export function playSound(sound: Sound, options: SoundOptions = {}): void {
  if (context?.state === "running") synth?.play(sound, options);
}

/** Gives a function to call every frame while the music should play, with its tempo. */
export function musicOf(song: Song): (tempo: number) => void {
  let play: ((tempo: number) => void) | undefined;
  return (tempo) => {
    play ??= synth?.musicOf(song);
    if (context?.state === "running") play?.(tempo);
  };
}
