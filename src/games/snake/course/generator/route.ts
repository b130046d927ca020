/** Lays a generated course's route: one lap of each hedge, with a portal or a gate between two. */

import { EMPTY } from "../../../../engine/course/course.ts";
import { below, pick, type Random } from "../../../../engine/random.ts";
import { ahead, type Cell, type Heading, HEADINGS } from "../../rules/board.ts";
import { BLOCK, GATES, PORTALS, START } from "../letters.ts";
import {
  allCells,
  growHedges,
  headingTo,
  imageOf,
  laneRound,
  offsetsOf,
  type Plan,
  touches,
} from "./hedges.ts";

/** How the snake gets from one half of the board to the other, if there are two. */
export type Link = "none" | "portal" | "gate";

/** The snake starts so far along its first lane, which leaves room for its body. */
const START_CELLS = 4;

/** A cell of the route, and the heading on which the snake leaves it. */
export interface Stop {
  readonly cell: Cell;
  readonly heading: Heading;
}

/** A course in the making. */
export interface Draft extends Plan {
  readonly tiles: string[];
  /** From the start. */
  readonly route: readonly Stop[];
}

/** The lane from one of its cells all the way round, in either direction, as far as that cell again. */
function lapFrom(plan: Plan, lane: readonly Cell[], from: Cell, backward: boolean): Stop[] {
  const cells = backward ? [...lane].reverse() : lane;
  const at = cells.indexOf(from);
  const lap = [...cells.slice(at), ...cells.slice(0, at + 1)];
  return lane.map((_, step) => ({
    cell: lap[step],
    heading: headingTo(plan, lap[step], lap[step + 1]),
  }));
}

/** Whether a lane's cell is half way between two posts, where the lane never bends. */
function isMidway(plan: Plan, cell: Cell): boolean {
  return offsetsOf(plan, cell).includes(2);
}

function throughPortal(random: Random, plan: Plan, tiles: string[], lanes: Cell[][]): Stop[] {
  const entry = pick(random, lanes[0].filter((cell) => isMidway(plan, cell)));
  const exit = imageOf(plan, entry);
  tiles[entry] = tiles[exit] = pick(random, [...PORTALS]);
  const first = lapFrom(plan, lanes[0], entry, below(random, 2) === 0);
  const second = [false, true].map((backward) => lapFrom(plan, lanes[1], exit, backward))
    .find(([{ heading }]) => heading === first[0].heading)!;
  return [...first.slice(START_CELLS), ...second.slice(1)];
}

function throughGate(random: Random, plan: Plan, tiles: string[], lanes: Cell[][]): Stop[] {
  const doors = lanes[0].filter((cell) => offsetsOf(plan, cell).includes(0)).flatMap((cell) =>
    HEADINGS.filter((heading) => lanes[1].includes(ahead(plan, cell, heading, 2)))
      .filter((heading) => tiles[ahead(plan, cell, heading)] === BLOCK)
      .map((heading) => ({ cell, heading }))
  );
  const { cell, heading } = pick(random, doors);
  const gate = ahead(plan, cell, heading);
  tiles[gate] = pick(random, [...GATES]);
  return [
    ...lapFrom(plan, lanes[0], cell, below(random, 2) === 0).slice(START_CELLS),
    { cell, heading },
    { cell: gate, heading },
    ...lapFrom(plan, lanes[1], ahead(plan, gate, heading), below(random, 2) === 0),
  ];
}

export function layRoute(random: Random, plan: Plan, link: Link): Draft {
  const hedges = growHedges(random, plan, link !== "none");
  const lanes = hedges.map((hedge) => laneRound(plan, hedge));
  const tiles: string[] = allCells(plan).map((cell) => {
    const divides = lanes.length > 1 &&
      lanes.every((lane) => lane.some((other) => touches(plan, cell, other)));
    return divides || hedges.some((hedge) => hedge.includes(cell)) ? BLOCK : EMPTY;
  });
  const laid = {
    none: () =>
      lapFrom(plan, lanes[0], pick(random, lanes[0]), below(random, 2) === 0).slice(START_CELLS),
    portal: () => throughPortal(random, plan, tiles, lanes),
    gate: () => throughGate(random, plan, tiles, lanes),
  }[link]();
  // The start needs its neck behind it, and a cell ahead to get going.
  const straight = laid.findIndex(({ heading }, at) =>
    laid[at + 1].heading === heading && laid[at + 2].heading === heading
  );
  const route = laid.slice(straight + 1);
  tiles[route[0].cell] = START[route[0].heading];
  return { ...plan, tiles, route };
}
