/** The pieces' sounds and each world's music, in A minor or its relatives, like the game's own. */

import type { Song, Sound } from "../../../../stage/song.ts";

/** A bell on A. */
export const CHIME: Sound = [
  .45,
  0,
  880,
  .003,
  .03,
  .22,
  0,
  1.6,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  .5,
  .04,
];

/** Rising fifths. */
export const FANFARE: Sound = [.5, 0, 440, .01, .3, .45, 1, 1, 0, 0, 220, .08, .09, 0, 0, 0, 0, .7];

/** A short buzz. */
export const ZAP: Sound = [.16, 0, 110, .004, .05, .09, 2, 1, 0, 0, 0, 0, 0, 0, 30];

/** A long swell, which falls for a well that pulls and rises for one that pushes. */
export const PULL: Sound = [.35, 0, 220, .12, .1, .3, 0, 1, -.4];
export const PUSH: Sound = [.35, 0, 165, .12, .1, .3, 0, 1, .6];

/** Each star is a step further up the pentatonic scale. */
export const STAR_NOTES = [-12, -9, -7, -5, -2, 0, 3, 5, 7, 10];

function voice(
  volume: number,
  hertz: number,
  attack: number,
  release: number,
  shape: number,
): Sound {
  return [volume, 0, hertz, attack, .04, release, shape, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, .6, .04];
}

const BASS = voice(.28, 110, .008, .18, 1);
const GROWL = voice(.13, 110, .005, .1, 2);
const PLUCK = voice(.1, 220, .005, .16, 1);
const GLASS = voice(.1, 880, .003, .4, 0);
const FLUTE = voice(.16, 440, .05, .6, 0);
const HORN = voice(.13, 440, .02, .3, 1);
const TICK: Sound = [.05, 0, 1760, 0, 0, .03, 4];

/** At the steady pace, four steps are one beat of the course. */
const STEPS_A_MINUTE = 240;

/** By world: a lullaby in C major, a Dorian round of bells, and a chase. */
export const songs: readonly Song[] = [
  {
    stepsPerMinute: STEPS_A_MINUTE,
    voices: [
      {
        sound: BASS,
        notes: "3 . . . 10 . . . | -2 . . . 5 . . . | 0 . . . 7 . . . | -4 . . . 3 . -2 .",
      },
      {
        sound: PLUCK,
        notes: ". 7 10 . 15 . 10 . | . 5 10 . 14 . 10 . | . 7 12 . 15 . 12 . | . 8 12 . 15 . 12 .",
      },
      {
        sound: FLUTE,
        notes: `7 . . 10 . . 7 . | 5 . . . 2 . . . | 3 . 5 . 7 . . 3 | 0 . . . . . . . |
          7 . . 10 . . 15 . | 14 . . . 10 . . . | 12 . 10 . 7 . 5 . | 3 . . . . . . .`,
      },
    ],
  },
  {
    stepsPerMinute: STEPS_A_MINUTE,
    voices: [
      {
        sound: BASS,
        notes: "5 . . 5 . . 0 . | 5 . . 5 . . 3 . | -2 . . -2 . . 5 . | 0 . . 0 . . 3 .",
      },
      { sound: GLASS, notes: "0 . -4 -7 . 3 . 0 . -5 . ." },
      {
        sound: FLUTE,
        notes: `5 . . . 8 . 12 . | 10 . 8 . 7 . . . | 2 . . . 5 . 10 . | 7 . . . . . . . |
          . . 12 . 15 . 12 . | 17 . . . 12 . . . | 14 . 10 . 5 . 2 . | 3 . . . 0 . . .`,
      },
    ],
  },
  {
    stepsPerMinute: STEPS_A_MINUTE,
    voices: [
      {
        sound: GROWL,
        notes:
          "0 0 12 0 0 10 0 7 | 0 0 12 0 0 10 0 7 | -4 -4 8 -4 -4 7 -4 3 | -5 -5 7 -5 -2 -2 2 2",
      },
      { sound: TICK, notes: ". . 0 . . . 0 0" },
      {
        sound: HORN,
        notes: `0 . . 0 3 . 7 . | 8 . 7 . . . . . | 3 . . 3 5 . 8 . | 7 . . . 2 . . . |
          12 . . 12 10 . 7 . | 8 . 7 . 3 . . . | 5 . . 8 7 . 3 . | 2 . -2 . -5 . . .`,
      },
    ],
  },
];
