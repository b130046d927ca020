/** A tune for each world, on the white keys, so that none clashes with the sounds. */

import type { Song } from "../../../../stage/song.ts";
import { C3, C4, C5, note, SINE, TRIANGLE } from "../sounds.ts";

/** A calypso: C, F, G, C; then Am, F, G, C. */
const lagoon: Song = {
  stepsPerMinute: 264,
  voices: [
    {
      sound: note(0.13, C5, 0.2, SINE),
      notes: `7 . . 4 . . 7 9   | . 9 . 5 . . 0 .   | 2 . . 7 . . 5 2  | . 4 . 0 . . . .
              7 . . 4 . . 7 12  | . 12 . 9 . . 5 .  | 7 . 5 . 2 . -1 . | 0 . . . . . . .
              9 . 9 . 4 . . 0   | . 5 . 9 . . 12 .  | 11 . . 7 . . 2 . | 4 . 5 . 7 . . .
              9 . 9 . 12 . . 9  | . 5 . 0 . . 5 .   | 7 . . 2 . . -1 . | 0 . . 0 . . . .`,
    },
    {
      sound: note(0.2, C3, 0.18, TRIANGLE),
      notes: `0 . . 4 . . 7 .   | 5 . . 9 . . 0 .   | 7 . . 2 . . -1 . | 0 . . 4 . . 7 .
              0 . . 4 . . 7 .   | 5 . . 9 . . 0 .   | 7 . . 2 . . -5 . | 0 . . 7 . . 0 .
              -3 . . 0 . . 4 .  | 5 . . 0 . . -3 .  | -5 . . -1 . . 2 . | 0 . . 4 . . 7 .
              -3 . . 0 . . 4 .  | 5 . . 0 . . -3 .  | -5 . . 2 . . 7 . | 0 . . -5 . . 0 .`,
    },
    { sound: note(0.04, C4, 0.05, SINE), notes: ". 12 . . 12 . 7 12" },
  ],
};

/** A flute over drums, in D Dorian. */
const temple: Song = {
  stepsPerMinute: 232,
  voices: [
    {
      sound: note(0.11, C5, 0.45, SINE),
      notes: `2 . . . 5 . 7 .   | 9 . . 7 5 . . .   | 7 . . . 4 . 0 .  | 2 . . . . . . .
              2 . . . 5 . 7 .   | 9 . . 12 11 . 7 . | 9 . 7 . 5 . 4 .  | 2 . . . . . . .
              14 . . 12 9 . . . | 11 . . 7 9 . . .  | 5 . 7 . 9 . 5 .  | 4 . . . 0 . . .
              2 . 5 . 9 . . .   | 7 . 11 . 7 . . .  | 5 . . 4 . . 0 .  | 2 . . . . . . .`,
    },
    {
      sound: note(0.2, C3, 0.16, TRIANGLE),
      notes: "2 . . 2 . -3 0 . | 2 . . 2 . 5 2 . | 0 . . 0 . -5 0 . | 2 . . -3 . 0 2 .",
    },
    { sound: note(0.1, C4, 0.05, SINE, -6), notes: "0 . 7 7 . 0 . 7 | 0 . 7 . 12 7 . 7" },
  ],
};

/** A chase: Am, Am, F, G; then Am, C, Dm, Em. */
const volcano: Song = {
  stepsPerMinute: 304,
  voices: [
    {
      sound: note(0.1, C5, 0.22, TRIANGLE),
      notes: `-3 . . 0 . . 4 .  | 2 . 0 . -1 . 0 .  | -3 . . 0 . . 5 . | 4 . 2 . -1 . . .
              -3 . . 4 . . 9 .  | 7 . 4 . 0 . 4 .   | 5 . . 2 . . 5 .  | 4 . . . . . . .
              9 . 9 . . 7 9 .   | 12 . . 11 . . 9 . | 5 . 5 . . 4 5 .  | 11 . . 7 . . 2 .
              9 . 9 . . 7 9 .   | 12 . . 7 . . 4 .  | 5 . 4 . 2 . 0 .  | -1 . . . 4 . . .`,
    },
    {
      sound: note(0.19, C3, 0.1, TRIANGLE),
      notes: `-3 . -3 9 -3 . -3 4 | -3 . -3 9 -3 . -3 4 | -7 . -7 5 -7 . -7 0 | -5 . -5 7 -5 . -5 2
              -3 . -3 9 -3 . -3 4 | 0 . 0 12 0 . 0 7    | 2 . 2 9 2 . 2 5     | 4 . 4 11 4 . -1 4`,
    },
    { sound: note(0.04, C5, 0.03, SINE), notes: ". . 9 . . . 9 9" },
  ],
};

export const songs: readonly Song[] = [lagoon, temple, volcano];
