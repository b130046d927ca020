/** Teaches the turns and double speed in play, each when it is needed. */

import type { Tip } from "../../../stage/cartridge.ts";
import { DIRECTIONS, type Words } from "../../../stage/commands.ts";
import { type Advice, startingAdvice, turnAdvice } from "../players/forecast/advice.ts";
import { remembered, startingPress } from "../players/forecast/choices.ts";
import type { Arena } from "../rules/arena.ts";
import { nextTurn, pendingShift } from "../rules/car.ts";
import { pressFor } from "../rules/input.ts";
import { arenasPlayed, brownSeat, isWaiting, type State } from "../rules/match.ts";
import { signalsOf } from "../players/forecast/signals.ts";
import { say } from "./words.ts";

/** Double speed is mentioned between these times into a level, once the turns have been met. */
const SPEED_LESSON_TICKS = [600, 900];

/** In `versus` a novice's tip stays on show this long after the start. */
const ROLE_TICKS = 150;

const atStart = remembered(startingAdvice);
const atTurn = remembered<Advice | undefined>(turnAdvice);

function tip(words: Words, press: number, text: (values: { go: string }) => string): Tip {
  const direction = DIRECTIONS[press - 1];
  return { text: text({ go: words.go(direction) }), direction };
}

function startingTip(arena: Arena, words: Words): Tip {
  const shift = atStart(arena);
  return tip(words, startingPress(shift), shift === 2 ? say.twiceToStart : say.toStart);
}

function turnTip(arena: Arena, words: Words): Tip | undefined {
  const advice = atTurn(arena);
  if (!advice) return undefined;
  const { player } = arena;
  const pending = pendingShift(player);
  const missing = advice.shift - pending;
  const press = pressFor(nextTurn(player), missing);
  const times = Math.abs(missing) > 1 ? "twice" : missing * pending > 0 ? "again" : "once";
  return tip(
    words,
    press,
    ({ go }) => advice.urgent ? say.toDodge({ go, times }) : say.forGifts({ go, times }),
  );
}

function speedTip({ player, ticks }: Arena, words: Words): Tip | undefined {
  const [from, until] = SPEED_LESSON_TICKS;
  if (player.fast) {
    return words.device === "touch"
      ? { text: say.toSlowDown({ act: words.act("press") }) }
      : undefined;
  }
  if (ticks < from || ticks >= until) return undefined;
  return { text: say.toSpeedUp({ act: words.act("hold") }) };
}

function warningTip(arena: Arena): Tip | undefined {
  const urgent = signalsOf(arena).meeting?.urgent;
  return urgent ? { text: say.redMeansCrash() } : undefined;
}

/**
 * One player: the right press at every start, and in practice at every turn. A novice, whose run
 * ranks, is told the turns of level 1 only, and after that what the red stretch means.
 */
export function coachSolo(
  state: State,
  words: Words,
  novice: boolean,
  _seat: number,
  practice = false,
): Tip | undefined {
  const { arena } = state;
  if (state.breakTicks > 0 || arena.result !== "open") return undefined;
  if (isWaiting(state)) return startingTip(arena, words);
  if (practice) return turnTip(arena, words);
  if (!novice) return undefined;
  if (state.clears === 0) return turnTip(arena, words) ?? speedTip(arena, words);
  return state.clears === 1 ? warningTip(arena) : undefined;
}

/** Two players: what each car is for. Neither is helped against the other. */
export function coachVersus(
  state: State,
  words: Words,
  novice: boolean,
  seat: number,
): Tip | undefined {
  const { arena } = state;
  if (arena.ticks > ROLE_TICKS || arena.result !== "open") return undefined;
  const brown = brownSeat(state) === seat;
  if (arena.ticks === 0) {
    if (!brown) return { text: say.getReadyToRamBrown() };
    return startingTip(arena, words);
  }
  if (!novice || arenasPlayed(state) > 1) return undefined;
  return { text: say.toChangeLanes({ steer: words.steer }) };
}
