/** Fuzzes the replay decoder and, with whatever it accepts, every game's rules. */

import assert from "node:assert/strict";
import { type Courses, dailyCourse, routeReplay } from "../../src/engine/course/courses.ts";
import { below, between, createRandom, pick, type Random } from "../../src/engine/random.ts";
import { decodeReplay, encodeReplay, type Replay } from "../../src/engine/replay.ts";
import { MAX_INPUT, MAX_TICKS } from "../../src/engine/rules.ts";
import { advance, replayOf, startRun } from "../../src/engine/run.ts";
import { ReplayError, trackTicks } from "../../src/engine/track.ts";
import { verify } from "../../src/engine/verify.ts";
import { games } from "../../src/games/rules.ts";
import { mutate, several, type Target } from "./fuzzer.ts";

const PIECES = [
  ..."ABCDEFGHIQZabfgz0189-_.. \n\0é",
  ..."___A ____A _____ fresh race course 0000-01-01 9999-12-31 2031-02-29 4294967296 -1 constructor __proto__"
    .split(" "),
  ...games.flatMap(({ about }) => [about.id, ...about.modes.map(({ id }) => id)]),
];
const RUNS_PER_MODE = 12;
/** Random play that lasts longer is left unfinished, to keep each input quick. */
const MOST_TICKS = 3000;

function playAtRandom(random: Random, game: typeof games[number], mode: string): string {
  const players = game.about.modes.find(({ id }) => id === mode)!.players;
  const revision = between(random, 1, game.revisions[mode].length);
  const seed = below(random, 1 << 21);
  const setup = { game: game.about.id, mode, revision, seed, origin: { kind: "fresh" } } as const;
  const run = startRun(game.revisions, setup, players);
  const accepted = Array.from({ length: MAX_INPUT + 1 }, (_, input) => input)
    .filter((input) => run.rules.accepts(input));
  let inputs: number[] = [];
  for (let tries = 0; !run.outcome && tries < MOST_TICKS; tries++) {
    if (tries % 9 === 0) inputs = run.tracks.map(() => pick(random, accepted));
    advance(run, inputs);
  }
  return encodeReplay(replayOf(run));
}

/** Every third course of the Tour, and a day's challenge. */
function clearsOf(courses: Courses): string[] {
  const daily = { kind: "daily", day: "2027-01-10" } as const;
  return [
    ...courses.tour.filter((_, at) => at % 3 === 2).map((solved) => routeReplay(solved)),
    routeReplay(dailyCourse(courses, daily.day), daily),
  ].map(encodeReplay);
}

const dealer = createRandom(0);
const CORPUS = games.flatMap((game) => [
  ...game.about.modes.flatMap(({ id }) =>
    Array.from({ length: RUNS_PER_MODE }, () => playAtRandom(dealer, game, id))
  ),
  ...game.courses ? clearsOf(game.courses) : [],
]);

/** Well formed, so that it reaches the rules: with another seed, day, input or length. */
function alter(random: Random, replay: Replay): Replay {
  if (replay.course && below(random, 20) === 0) {
    const day = new Date(between(random, -700_000, 1_000_000) * 86_400_000).toISOString();
    return { ...replay, origin: { kind: "daily", day: day.slice(0, 10) } };
  }
  if (below(random, 3) === 0) return { ...replay, seed: below(random, 1 << 21) * 2048 };
  const [track] = replay.tracks;
  const at = below(random, track.length);
  const ticks = below(random, 500) === 0 ? MAX_TICKS - trackTicks(track) : between(random, 1, 60);
  track[at] = at % 2 === 1 ? ticks : below(random, pick(random, [8, 32, MAX_INPUT + 1]));
  return replay;
}

export const replays: Target<string> = {
  make(random) {
    const kind = below(random, 10);
    const text = pick(random, CORPUS);
    if (kind < 1) return several(random, 40, () => pick(random, PIECES)).join("");
    if (kind < 4) return encodeReplay(alter(random, decodeReplay(text)));
    if (kind < 7) return mutate(random, text, PIECES);
    return mutate(random, text.slice(0, 50), PIECES) + text.slice(50);
  },
  check(text) {
    let stage = "decoder";
    try {
      const replay = decodeReplay(text);
      assert.deepEqual(decodeReplay(encodeReplay(replay)), replay, "It does not read back.");
      stage = "rules";
      const { score, ticks, ending } = verify(games, replay);
      assert.ok(Number.isSafeInteger(score) && ending !== "");
      assert.equal(ticks, trackTicks(replay.tracks[0]));
      return "verified";
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      assert.match(error.message, /^[ -~]{10,200}\.$/);
      return `refused by the ${stage}`;
    }
  },
};
