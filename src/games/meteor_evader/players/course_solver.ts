/** Finds a quick way through a course, with eight-way keys and no more presses than a person makes. */

import { type Course, placedOn } from "../../../engine/course/course.ts";
import { TRY_TICKS } from "../../../engine/course/rules.ts";
import { IDLE } from "../../../engine/rules.ts";
import { append, type Track } from "../../../engine/track.ts";
import { CELL_TICKS, cellCentre } from "../course/grid.ts";
import { ROUND } from "../course/hazards.ts";
import { layoutOf, type Star, START } from "../course/layout.ts";
import type { Point } from "../rules/field.ts";
import { TOP_SPEED } from "../rules/input.ts";
import {
  type Attempt,
  type Chart,
  chartOf,
  compass,
  searchOn,
  type Stage,
  stepsTo,
  type Style,
} from "./course_search.ts";

/** It first looks for a way that keeps well clear of everything, and then for any way. */
const CAUTIONS = [{ margin: 12, slackTicks: 4 }, { margin: 0, slackTicks: 0 }];

/** It searches once with moves of each length. The shortest is still over `PRESS_GAP_MS`. */
const MOVE_TICKS = [8, CELL_TICKS];
const WIDTH = 200;

/** It gives up when so many of the course's rounds have brought it no star. */
const PATIENCE_ROUNDS = 5;

/** Reckons on flying to any star that shines, and from there always to the nearest. */
function nearestFirst(chart: Chart): Style["remaining"] {
  const onward = new Map<Stage, number[]>();

  function tourFrom(first: Star, { stars }: Stage): number {
    let pixels = 0;
    let at = first;
    for (let stage = chart.stageOf(stars.filter((star) => star !== at)); stage.stars.length > 0;) {
      const distances = stage.shining.map((star) => chart.distance(at, star));
      const least = Math.min(...distances);
      pixels += least;
      at = stage.shining[distances.indexOf(least)];
      stage = chart.stageOf(stage.stars.filter((star) => star !== at));
    }
    return pixels;
  }

  return (ship: Point, stage: Stage) => {
    if (stage.stars.length === 0) return 0;
    if (!onward.has(stage)) onward.set(stage, stage.shining.map((star) => tourFrom(star, stage)));
    const tours = onward.get(stage)!;
    return Math.min(...stage.shining.map((star, at) => chart.distance(ship, star) + tours[at]));
  };
}

function search(chart: Chart, style: Style, ship: Point): Attempt | undefined {
  const { stars, rate } = chart.layout;
  const first: Attempt = { ship, ticks: 0, stage: chart.stageOf(stars), cost: 0, move: IDLE };
  // The clock starts with the first move, so that cannot be rest.
  let attempts = searchOn(chart, { ...style, moves: compass(TOP_SPEED) }, [first]);
  let fewest = stars.length;
  let lastStarAt = 0;
  while (attempts.length > 0 && attempts[0].ticks <= TRY_TICKS) {
    const cleared = attempts.filter(({ stage }) => stage.stars.length === 0);
    if (cleared.length > 0) return cleared.sort((a, b) => a.ticks - b.ticks)[0];
    const [{ ticks, stage }] = attempts;
    if (stage.stars.length < fewest) [fewest, lastStarAt] = [stage.stars.length, ticks];
    if (ticks - lastStarAt > PATIENCE_ROUNDS * ROUND / rate) break;
    attempts = searchOn(chart, style, attempts);
  }
  return undefined;
}

export function solve(course: Course): Track | undefined {
  const moves = [IDLE, ...compass(TOP_SPEED)];
  const start = cellCentre(placedOn(course, START)[0]);
  for (const { margin, slackTicks } of CAUTIONS) {
    const chart = chartOf(layoutOf(course), slackTicks);
    const worry = (room: number): number => room < margin ? Infinity : 0;
    const style = { moves, width: WIDTH, changeCost: 1, worry, remaining: nearestFirst(chart) };
    const [found] = MOVE_TICKS.flatMap((moveTicks) =>
      search(chart, { ...style, moveTicks }, start) ?? []
    )
      .sort((a, b) => a.ticks - b.ticks);
    if (!found) continue;
    const track: Track = [];
    for (const { move, ticks, before } of stepsTo(found)) {
      append(track, move, ticks - before!.ticks);
    }
    return track;
  }
  return undefined;
}
