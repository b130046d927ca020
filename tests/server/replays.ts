/** Real replays, for sending to the server. */

import { dailySeed } from "../../src/engine/daily.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { IDLE } from "../../src/engine/rules.ts";
import { advance, replayOf, startRun } from "../../src/engine/run.ts";
import { append } from "../../src/engine/track.ts";
import { games } from "../../src/games/rules.ts";

/** Autoplay plays for `skill` ticks and then lets go, so more skill scores more. */
export function play(seed, { skill = 0, board = "dodge-em/classic", origin = "fresh" } = {}) {
  const [id, mode] = board.split("/");
  const game = games.find(({ about }) => about.id === id);
  const daily = origin !== "fresh" && origin !== "race";
  const setup = {
    game: id,
    mode,
    revision: game.revisions[mode].length,
    seed: daily ? dailySeed(id, origin) : seed,
    origin: daily ? { kind: "daily", day: origin } : { kind: origin },
  };
  const { players } = game.about.modes.find((about) => about.id === mode);
  const run = startRun(game.revisions, setup, players);
  const sources = run.tracks.map((_, seat) => game.autoplay(mode, seat, setup.seed));
  const idle = sources.map(() => IDLE);
  while (!run.outcome) {
    const steers = run.ticks < skill || run.rules.waits(run.state, idle);
    advance(run, steers ? sources.map((source) => source.input(run.state)) : idle);
  }
  return { replay: encodeReplay(replayOf(run)), score: run.outcome.score, ticks: run.ticks };
}

/** Snake's first rules move it once in this many ticks, until it eats. */
const MOVE_TICKS = 9;

/** A snake that goes round four cells for that long. At `MAX_TICKS` that is a finished run. */
export function circling(seed, ticks) {
  const track = [];
  for (let tick = 0; tick < ticks; tick++) {
    append(track, tick % MOVE_TICKS === 0 ? (tick / MOVE_TICKS + 2) % 4 + 1 : IDLE, 1);
  }
  const setup = { game: "snake", mode: "single", revision: 1, seed, origin: { kind: "fresh" } };
  return { replay: encodeReplay({ ...setup, tracks: [track] }), ticks };
}

/** A game of Meteor Evader, fresh or of that day, that is let go after so many presses. */
export function pressing(presses, origin) {
  const setup = {
    game: "meteor-evader",
    mode: "classic",
    revision: 1,
    seed: dailySeed("meteor-evader", origin),
    origin: origin === "fresh" ? { kind: origin } : { kind: "daily", day: origin },
  };
  const run = startRun(games.find(({ about }) => about.id === setup.game).revisions, setup, 1);
  while (!run.outcome) advance(run, [run.ticks < 2 * presses && run.ticks % 2 === 0 ? 1 : IDLE]);
  return { replay: encodeReplay(replayOf(run)) };
}
