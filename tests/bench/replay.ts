/** Measures how fast every mode's replays are checked, and the fullest courses'. */

import assert from "node:assert/strict";
import { autoplay } from "../../src/engine/autoplay.ts";
import { TRY_TICKS } from "../../src/engine/course/rules.ts";
import { playThrough, startPlayback } from "../../src/engine/playback.ts";
import { decodeReplay, encodeReplay, type Replay } from "../../src/engine/replay.ts";
import { type Game, TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import { replayOf } from "../../src/engine/run.ts";
import { append, type Track, trackTicks } from "../../src/engine/track.ts";
import { verify } from "../../src/engine/verify.ts";
import { games } from "../../src/games/rules.ts";
import { fullestRun } from "./fullest_courses.ts";
import { report, reportAtMost, whole } from "./report.ts";

const LEAST_SPEED = 20_000;
const MOST_GROWTH = 12;
const MOST_FOR_A_COURSE = 2;

const SEEDS = 10;
const ROUNDS = 60;

/** How many things move in a state. A tick's work is for each of them. */
const MOVERS = {
  "dodge-em": (state) => 1 + state.arena.opponents.length,
  snake: (state) => state.snakes.length,
  "meteor-evader": (state) => 1 + state.meteors.length,
};

/** The mean number of things that move in a tick of these replays. */
function meanMovers(game: Game, texts: readonly string[]): number {
  let [movers, ticks] = [0, 0];
  for (const text of texts) {
    const playback = startPlayback(game.revisions, decodeReplay(text));
    for (; playback.step(); ticks++) movers += MOVERS[game.about.id](playback.run.state);
  }
  return movers / ticks;
}

/** The first `ticks` of a track. */
function cut(track: Track, ticks: number): Track {
  const part: Track = [];
  for (let at = 0, left = ticks; left > 0; left -= track[at + 1], at += 2) {
    append(part, track[at], Math.min(left, track[at + 1]));
  }
  return part;
}

function firstTenth(replay: Replay): string {
  const ticks = Math.round(trackTicks(replay.tracks[0]) / 10);
  return encodeReplay({ ...replay, tracks: replay.tracks.map((track) => cut(track, ticks)) });
}

interface Job {
  readonly work: () => unknown;
  /** The quickest round so far, which is the one least disturbed by other programs. */
  milliseconds: number;
}

function job(work: () => unknown): Job {
  return { work, milliseconds: Infinity };
}

function total(jobs: readonly Job[]): number {
  return jobs.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
}

/** Checking starts from the text, as on the server. A cut replay is unfinished, so only played. */
function prepare(game: Game, mode: string) {
  const runs = Array.from({ length: SEEDS }, (_, seed) => autoplay(game, mode, seed + 1));
  const replays = runs.map(replayOf);
  return {
    game,
    name: `${game.about.id}/${mode}`,
    seconds: runs.reduce((sum, { ticks }) => sum + ticks, 0) / TICKS_PER_SECOND,
    crowding: meanMovers(game, replays.map(encodeReplay)) /
      meanMovers(game, replays.map(firstTenth)),
    wholes: replays.map(encodeReplay).map((text) => job(() => verify(games, decodeReplay(text)))),
    tenths: replays.map(firstTenth)
      .map((text) => job(() => playThrough(game.revisions, decodeReplay(text)))),
  };
}

const modes = games.flatMap((game) => game.about.modes.map(({ id }) => prepare(game, id)));
const courses = games.filter(({ courses }) => courses).map((game) => {
  const run = fullestRun(game);
  assert.equal(run.ticks, TRY_TICKS);
  const text = encodeReplay(replayOf(run));
  return { game, check: job(() => verify(games, decodeReplay(text))) };
});
const jobs = [
  ...modes.flatMap(({ wholes, tenths }) => [...wholes, ...tenths]),
  ...courses.map(({ check }) => check),
];

// The modes take turns, so the compiler sees the mix that a server does and can favour none.
for (let round = 0; round < ROUNDS; round++) {
  for (const timed of jobs) {
    const start = performance.now();
    timed.work();
    timed.milliseconds = Math.min(timed.milliseconds, performance.now() - start);
  }
}

console.log(`Checking a replay: autoplay's runs of ${SEEDS} seeds, best of ${ROUNDS} rounds`);
for (const { name, seconds, wholes } of modes) {
  const speed = seconds * 1000 / total(wholes);
  const target = `at least ${whole(LEAST_SPEED)}×`;
  report(name, `${whole(speed)}× as fast as play`, target, speed >= LEAST_SPEED);
}
console.log("What ten times the length costs, for each meteor, car or snake");
for (const { name, wholes, tenths, crowding } of modes) {
  reportAtMost(name, total(wholes) / total(tenths) / crowding, { most: MOST_GROWTH });
}
console.log("A second of the fullest course, against one of the game's busiest mode");
for (const { game, check: { milliseconds } } of courses) {
  const busiest = Math.max(
    ...modes.filter((mode) => mode.game === game).map((mode) => total(mode.wholes) / mode.seconds),
  );
  const ratio = milliseconds / (TRY_TICKS / TICKS_PER_SECOND) / busiest;
  const detail = `${milliseconds.toFixed(1)} ms for three minutes`;
  reportAtMost(game.about.id, ratio, { most: MOST_FOR_A_COURSE }, detail);
}
