/** The sounds and the music, all in C major so that they agree. */

import type { Song, Sound } from "../../../stage/song.ts";

export const SINE = 0;
export const TRIANGLE = 1;
const NOISE = 4;
export const C = 261.63;

export function note(
  volume: number,
  hertz: number,
  hold: number,
  release: number,
  shape: number,
): Sound {
  return [volume, 0, hertz, 0.005, hold, release, shape];
}

/** Three rising notes: the pitch jumps by a share of itself, twice. */
function flourish(volume: number, hertz: number, jump: number, gap: number): Sound {
  return [volume, 0, hertz, 0.01, 2 * gap, gap, TRIANGLE, 1, 0, 0, hertz * jump, gap * 0.98, gap];
}

export const sounds = {
  box: note(0.3, 2 * C, 0.015, 0.09, SINE),
  start: [0.3, 0, C / 3, 0.04, 0.2, 0.2, TRIANGLE, 1, 0.6],
  boost: [0.22, 0, C * 0.75, 0.01, 0.06, 0.1, TRIANGLE, 1, 3],
  swerve: [0.16, 0.05, C * 1.5, 0.01, 0.02, 0.08, TRIANGLE, 1, -3],
  nearMiss: [0.2, 0.05, 500, 0.04, 0.02, 0.2, SINE, 1, -2, 0, 0, 0, 0, 6],
  crash: [
    0.6,
    0.05,
    110,
    0.005,
    0.08,
    0.45,
    NOISE,
    1.4,
    -0.3,
    0,
    0,
    0,
    0,
    1.2,
    0,
    0.15,
    0,
    0.5,
    0.1,
  ],
  cleared: flourish(0.45, 2 * C, 0.25, 0.11),
  won: flourish(0.4, C, 0.5, 0.22),
} satisfies Record<string, Sound>;

/** Sixteen bars of eighth notes over C, Am, F and G. The tune rests often, to leave the gifts room. */
export const music: Song = {
  stepsPerMinute: 240,
  voices: [
    {
      sound: note(0.22, C / 2, 0.06, 0.14, TRIANGLE),
      notes: "0 . . 0 7 . 4 . | -3 . . -3 4 . 0 . | -7 . . -7 0 . -3 . | -5 . . -5 2 . -1 .",
    },
    {
      sound: note(0.06, C, 0.02, 0.1, TRIANGLE),
      notes: ". . 4 . . . 7 . | . . 4 . . . 9 . | . . 5 . . . 9 . | . . 2 . . . 7 .",
    },
    {
      sound: note(0.12, C, 0.07, 0.28, SINE),
      notes: `7 . 12 . 16 . 14 12 | 9 . . . 12 . . . | 9 . 12 . 17 . 16 12 | 14 . . . . . . .
            | 7 . 12 . 16 . 19 16 | 21 . . 19 16 . . . | 17 . 16 . 12 . 9 . | 14 . 11 . 7 . . .
            | 12 . . . . . . . | . . . . 9 12 16 . | 17 . . . . . . . | . . . . 11 14 19 .
            | 16 . . 19 16 . 12 . | 16 . . 12 9 . . . | 9 . 12 . 17 . 16 . | 14 . . . . . . .`,
    },
  ],
};
