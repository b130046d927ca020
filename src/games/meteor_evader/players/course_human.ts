/**
 * A simulated pilot of courses, with a thumb's limits. It knows the route's order of stars and the
 * course's beat, but it sees its ship late, plans only a moment ahead, and mistimes its moves.
 */

import { placedOn } from "../../../engine/course/course.ts";
import type { CourseHumanOptions } from "../../../engine/course/courses.ts";
import { SKILLS, ticksOf } from "../../../engine/human.ts";
import { IDLE, type Input, type InputSource } from "../../../engine/rules.ts";
import { playTrack, type Track, trackTicks } from "../../../engine/track.ts";
import { flown } from "../course/flight.ts";
import { cellCentre } from "../course/grid.ts";
import { layoutOf, type Star, START } from "../course/layout.ts";
import type { State } from "../course/state.ts";
import { centreOf, type Point } from "../rules/field.ts";
import { moveX, moveY, TOP_SPEED } from "../rules/input.ts";
import {
  type Attempt,
  type Chart,
  chartOf,
  compass,
  searchOn,
  type Stage,
  stageAfter,
  stepsTo,
  type Style,
} from "./course_search.ts";
import { createThumb, DECISION_TICKS } from "./thumb.ts";

const MOVES_AHEAD = { beginner: 3, casual: 3, expert: 4 };

/** It wants this much clear space, and more for what a mistimed move would cover. */
const COMFORT_PIXELS = 12;

/** In pixels of flight, for each tick: with no space left, and in a crash. */
const GRAZE_COST = 20;
const CRASH_COST = 2000;

/** After this long with no headway it minds a graze half as much. */
const PATIENCE_TICKS = 90;

/** The stars in the order that a run picks them up. */
function orderOf(chart: Chart, start: Point, route: Track): Star[] {
  const order: Star[] = [];
  const source = playTrack(route);
  let [ship, stage] = [start, chart.stageOf(chart.layout.stars)];
  for (let left = trackTicks(route); left > 0; left--) {
    const move = source.input(undefined);
    ship = flown(chart.layout, ship, moveX(move), moveY(move));
    const after = stageAfter(chart, stage, ship);
    if (after !== stage) order.push(...stage.stars.filter((star) => !after.stars.includes(star)));
    stage = after;
  }
  return [...order, ...stage.stars];
}

function inOrder(chart: Chart, order: readonly Star[]): Style["remaining"] {
  const plans = new Map<Stage, { next: Star; onward: number }>();
  return (ship, stage) => {
    if (stage.stars.length === 0) return 0;
    if (!plans.has(stage)) {
      const [next, ...rest] = order.filter((star) => stage.stars.includes(star));
      const legs = rest.map((star, at) => chart.distance(rest[at - 1] ?? next, star));
      plans.set(stage, { next, onward: legs.reduce((sum, leg) => sum + leg, 0) });
    }
    const { next, onward } = plans.get(stage)!;
    return chart.distance(ship, next) + onward;
  };
}

/** A new pilot, for one try. It may fly at half speed, as a finger or a stick can. */
export function courseHuman(
  { course, route, seed, skill }: CourseHumanOptions,
): InputSource<State> {
  const errorTicks = ticksOf(SKILLS[skill].errorMs);
  const layout = layoutOf(course);
  const chart = chartOf(layout, 2 * errorTicks);
  /** The least flight that it has had left, and when. */
  let nearest = { pixels: Infinity, ticks: 0 };
  let caution = 1;
  const moves = [...compass(TOP_SPEED), ...compass(TOP_SPEED / 2)];
  const style: Style = {
    moves: [IDLE, ...moves],
    moveTicks: DECISION_TICKS,
    width: 8,
    changeCost: 4,
    remaining: inOrder(chart, orderOf(chart, cellCentre(placedOn(course, START)[0]), route)),
    worry(room, move) {
      if (room < 0) return CRASH_COST;
      const speed = Math.max(Math.abs(moveX(move)), Math.abs(moveY(move)));
      const lack = Math.max(0, 1 - room / (COMFORT_PIXELS + (TOP_SPEED + speed / 2) * errorTicks));
      return caution * GRAZE_COST * lack;
    },
  };

  /** By tick: where the ship was, and which stars were left. */
  const sights: { ship: Point; stars: readonly Star[] }[] = [];

  function decide(meant: readonly Input[], seenAt: number): Input {
    let { ship } = sights[seenAt];
    const isLeft = (star: Star): boolean =>
      sights[seenAt].stars.some(({ x, y }) => x === star.x && y === star.y);
    let stage = chart.stageOf(layout.stars.filter(isLeft));
    for (const move of meant.slice(seenAt)) {
      ship = flown(layout, ship, moveX(move), moveY(move));
      stage = stageAfter(chart, stage, ship);
    }
    const pixels = style.remaining(ship, stage);
    if (pixels < nearest.pixels) nearest = { pixels, ticks: meant.length };
    caution = PATIENCE_TICKS / (PATIENCE_TICKS + meant.length - nearest.ticks);
    const now: Attempt = { ship, stage, ticks: meant.length, cost: 0, move: meant.at(-1) ?? IDLE };
    let attempts = searchOn(chart, meant.length === 0 ? { ...style, moves } : style, [now]);
    for (let ahead = 1; ahead < MOVES_AHEAD[skill]; ahead++) {
      // Getting on early counts too, or it would put off for ever what it could do a move later.
      const charged = attempts.map((one) => ({
        ...one,
        cost: one.cost + style.remaining(one.ship, one.stage) / MOVES_AHEAD[skill],
      }));
      attempts = searchOn(chart, style, charged);
    }
    return stepsTo(attempts[0])[0].move;
  }

  const thumb = createThumb(seed, skill, decide);
  return {
    input({ ship, stars }: State): Input {
      sights.push({ ship: centreOf(ship), stars });
      return thumb();
    },
  };
}
