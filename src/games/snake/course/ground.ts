/** What follows from a course's drawing: its board, and where the snake lies at the start. */

import { type Course, EMPTY } from "../../../engine/course/course.ts";
import { ahead, type Board, type Cell, choices, type Heading, NOWHERE } from "../rules/board.ts";
import { PORTALS, START } from "./letters.ts";

/** One letter for each cell. */
export function tilesOf({ rows }: Course): string {
  return rows.join("");
}

/** The cells that have one of these letters, in reading order. */
export function cellsWith(tiles: string, letters: string): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    if (letters.includes(tiles[cell])) cells.push(cell);
  }
  return cells;
}

/** It lists no obstacles: on a course, the tiles say what is in the way. */
export function boardOf(course: Course): Board {
  const portals = [...PORTALS].flatMap((letter) => {
    const [one = NOWHERE, twin = NOWHERE] = cellsWith(tilesOf(course), letter);
    return [one, twin];
  });
  return { side: course.rows.length, wraps: false, obstacles: [], portals };
}

/**
 * The snake whose head is drawn at this cell, head first. Its neck is right behind its head, and
 * the rest lies on empty cells, straight on where it can. Without room it is shorter than it should be.
 */
export function bodyFrom(course: Course, head: Cell): Cell[] {
  const tiles = tilesOf(course);
  const grid = { side: course.rows.length };
  const body = [head];
  let ways: Heading[] = [(START.indexOf(tiles[head]) + 2) % 4];
  while (body.length < course.options[0]) {
    const cells = ways.map((way) => ahead(grid, body[body.length - 1], way));
    const open = cells.findIndex((cell) => tiles[cell] === EMPTY && !body.includes(cell));
    if (open < 0) break;
    body.push(cells[open]);
    ways = choices(ways[open]);
  }
  return body;
}
