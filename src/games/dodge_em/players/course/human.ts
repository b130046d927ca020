/**
 * The human-like player of a course. It knows the route's roadways and where it changes speed, and
 * follows them with a thumb's errors. It does not dodge, so a drift against the blue cars ends it.
 */

import type { Course } from "../../../../engine/course/course.ts";
import type { CourseHumanOptions } from "../../../../engine/course/courses.ts";
import { SKILLS, ticksOf } from "../../../../engine/human.ts";
import { createRandom } from "../../../../engine/random.ts";
import type { InputSource } from "../../../../engine/rules.ts";
import { playTrack, type Track, trackTicks } from "../../../../engine/track.ts";
import { stretchOf } from "../../course/grid.ts";
import { forwardPress, tick } from "../../course/rules.ts";
import { boxOf, distanceToTurn, startState, type State } from "../../course/state.ts";
import { nextTurn, pendingShift, possibleShift, reachedTurn } from "../../rules/car.ts";
import { FAST, pressFor } from "../../rules/input.ts";
import { INNERMOST } from "../../rules/roadways.ts";
import { createThumb } from "../human_thumb.ts";

interface Learnt {
  readonly startsFast: boolean;
  /** For each leg, its roadway and how far the route has come at its end. */
  readonly legs: { roadway: number; end: number }[];
  /** How far the route has come at each change of speed. */
  readonly taps: number[];
}

function learn(course: Course, route: Track): Learnt {
  const state = startState(course);
  const { player } = state;
  const source = playTrack(route);
  const learnt: Learnt = { startsFast: route[0] >= FAST, legs: [], taps: [] };
  let [fast, driven, leg] = [learnt.startsFast, 0, 0];
  for (let left = trackTicks(route); left > 0; left--) {
    const input = source.input(state);
    if (fast !== input >= FAST) learnt.taps.push(driven);
    fast = input >= FAST;
    learnt.legs[leg] = { roadway: player.roadway, end: driven + distanceToTurn(player) };
    tick(state, input);
    driven += player.stride;
    if (reachedTurn(player)) leg++;
  }
  return learnt;
}

/** Past the route's end, it goes back for what it has missed: the nearest roadway with a gift. */
function roadwayWithGifts({ player, boxes }: State): number {
  const nearestFirst = [0, 1, -1, 2, -2, 3, -3].map((shift) => player.roadway + shift)
    .filter((roadway) => roadway >= 0 && roadway <= INNERMOST);
  return nearestFirst.find((roadway) =>
    stretchOf(nextTurn(player), roadway).some((cell) => boxes[boxOf(cell)] === 1)
  ) ?? player.roadway;
}

export function human({ course, route, seed, skill }: CourseHumanOptions): InputSource<State> {
  const { startsFast, legs, taps } = learn(course, route);
  const thumb = createThumb(createRandom(seed), SKILLS[skill]);
  const lateTicks = ticksOf(SKILLS[skill].lateMs);
  const leadTicks = ticksOf(SKILLS[skill].errorMs);
  let [fast, leg, turnedAt] = [startsFast, 0, 0];

  function decide(state: State): void {
    const { player, ticks } = state;
    // It knows where it will be, so it aims a tap at the place itself.
    const driven = (legs[leg]?.end ?? Infinity) - distanceToTurn(player);
    if (taps.length > 0 && driven + leadTicks * player.stride >= taps[0]) {
      taps.shift();
      thumb.press(FAST);
    }
    // It steers for a turn only once it has seen how the last one went.
    if (ticks < turnedAt + lateTicks || thumb.rested() < 0) return;
    const aim = legs[leg + 1]?.roadway ?? roadwayWithGifts(state);
    const missing = possibleShift(player, aim - player.roadway) - pendingShift(player);
    if (missing !== 0) thumb.press(pressFor(nextTurn(player), missing));
  }

  return {
    input(state) {
      if (state.ticks === 0) return forwardPress(state.player) + (fast ? FAST : 0);
      if (reachedTurn(state.player)) [leg, turnedAt] = [leg + 1, state.ticks];
      decide(state);
      const press = thumb.tick();
      if (press === FAST) fast = !fast;
      return press % FAST + (fast ? FAST : 0);
    },
  };
}
