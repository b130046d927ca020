/** Puts pieces along a generated course's route, each with its image across the board. */

import { EMPTY } from "../../../../engine/course/course.ts";
import { pick, type Random } from "../../../../engine/random.ts";
import { ahead, type Cell, cellAt, distance, HEADINGS } from "../../rules/board.ts";
import { along, crabAt, isWithin, type Position } from "../crabs.ts";
import { BLOCK, BLUE_FRUIT, CRABS, CURRENTS, FRUIT, GATES, KEYS, PLANK } from "../letters.ts";
import { allCells, imageOf, offsetsOf, shuffled } from "./hedges.ts";
import type { Draft } from "./route.ts";

/** A shorter walk would leave a crab in the way for most of the time. */
const LEAST_CRAB_STEPS = 4;

/** The route keeps so many cells from every crab. */
const CRAB_ROOM_CELLS = 1;

const count = ({ tiles }: Draft, letters: string): number =>
  tiles.filter((tile) => letters.includes(tile)).length;

/**
 * Fills groups of cells and their images, up to so many cells. A group is left out unless all of it
 * is empty and on the route.
 */
function fill(
  draft: Draft,
  groups: readonly Cell[][],
  most: number,
  letter: (cell: Cell) => string,
): void {
  for (const group of groups) {
    const cells = [...new Set([...group, ...group.map((cell) => imageOf(draft, cell))])];
    const free = cells.every((cell) =>
      draft.tiles[cell] === EMPTY && draft.route.some((stop) => stop.cell === cell)
    );
    if (!free || cells.length > most) continue;
    for (const cell of cells) draft.tiles[cell] = letter(cell);
    most -= cells.length;
  }
}

/** First in each U-turn, so that little of the route can be skipped; then along the hedges. */
export function addFruit(random: Random, draft: Draft, blue: number): void {
  const { tiles, route } = draft;
  const inTurns = route.filter((_, at) =>
    at >= 2 && route[at + 1]?.heading === (route[at - 2].heading + 2) % 4
  );
  const byPosts = route.filter(({ cell, heading }, at) =>
    offsetsOf(draft, cell).includes(0) && route[at - 2]?.heading === heading &&
    route[at + 1]?.heading === heading
  );
  const cells = [...inTurns, ...shuffled(random, byPosts)].map(({ cell }) => cell);
  const beforeStraight = route.filter(({ cell, heading }, at) =>
    cells.includes(cell) && at > 8 && route[at + 3]?.heading === heading &&
    route[at + 1].heading === heading
  );
  fill(draft, beforeStraight.map(({ cell }) => [cell]), blue, () => BLUE_FRUIT);
  fill(draft, cells.map((cell) => [cell]), 24, () => FRUIT);
  // Near the start a cell's image may be taken. The far end of the route still needs its fruit.
  const last = route.filter(({ cell }) => cells.includes(cell) && tiles[cell] === EMPTY).at(-1);
  if (last && count(draft, FRUIT) < 24) tiles[last.cell] = FRUIT;
}

/** As far from its gate as the first lap goes. */
export function addKey(draft: Draft): void {
  const { tiles, route } = draft;
  const at = route.findIndex(({ cell }) => GATES.includes(tiles[cell]));
  const gate = route[at].cell;
  const cell = route.slice(0, at).map(({ cell }) => cell).filter((cell) => tiles[cell] === EMPTY)
    .reduce((a, b) => distance(draft, b, gate) > distance(draft, a, gate) ? b : a);
  tiles[cell] = KEYS[GATES.indexOf(tiles[gate])];
}

/** The three cells of lane beside each stretch of hedge. */
function straightsOf(draft: Draft): Cell[][] {
  return draft.route.filter(({ cell }) => offsetsOf(draft, cell).includes(2))
    .map(({ cell, heading }) => [-1, 0, 1].map((steps) => ahead(draft, cell, heading, steps)));
}

export function addCurrents(random: Random, draft: Draft): void {
  const flow = (cell: Cell): string =>
    CURRENTS[draft.route.find((stop) => stop.cell === cell)!.heading];
  fill(draft, shuffled(random, straightsOf(draft)), 2 * draft.side, flow);
}

export function addPlanks(random: Random, draft: Draft): void {
  fill(draft, shuffled(random, straightsOf(draft)), 2 * draft.side, () => PLANK);
}

/** Blocks in the gaps where four lanes' corners meet. */
export function addPillars(draft: Draft): void {
  for (const cell of allCells(draft)) {
    const isCrossing = offsetsOf(draft, cell).every((offset) => offset === 2);
    if (isCrossing && draft.tiles[cell] === EMPTY) draft.tiles[cell] = BLOCK;
  }
}

/** Pairs of crabs that cross the route, and miss a head that is at these places, one for each tick. */
export function addCrabs(
  random: Random,
  draft: Draft,
  most: number,
  heads: readonly Position[],
): void {
  const tiles = draft.tiles.join("");
  const lane = new Set(draft.route.map(({ cell }) => cell));
  const walked = new Set<Cell>();

  /** The cells that such a crab would walk, or none if it will not do. */
  function walkOf(cell: Cell, letter: string): Cell[] {
    const crab = crabAt(draft, tiles, cell, letter);
    const cells = Array.from({ length: crab.steps + 1 }, (_, steps) => along(crab, steps))
      .map(({ x, y }) => cellAt(draft, x, y));
    const fits = draft.tiles[cell] === EMPTY && crab.steps >= LEAST_CRAB_STEPS &&
      cells.some((other) => lane.has(other)) && !cells.every((other) => walked.has(other)) &&
      !heads.some((head, at) => isWithin(crab, at + 1, head, CRAB_ROOM_CELLS));
    return fits ? cells : [];
  }

  for (const cell of shuffled(random, allCells(draft).filter((cell) => !lane.has(cell)))) {
    if (count(draft, CRABS) + 2 > most) return;
    const way = pick(random, HEADINGS);
    const image = imageOf(draft, cell);
    const imageWay = HEADINGS.find((other) =>
      ahead(draft, image, other) === imageOf(draft, ahead(draft, cell, way))
    );
    if (imageWay === undefined || offsetsOf(draft, cell)[way % 2] !== 2) continue;
    const [one, other] = [walkOf(cell, CRABS[way]), walkOf(image, CRABS[imageWay])];
    if (one.length === 0 || other.length === 0 || image === cell) continue;
    [draft.tiles[cell], draft.tiles[image]] = [CRABS[way], CRABS[imageWay]];
    for (const walk of [...one, ...other]) walked.add(walk);
  }
}
