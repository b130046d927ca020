/** Sets up Dodge 'Em's situations and drives through them. */

import { createArena, NORMAL_SPEED } from "../../../src/games/dodge_em/rules/arena.ts";
import { LEVELS } from "../../../src/games/dodge_em/rules/levels.ts";
import { BREAK_TICKS } from "../../../src/games/dodge_em/rules/match.ts";
import { revisions } from "../../../src/games/dodge_em/rules/revisions.ts";
import { radiusOf, xAt, yAt } from "../../../src/games/dodge_em/rules/roadways.ts";
import { advance, startRun } from "../../../src/engine/run.ts";
import { PRESS } from "../../../src/games/dodge_em/rules/input.ts";

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export function newRun(mode = "classic", seed = 1) {
  const setup = { game: "dodge-em", mode, revision: 1, seed, origin: { kind: "fresh" } };
  return startRun(revisions, setup, mode === "versus" ? 2 : 1);
}

/** An arena of a level, counted from 1, whose cars are already up to speed. */
export function arenaOf(level, sides, speed = NORMAL_SPEED) {
  return Object.assign(createArena(LEVELS[level - 1], sides, speed), { ticks: 1000 });
}

/** An arena with the brown car alone in it. */
export const emptyArena = (speed = NORMAL_SPEED) => arenaOf(1, [], speed);

/** Puts a car `along` past a side's turn, outside any opening. */
export function put(car, side, roadway, along) {
  const radius = radiusOf(roadway);
  const x = xAt(side, radius, along * car.heading);
  const y = yAt(side, radius, along * car.heading);
  return Object.assign(car, {
    side,
    roadway,
    cameOn: roadway,
    radius,
    along,
    x,
    y,
    turning: false,
  });
}

/** Repeats a tick until a condition holds, and gives all the events. */
export function until(done, tick) {
  const events = [];
  for (let ticks = 0; !done(); ticks++) {
    if (ticks > 5000) throw new Error(`Never happened: ${done}`);
    events.push(...tick());
  }
  return events;
}

/** Sits out a break, if there is one. */
export function endBreak(run) {
  for (let tick = 0; tick < BREAK_TICKS && run.state.breakTicks > 0; tick++) {
    advance(run, run.tracks.map(() => 0));
  }
}

function driveToEnd(run) {
  const { arena } = run.state;
  return until(
    () => arena.result !== "open",
    () => advance(run, run.tracks.map(() => PRESS.right)),
  );
}

/** Drives straight on into the first opponent. */
export function crash(run) {
  endBreak(run);
  return driveToEnd(run);
}

/** Leaves one box, just ahead of the brown car, and picks it up. */
export function clear(run) {
  endBreak(run);
  leaveOneBox(run.state.arena);
  return driveToEnd(run);
}

/** The box that stays is the first after the starting turn. */
export function leaveOneBox(arena) {
  arena.boxes.fill(0)[5] = 1;
  arena.boxesLeft = 1;
}

/** Words as a phone gives them. */
export const touchWords = {
  device: "touch",
  steer: "Swipe",
  go: (direction) => `Swipe ${direction}`,
  act: () => "Tap",
};
