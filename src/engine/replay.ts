/** A run written down as one URL-safe string. docs/replays.md gives the format. */

import { dailySeed, isDay } from "./daily.ts";
import { COURSE_MODE } from "./modes.ts";
import { because } from "./reasons.ts";
import { decodeTrack, encodeTrack, ReplayError, type Track, trackTicks } from "./track.ts";

/** Format 2 is format 1 with a course's code in the seed's place. */
const SEED_FORMAT = "1";
const COURSE_FORMAT = "2";
const MAX_SEED = 0xffffffff;
const MAX_PLAYERS = 2;
const WORD = /^[a-z][a-z0-9-]{0,39}$/;
const INTEGER = /^(0|[1-9]\d{0,9})$/;

/** Where a run's seed came from. Only fresh runs rank on the main boards. */
export type Origin =
  | { readonly kind: "fresh" }
  | { readonly kind: "race" }
  | { readonly kind: "daily"; readonly day: string };

/** All that is settled before a run's first tick. */
export interface Setup {
  readonly game: string;
  readonly mode: string;
  readonly revision: number;
  readonly seed: number;
  readonly origin: Origin;
  /** In the mode `course`, the course's code. The seed is then 0. */
  readonly course?: string;
}

export interface Replay extends Setup {
  /** One for each player, all of one length in ticks. */
  readonly tracks: readonly Track[];
}

/** Equal replays give equal text, however the text they were read from was spelled. */
export function encodeReplay(replay: Replay): string {
  const { game, mode, revision, seed, origin, course, tracks } = replay;
  const format = course === undefined ? SEED_FORMAT : COURSE_FORMAT;
  const from = origin.kind === "daily" ? origin.day : origin.kind;
  return [format, game, mode, revision, course ?? seed, from, ...tracks.map(encodeTrack)].join(".");
}

function decodeOrigin(text: string, game: string, seed?: number): Origin {
  if (text === "fresh" || text === "race") return { kind: text };
  if (!isDay(text)) throw new ReplayError(because.badOrigin());
  if (seed !== undefined && seed !== dailySeed(game, text)) {
    throw new ReplayError(because.notDailySeed({ day: text }));
  }
  return { kind: "daily", day: text };
}

/** Reads a replay without playing it, or throws a `ReplayError`. Space around it is ignored. */
export function decodeReplay(text: string): Replay {
  const [format, game, mode, revision, seed, origin, ...inputs] = text.trim()
    .split(".", 7 + MAX_PLAYERS);
  if (!INTEGER.test(format) || game === undefined) throw new ReplayError(because.notReplay());
  if (format !== SEED_FORMAT && format !== COURSE_FORMAT) {
    throw new ReplayError(because.newerFormat({ format }));
  }
  if (inputs.length === 0) throw new ReplayError(because.noInputs());
  if (inputs.length > MAX_PLAYERS) throw new ReplayError(because.tooManyParts());
  if (!WORD.test(game) || !WORD.test(mode) || !INTEGER.test(revision)) {
    throw new ReplayError(because.badMode());
  }
  const isCourse = format === COURSE_FORMAT;
  if (isCourse !== (mode === COURSE_MODE.id)) {
    throw new ReplayError(because.badMode());
  }
  if (!isCourse && (!INTEGER.test(seed) || Number(seed) > MAX_SEED)) {
    throw new ReplayError(because.badSeed({ most: MAX_SEED }));
  }
  const from = decodeOrigin(origin, game, isCourse ? undefined : Number(seed));
  const tracks = inputs.map(decodeTrack);
  if (tracks.some((track) => trackTicks(track) !== trackTicks(tracks[0]))) {
    throw new ReplayError(because.unevenInputs());
  }
  const field = isCourse ? { seed: 0, course: seed } : { seed: Number(seed) };
  return { game, mode, revision: Number(revision), ...field, origin: from, tracks };
}

/** For a file that a person saved, which may hold a whole `/watch#REPLAY` link as Share copies it. */
export function decodeReplayFile(text: string): Replay {
  return decodeReplay(text.split(/\/watch(?:\.html)?#/).at(-1)!);
}
