/** Teaches a course in play: by an arrow where a turn is due, and by a line on each new piece. */

import type { Tip } from "../../../../stage/cartridge.ts";
import { DIRECTIONS, type Words } from "../../../../stage/commands.ts";
import { pieceOf } from "../../../../engine/course/kit.ts";
import { kit } from "../../course/kit.ts";
import { CURRENTS } from "../../course/letters.ts";
import { tileHazard } from "../../course/rules.ts";
import type { State } from "../../course/state.ts";
import { type Cell, choices, destination, type Heading } from "../../rules/board.ts";
import { foodAt } from "../../rules/food.ts";
import { covers } from "../../rules/movement.ts";
import { say } from "./words.ts";

/** A turn is called so many cells ahead, which is about the time that a newcomer needs to answer. */
const CALL_CELLS = 2;

/** For so many moves the tip is about the course's pieces, and then twice as long about the dash. */
const READING_MOVES = 14;

/** Those that need a word, latest in the Tour first. */
const TAUGHT = ["crab", "plank", "blue-fruit", "gate", "portal", "current"];

/** The cells that the head would pass on a straight line, up to the first hazard or current. */
function clearRun(state: State, from: Cell, heading: Heading): Cell[] {
  const { board, tiles, snakes: [snake] } = state;
  const cells: Cell[] = [];
  for (let cell = from; cells.length < board.side && !CURRENTS.includes(tiles[cell]);) {
    cell = destination(board, cell, heading);
    if (tileHazard(tiles[cell], heading) || covers(snake, cell)) break;
    cells.push(cell);
  }
  return cells;
}

/** The way to turn before a crash just ahead: toward fruit, or else where there is more room. */
function wayOut(state: State): Heading | undefined {
  const [{ trail: [head], heading, turns }] = state.snakes;
  const run = clearRun(state, head, heading);
  const last = run.at(-1) ?? head;
  if (turns.length > 0 || run.length > CALL_CELLS || CURRENTS.includes(state.tiles[last])) return;
  const [, ...sides] = choices(heading);
  const worths = sides.map((side) =>
    clearRun(state, last, side).reduce((sum, cell) => sum + (foodAt(state, cell) ? 100 : 1), 0)
  );
  return Math.max(...worths) > 0 ? sides[worths.indexOf(Math.max(...worths))] : undefined;
}

export function coach(state: State, words: Words, novice: boolean): Tip | undefined {
  const [{ heading, moves }] = state.snakes;
  if (state.ticks === 0) {
    const direction = DIRECTIONS[heading];
    return { text: say.startTip({ go: words.go(direction) }), direction };
  }
  if (!novice || state.ending) return undefined;
  const way = wayOut(state);
  if (way !== undefined) {
    return { text: say.turnTip({ go: words.go(DIRECTIONS[way]) }), direction: DIRECTIONS[way] };
  }
  if (moves < READING_MOVES) {
    const present = new Set([...new Set(state.tiles)].map((letter) => pieceOf(kit, letter)?.id));
    const piece = TAUGHT.find((id) => present.has(id));
    return piece ? { text: say.pieceTip({ piece }) } : undefined;
  }
  if (moves >= 3 * READING_MOVES || state.dashing) return undefined;
  return {
    text: words.device === "touch" ? say.tapTip() : say.holdTip({ hold: words.act("hold") }),
  };
}
