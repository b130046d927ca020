/** Tries out moves on a course, and keeps the most promising. The solver and the human share it. */

import type { Input } from "../../../engine/rules.ts";
import { flown, reaches, shining } from "../course/flight.ts";
import {
  CELL_PIXELS,
  cellAt,
  cellCentre,
  CELLS,
  distancesFrom,
  indexOf,
  neighbours,
} from "../course/grid.ts";
import { clearance, type Hazard, hazardsAround, rocksNear, ROUND } from "../course/hazards.ts";
import type { Layout, Star } from "../course/layout.ts";
import type { Point } from "../rules/field.ts";
import { moveInput, moveX, moveY } from "../rules/input.ts";

/** What is left to collect. There is one for each set of stars, so they compare by identity. */
export interface Stage {
  readonly id: number;
  readonly stars: readonly Star[];
  readonly shining: readonly Star[];
}

/** A course, with what a search asks again and again worked out once. */
export interface Chart {
  readonly layout: Layout;
  stageOf(stars: readonly Star[]): Stage;
  /** The clear space round a ship with this centre, after so many ticks. */
  room(ship: Point, ticks: number): number;
  /** The pixels of flight to a star, round whatever is solid. */
  distance(from: Point, star: Star): number;
}

/** One way of flying, as far as it has been tried. */
export interface Attempt {
  readonly ship: Point;
  readonly ticks: number;
  readonly stage: Stage;
  /** All that counts against it but its time, in pixels of flight. */
  readonly cost: number;
  readonly move: Input;
  readonly before?: Attempt;
}

export interface Style {
  readonly moves: readonly Input[];
  readonly moveTicks: number;
  /** How many attempts it keeps. */
  readonly width: number;
  /** The cost of changing from one move to another. */
  readonly changeCost: number;
  /** The cost of one tick with this much clear space. `Infinity` rules the move out. */
  worry(room: number, move: Input): number;
  /** The pixels of flight that it reckons are left. */
  remaining(ship: Point, stage: Stage): number;
}

/** Attempts within one square of this side, with the same stars left, count as one. */
const ALIKE_PIXELS = 24;

/** The eight directions at a speed. */
export function compass(speed: number): Input[] {
  const steps = [0, -speed, speed];
  return steps.flatMap((dx) => steps.map((dy) => moveInput(dx, dy))).slice(1);
}

/** A gate counts as shut for `slackTicks` before and after it is. */
export function chartOf(layout: Layout, slackTicks: number): Chart {
  const rocks = CELLS.map((cell) => rocksNear(layout, cellCentre(cell)));
  const exits = CELLS.map((cell) =>
    [cell, ...neighbours(layout.solid, cell)].map((to) => ({
      ...cellCentre(to),
      index: indexOf(to),
    }))
  );
  const fields = new Map(
    layout.stars.map((star) => [star, distancesFrom(layout.solid, cellAt(star))]),
  );
  const hazards: Hazard[][] = [];
  const stages = new Map<string, Stage>();
  const roundTicks = ROUND / layout.rate;
  return {
    layout,
    stageOf(stars) {
      const key = stars.map((star) => layout.stars.indexOf(star)).join();
      if (!stages.has(key)) stages.set(key, { id: stages.size, stars, shining: shining(stars) });
      return stages.get(key)!;
    },
    room(ship, ticks) {
      const moving = hazards[ticks % roundTicks] ??= hazardsAround(layout, ticks, slackTicks);
      return Math.min(clearance(ship, moving), clearance(ship, rocks[indexOf(cellAt(ship))]));
    },
    distance(from, star) {
      const field = fields.get(star)!;
      let least = Infinity;
      for (const { x, y, index } of exits[indexOf(cellAt(from))]) {
        const first = Math.max(Math.abs(x - from.x), Math.abs(y - from.y));
        least = Math.min(least, first + field[index] * CELL_PIXELS);
      }
      return least;
    },
  };
}

/** What is left once a ship has been at this place. */
export function stageAfter(chart: Chart, stage: Stage, ship: Point): Stage {
  if (!stage.shining.some((star) => reaches(ship, star))) return stage;
  const isTaken = (star: Star): boolean => stage.shining.includes(star) && reaches(ship, star);
  return chart.stageOf(stage.stars.filter((star) => !isTaken(star)));
}

/** The attempt after one more move, which ends early at the last star. */
function extend(chart: Chart, style: Style, before: Attempt, move: Input): Attempt {
  let { ship, ticks, stage, cost } = before;
  if (move !== before.move) cost += style.changeCost;
  const end = ticks + style.moveTicks;
  while (ticks < end && stage.stars.length > 0 && cost < Infinity) {
    ship = flown(chart.layout, ship, moveX(move), moveY(move));
    stage = stageAfter(chart, stage, ship);
    cost += style.worry(chart.room(ship, ++ticks), move);
  }
  return { ship, ticks, stage, cost, move, before };
}

/** The most promising attempts that are one move longer than these, best first. */
export function searchOn(chart: Chart, style: Style, attempts: readonly Attempt[]): Attempt[] {
  const best = new Map<number, { attempt: Attempt; rank: number }>();
  for (const before of attempts) {
    for (const move of style.moves) {
      const attempt = extend(chart, style, before, move);
      const { ship, stage, cost } = attempt;
      if (cost === Infinity) continue;
      const rank = cost + style.remaining(ship, stage);
      const key = (stage.id * 64 + Math.floor(ship.x / ALIKE_PIXELS)) * 64 +
        Math.floor(ship.y / ALIKE_PIXELS);
      if (rank < (best.get(key)?.rank ?? Infinity)) best.set(key, { attempt, rank });
    }
  }
  return [...best.values()].sort((a, b) => a.rank - b.rank).slice(0, style.width)
    .map(({ attempt }) => attempt);
}

/** An attempt's moves from the first, each as the attempt that it led to. */
export function stepsTo(last: Attempt): Attempt[] {
  const steps: Attempt[] = [];
  for (let step = last; step.before; step = step.before) steps.unshift(step);
  return steps;
}
