/** The sounds and the music, all in A minor so that they agree however they fall together. */

import type { Song, Sound } from "../../../stage/song.ts";

/** A soft drop on A, short enough to be over before the next meteor's. */
export const SPAWN: Sound = [.5, 0, 440, .006, .01, .13, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, .5, .03];

/** Two rising notes, E and A. */
export const WAVE: Sound = [.3, 0, 330, .02, .12, .25, 1, 1, 0, 0, 110, .1, 0, 0, 0, 0, 0, .6, .04];

/** A quick upward whistle. */
export const NEAR_MISS: Sound = [.35, 0, 660, .03, .02, .12, 0, 1, 6, 0, 0, 0, 0, .1];

/** A crunch, and the falling thud under it. */
export const CRUNCH: Sound = [
  .8,
  0,
  180,
  .003,
  .06,
  .55,
  4,
  1,
  -.2,
  0,
  0,
  0,
  0,
  1,
  0,
  .2,
  0,
  .5,
  .1,
];
export const THUD: Sound = [.9, 0, 220, .003, .1, .45, 1, 1, -.55];

/** The pentatonic scale, falling: a larger meteor has a lower note. */
export const SPAWN_NOTES = [12, 10, 7, 5, 3, 0, -2, -5];

const BASS: Sound = [.3, 0, 110, .008, .06, .14, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, .7, .04];
const RIPPLE: Sound = [.11, 0, 220, .008, .02, .2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, .5, .04];
const TUNE: Sound = [.17, 0, 440, .04, .16, .55, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, .6, .1];

/** A step is an eighth note. The chords are Am F C G Am F Dm Em; the tune takes two rounds. */
export const music: Song = {
  stepsPerMinute: 216,
  voices: [
    {
      sound: BASS,
      notes: `0 . . 0 . . 0 7 | -4 . . -4 . . -4 3 | 3 . . 3 . . 3 10 | -2 . . -2 . . -2 5 |
        0 . . 0 . . 0 7 | -4 . . -4 . . -4 3 | 5 . . 5 . . 5 0 | 7 . . 7 . . 2 -2`,
    },
    {
      sound: RIPPLE,
      notes: `. 7 12 . 15 12 . 7 | . 8 12 . 15 12 . 8 | . 7 10 . 15 10 . 7 | . 5 10 . 14 10 . 5 |
        . 7 12 . 15 12 . 7 | . 8 12 . 15 12 . 8 | . 8 12 . 17 12 . 8 | . 7 10 . 14 10 . 7`,
    },
    {
      sound: TUNE,
      notes: `7 . . . . . 5 3 | 0 . . . . . . . | 3 . . 5 . . 7 . | 5 . . . . . . . |
        7 . . . . . 10 7 | 3 . . . . . 0 . | 5 . . 3 . . 0 . | 2 . . . . . . . |
        . . . . 12 . 10 . | 12 . . 7 . . 3 . | 7 . . . . . . . | . . 5 . 7 . 10 . |
        7 . . . . . . . | . . 3 . 5 . 7 . | 5 . . . . . 3 . | 2 . . -2 . . . .`,
    },
  ],
};
