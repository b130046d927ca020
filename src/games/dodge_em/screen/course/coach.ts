/** Tells a newcomer to courses what to press, and what the piece ahead asks for. */

import type { Tip } from "../../../../stage/cartridge.ts";
import { DIRECTIONS, type Words } from "../../../../stage/commands.ts";
import { LETTER, stretchOf } from "../../course/grid.ts";
import { forwardPress } from "../../course/rules.ts";
import { boxOf, cellsAhead, letterAt, reachable, type State } from "../../course/state.ts";
import { nextTurn, pendingShift, possibleShift } from "../../rules/car.ts";
import { pressFor } from "../../rules/input.ts";
import { say } from "./words.ts";

/** It names a turn only toward a stretch that has gifts and no cone, and only with no blue cars. */
function turnTip(state: State, words: Words): Tip | undefined {
  const { player, player: { roadway } } = state;
  const side = nextTurn(player);
  function pays(shift: number): boolean {
    const to = roadway + possibleShift(player, shift);
    if (to !== roadway + shift || reachable(state, side, roadway, to) !== to) return false;
    const cells = stretchOf(side, to);
    return cells.some((cell) => state.boxes[boxOf(cell)] === 1) &&
      cells.every((cell) => letterAt(state, cell) !== LETTER.cone);
  }
  const pending = pendingShift(player);
  const shift = state.opponents.length === 0 ? [pending, 1, -1, 2, -2].find(pays) : undefined;
  if (shift === undefined || shift === pending) return undefined;
  const direction = DIRECTIONS[pressFor(side, shift - pending) - 1];
  return { text: say.forGifts({ go: words.go(direction) }), direction };
}

/** See `Screen.coach`. */
export function coach(state: State, words: Words, novice: boolean): Tip | undefined {
  const { player, ticks } = state;
  if (ticks === 0) {
    const direction = DIRECTIONS[forwardPress(player) - 1];
    return { text: say.toStart({ go: words.go(direction) }), direction };
  }
  if (state.ending) return undefined;
  const letters = cellsAhead(state).map((cell) => letterAt(state, cell)).join("");
  // Ramps come long after a player's first games, and missing one ends the try.
  if (!player.fast && letters.includes(LETTER.ramp + LETTER.cone)) return { text: say.jumpAhead() };
  if (!novice) return undefined;
  if (player.fast && letters.includes(LETTER.oil)) return { text: say.oilAhead() };
  const speedUp = !player.fast && !letters.includes(LETTER.oil) && state.spinTicks === 0 &&
    pendingShift(player) === 0;
  return turnTip(state, words) ??
    (speedUp ? { text: say.toSpeedUp({ act: words.act("hold") }) } : undefined);
}
