/** Snake's sounds and its tune, all in C major so that they never clash. */

import type { Song, Sound } from "../../../stage/song.ts";

export const SINE = 0;
export const TRIANGLE = 1;

export const C3 = 130.81;
export const C4 = 2 * C3;
export const C5 = 4 * C3;

/** A soft note. `rest` goes on in ZzFX's order from the slide. */
export function note(
  volume: number,
  hertz: number,
  release: number,
  shape: number,
  ...rest: number[]
): Sound {
  return [volume, 0, hertz, 0.005, 0.02, release, shape, 1, ...rest];
}

/** A note that leaps to another. */
export function leap(volume: number, hertz: number, to: number, release: number): Sound {
  return note(volume, hertz, release, TRIANGLE, 0, 0, to - hertz, 0.08);
}

export const sounds = {
  turn: note(0.07, C4, 0.02, SINE),
  eat: note(0.5, C5, 0.13, TRIANGLE),
  shed: note(0.5, C4, 0.14, TRIANGLE, -1),
  rush: note(0.3, C4, 0.25, SINE, 4),
  skid: note(0.2, 1.5 * C5, 0.1, TRIANGLE, -3, 0, 0, 0, 0, 0.4),
  swerve: note(0.16, 2 * C5, 0.07, SINE, -8),
  portal: note(0.35, C4, 0.22, SINE, 7, 0, 0, 0, 0.08),
  shield: leap(0.45, C4, 1.5 * C4, 0.35),
  shieldDown: leap(0.3, 1.5 * C4, C4, 0.2),
  thud: note(0.5, C3, 0.1, TRIANGLE, -1, 0, 0, 0, 0, 0.6),
  crash: note(0.8, C3, 0.45, TRIANGLE, -0.4, 0, 0, 0, 0, 1.5),
  chime: leap(0.35, C5, 1.5 * C5, 0.3),
  gloom: leap(0.45, 220, 164.81, 0.5),
  fanfare: note(0.45, C4, 0.55, TRIANGLE, 0, 0, C3, 0.09, 0.1),
  tick: note(0.3, 1.5 * C5, 0.04, SINE),
};

/** Semitones of the pentatonic scale, which a run of meals climbs. */
export const MEAL_NOTES = [0, 2, 4, 7, 9];

/** Sixteen bars: C, Am, F, G twice; then F, G, Em, Am, and F, G, C, C. */
export const music: Song = {
  stepsPerMinute: 216,
  voices: [
    {
      sound: note(0.13, C5, 0.3, SINE),
      notes: `4 . 7 . 4 2 0 .   | . . -3 0 4 . . .  | 5 . 4 . 0 . -3 . | 2 . . . . . . .
              4 . 7 . 9 7 4 .   | . . 0 2 4 . 0 .   | -3 . 0 . 5 . 4 . | 2 . -1 . -5 . . .
              9 . . 7 5 . 0 .   | 7 . . 5 2 . . .   | 7 . . 4 -1 . 2 . | 0 . . . . . . .
              -3 . 0 . 5 . 9 .  | 7 . . . 2 . 4 2   | 0 . . . . . . .  | . . . . . . . .`,
    },
    {
      sound: note(0.2, C3, 0.24, TRIANGLE),
      notes: `0 . . 7 . . 4 .   | -3 . . 4 . . 0 .  | -7 . . 0 . . 5 . | -5 . . 2 . . -1 .
              0 . . 7 . . 4 .   | -3 . . 4 . . 0 .  | -7 . . 0 . . 5 . | -5 . . 2 . . 7 .
              5 . . 0 . . 5 .   | 7 . . 2 . . 7 .   | 4 . . -1 . . 4 . | -3 . . 4 . . 0 .
              -7 . . 0 . . 5 .  | -5 . . 2 . . -1 . | 0 . . 7 . . 4 .  | 0 . . . -5 . -1 .`,
    },
    { sound: note(0.04, C4, 0.06, SINE), notes: ". . 7 . . . 7 . | . . 7 . . 12 7 ." },
  ],
};
