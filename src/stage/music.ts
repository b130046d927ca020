/** Plays a song note by note. It loops with no seam, since there is no recording to wrap. */

import { mixerTime, schedule } from "./mixer.ts";
import { type Song, stepsOf } from "./song.ts";

/** Longer than a slow frame, and short enough that a pause is heard at once. */
const LOOKAHEAD_SECONDS = 0.15;

/** Gives a function to call every frame while the music should play, with its tempo. */
export function musicOf(song: Song): (tempo: number) => void {
  const voices = song.voices.map((voice) => ({ sound: voice.sound, steps: stepsOf(voice) }));
  let step = 0;
  let due = 0;
  return (tempo) => {
    const now = mixerTime();
    if (now === undefined) return;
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
}
