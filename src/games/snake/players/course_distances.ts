/** How many moves a course still needs, as a guess that guides the solver. */

import { EMPTY } from "../../../engine/course/course.ts";
import { cellsWith } from "../course/ground.ts";
import { BLUE_FRUIT, CURRENTS, FRUIT, GATES, KEYS } from "../course/letters.ts";
import { tileHazard } from "../course/rules.ts";
import type { State } from "../course/state.ts";
import { type Board, type Cell, destination, HEADINGS } from "../rules/board.ts";

const FAR = 1000;

/** The moves from one cell to each cell, or `FAR`. It minds neither the snake nor the crabs. */
function movesFrom(board: Board, tiles: string, from: Cell): Int16Array {
  const moves = new Int16Array(tiles.length).fill(FAR);
  moves[from] = 0;
  const queue = [from];
  for (const cell of queue) {
    const flow = CURRENTS.indexOf(tiles[cell]);
    for (const heading of flow < 0 ? HEADINGS : [flow]) {
      const next = destination(board, cell, heading);
      if (moves[next] !== FAR || tileHazard(tiles[next], heading)) continue;
      moves[next] = moves[cell] + 1;
      queue.push(next);
    }
  }
  return moves;
}

function withGatesOpen(tiles: string): string {
  return tiles.replace(new RegExp(`[${GATES}]`, "g"), EMPTY);
}

/** Whether a fruit is out of the head's reach, even with every key that is within it. */
export function isCutOff({ board, tiles, foods, snakes: [snake] }: State): boolean {
  for (;;) {
    const moves = movesFrom(board, tiles, snake.trail[0]);
    if (foods.every(({ cell }) => moves[cell] < FAR)) return false;
    const key = cellsWith(tiles, KEYS).find((cell) => moves[cell] < FAR);
    if (key === undefined) return true;
    tiles = tiles.replaceAll(GATES[KEYS.indexOf(tiles[key])], EMPTY).replaceAll(tiles[key], EMPTY);
  }
}

/** The length of the shortest tree that joins the cells. No tour of them is shorter. */
function treeLength(cells: readonly Cell[], between: (a: Cell, b: Cell) => number): number {
  const outside = new Map(cells.slice(1).map((cell) => [cell, between(cells[0], cell)]));
  let length = 0;
  while (outside.size > 0) {
    const [nearest, moves] = [...outside].reduce((a, b) => b[1] < a[1] ? b : a);
    outside.delete(nearest);
    length += moves;
    for (const [cell, far] of outside) outside.set(cell, Math.min(far, between(nearest, cell)));
  }
  return length;
}

/** The guess for any later state of this try: the way to the nearest fruit or key, and on to all. */
export function guesser(first: State): (state: State) => number {
  const { board } = first;
  const wanted = cellsWith(first.tiles, FRUIT + BLUE_FRUIT + KEYS);
  const open = withGatesOpen(first.tiles);
  const fromWanted = new Map(wanted.map((cell) => [cell, movesFrom(board, open, cell)]));
  const between = (a: Cell, b: Cell): number =>
    Math.min(fromWanted.get(a)![b], fromWanted.get(b)![a]);
  const trees = new Map<number, number>();
  const fromHead = new Map<number, Int16Array>();

  return ({ tiles, opened, snakes: [{ trail: [head] }] }) => {
    const place = opened.reduce((sum, tick) => 2 * sum + Number(tick > 0), head);
    if (!fromHead.has(place)) {
      const gated = [...first.tiles].map((tile) => opened[GATES.indexOf(tile)] ? EMPTY : tile);
      fromHead.set(place, movesFrom(board, gated.join(""), head));
    }
    const moves = fromHead.get(place)!;
    let nearest = FAR;
    // The limits allow 30 fruits and keys, so one number holds a bit for each.
    let left = 0;
    wanted.forEach((cell, at) => {
      if (tiles[cell] === EMPTY) return;
      left |= 1 << at;
      nearest = Math.min(nearest, moves[cell]);
    });
    if (!trees.has(left)) {
      trees.set(left, treeLength(wanted.filter((cell) => tiles[cell] !== EMPTY), between));
    }
    return nearest + trees.get(left)!;
  };
}
