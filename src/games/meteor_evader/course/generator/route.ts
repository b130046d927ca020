/** Flies a course from star to star by the shortest way, and waits wherever that way is not clear. */

import type { Cell } from "../../../../engine/course/course.ts";
import type { Input } from "../../../../engine/rules.ts";
import type { Point } from "../../rules/field.ts";
import { moveInput, TOP_SPEED } from "../../rules/input.ts";
import { driftAt, flown, reaches, shining } from "../flight.ts";
import { apart, cellAt, cellCentre, CELLS, distancesFrom, indexOf, neighbours } from "../grid.ts";
import { clearance, type Hazard, hazardsAround, rocksNear, ROUND } from "../hazards.ts";
import type { Layout, Star } from "../layout.ts";

/** The route keeps this clear of everything, and this long from a shut gate. */
const MARGIN_PIXELS = 8;
const SLACK_TICKS = 4;

/** Nothing that moves ever comes this near to a ship in a calm cell. */
const CALM_PIXELS = 20;

/** Waits are a multiple of this. */
const WAIT_TICKS = 4;

/**
 * A route's time is the ace medal, so it may take only this many times as long as straight lines
 * from star to star. One that waits or goes round more is easy to beat, except that all wait at gates.
 */
const MOST_DELAY = 1.3;
const MOST_DELAY_WITH_GATES = 1.5;

/** A flight so far, or a stretch of it. */
interface Progress {
  readonly ship: Point;
  readonly ticks: number;
  readonly stars: readonly Star[];
  readonly moves: readonly Input[];
}

/** What a course's moving pieces do. It is the same wherever its stars are. */
export interface Traffic {
  /** By tick, for one round. */
  readonly hazards: readonly (readonly Hazard[])[];
  /** By `indexOf`. */
  readonly calm: readonly boolean[];
  /** Likewise: what is solid, or so close among moons that the route goes round. */
  readonly avoided: readonly boolean[];
}

export function trafficOf(layout: Layout): Traffic {
  const hazards = Array.from(
    { length: ROUND / layout.rate },
    (_, tick) => hazardsAround(layout, tick, SLACK_TICKS),
  );
  const swept = hazards.filter((_, tick) => tick % WAIT_TICKS === 0).flat();
  const calm = CELLS.map((cell) =>
    !layout.solid[indexOf(cell)] && clearance(cellCentre(cell), swept) >= CALM_PIXELS
  );
  const avoided = CELLS.map((cell) =>
    layout.solid[indexOf(cell)] ||
    layout.orbits.some((orbit) => apart(cell, cellAt(orbit)) <= (orbit.arm ? 1 : 2))
  );
  return { hazards, calm, avoided };
}

/** The cells from the ship's toward a star's, as far as the first calm one. */
function stretchOf({ calm, avoided }: Traffic, from: Cell, distances: number[]): Cell[] {
  const rank = (cell: Cell): number => 2 * distances[indexOf(cell)] + Number(!calm[indexOf(cell)]);
  const cells: Cell[] = [];
  let at = from;
  do {
    at = neighbours(avoided, at).reduce((best, cell) => rank(cell) < rank(best) ? cell : best, at);
    cells.push(at);
  } while (!calm[indexOf(at)] && distances[indexOf(at)] > 0);
  return cells;
}

/** Hovers for a while, and then flies through the cells. Nothing, if that comes too near a hazard. */
function fly(
  layout: Layout,
  { hazards, calm }: Traffic,
  from: Progress,
  wait: number,
  cells: readonly Cell[],
): Progress | undefined {
  let { ship, ticks, stars } = from;
  const moves: Input[] = [];
  const within = (pixels: number): number => Math.max(-TOP_SPEED, Math.min(TOP_SPEED, pixels));
  for (let next = 0; next < cells.length && stars.length > 0;) {
    const hovers = moves.length < wait;
    const goal = hovers ? from.ship : cellCentre(cells[next]);
    const drift = driftAt(layout, ship);
    const [dx, dy] = [within(goal.x - ship.x - drift.x), within(goal.y - ship.y - drift.y)];
    // The clock starts with the first move.
    if (ticks === 0 && dx === 0 && dy === 0) return undefined;
    moves.push(moveInput(dx, dy));
    ship = flown(layout, ship, dx, dy);
    const near = [...hazards[++ticks % hazards.length], ...rocksNear(layout, ship)];
    if (clearance(ship, near) < MARGIN_PIXELS) return undefined;
    const taken = shining(stars).filter((star) => reaches(ship, star));
    stars = stars.filter((star) => !taken.includes(star));
    if (taken.length > 0 && calm[indexOf(cellAt(ship))]) break;
    if (!hovers && ship.x === goal.x && ship.y === goal.y) next++;
  }
  return { ship, ticks, stars, moves };
}

/** The moves that clear the course, if this plain way of flying does so briskly. */
export function layRoute(layout: Layout, traffic: Traffic, start: Cell): Input[] | undefined {
  const fields = new Map(
    layout.stars.map((star) => [star, distancesFrom(traffic.avoided, cellAt(star))]),
  );
  const moves: Input[] = [];
  let progress: Progress = { ship: cellCentre(start), ticks: 0, stars: layout.stars, moves };
  let [lastStop, straightTicks] = [progress.ship, 0];
  while (progress.stars.length > 0) {
    const cell = cellAt(progress.ship);
    const nearest = shining(progress.stars).map((star) => fields.get(star)!)
      .reduce((best, field) => field[indexOf(cell)] < best[indexOf(cell)] ? field : best);
    if (nearest[indexOf(cell)] === Infinity) return undefined;
    const cells = stretchOf(traffic, cell, nearest);
    let stretch: Progress | undefined;
    for (let wait = 0; !stretch && wait < traffic.hazards.length; wait += WAIT_TICKS) {
      stretch = fly(layout, traffic, progress, wait, cells);
    }
    if (!stretch) return undefined;
    moves.push(...stretch.moves);
    if (stretch.stars.length < progress.stars.length) {
      const { x, y } = stretch.ship;
      straightTicks += Math.max(Math.abs(x - lastStop.x), Math.abs(y - lastStop.y)) / TOP_SPEED;
      lastStop = stretch.ship;
    }
    progress = stretch;
  }
  const mostDelay = layout.gates.length > 0 ? MOST_DELAY_WITH_GATES : MOST_DELAY;
  return moves.length <= mostDelay * straightTicks ? moves : undefined;
}
