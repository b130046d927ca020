/** Teaches the turns and double speed in play, each when it is needed. */

import type { Tip } from "../../stage/cartridge.ts";
import { DIRECTIONS, type Words } from "../../stage/commands.ts";
import { type Advice, startingAdvice, turnAdvice } from "./advice.ts";
import { startingPress } from "./forecast.ts";
import type { Arena } from "./rules/arena.ts";
import { nextTurn, possibleShift } from "./rules/car.ts";
import { pressFor } from "./rules/input.ts";
import { arenasPlayed, brownSeat, isWaiting, type State } from "./rules/match.ts";

/** Double speed is mentioned between these times into a level, once the turns have been met. */
const SPEED_LESSON_TICKS = [600, 900];

/** In `versus` a novice's tip stays on show this long after the start. */
const ROLE_TICKS = 150;

/** Looking ahead is too dear for every frame, and its answer changes only with the key. */
function remembered<Answer>(work: (arena: Arena) => Answer): (arena: Arena) => Answer {
  let last: { arena: Arena; key: string; answer: Answer } | undefined;
  return (arena) => {
    const { player } = arena;
    const key = [nextTurn(player), player.roadway, player.pending, player.fast, arena.ticks >> 6]
      .join();
    if (last?.arena !== arena || last.key !== key) last = { arena, key, answer: work(arena) };
    return last.answer;
  };
}

const atStart = remembered(startingAdvice);
const atTurn = remembered<Advice | undefined>(turnAdvice);

function tip(words: Words, press: number, rest: string): Tip {
  const direction = DIRECTIONS[press - 1];
  return { text: `${words.go(direction)} ${rest}`, direction };
}

function startingTip(arena: Arena, words: Words): Tip {
  const shift = atStart(arena);
  return tip(words, startingPress(shift), shift === 2 ? "twice, quickly, to start" : "to start");
}

function turnTip(arena: Arena, words: Words): Tip | undefined {
  const advice = atTurn(arena);
  if (!advice) return undefined;
  const { player } = arena;
  const pending = possibleShift(player, player.pending);
  const missing = advice.shift - pending;
  const times = Math.abs(missing) > 1 ? "twice " : missing * pending > 0 ? "again " : "now ";
  const aim = advice.urgent ? "to dodge the blue car" : "for more gifts";
  return tip(words, pressFor(nextTurn(player), missing), times + aim);
}

function speedTip({ player, ticks }: Arena, words: Words): Tip | undefined {
  const [from, until] = SPEED_LESSON_TICKS;
  if (player.fast) return words.device === "touch" ? { text: "Tap to slow down" } : undefined;
  if (ticks < from || ticks >= until) return undefined;
  return { text: `${words.act("hold")} for double speed` };
}

/** One player: the right press at every start, and for a novice at every turn of level 1. */
export function coachSolo(state: State, words: Words, novice: boolean): Tip | undefined {
  const { arena } = state;
  if (state.breakTicks > 0 || arena.result !== "open") return undefined;
  if (isWaiting(state)) return startingTip(arena, words);
  if (!novice || state.clears > 0) return undefined;
  return turnTip(arena, words) ?? speedTip(arena, words);
}

/** Two players on one phone sit at its two ends, where "down" means opposite things. */
function fromAnySide(words: Words): Words {
  return { ...words, go: (way) => `${words.steer} ${way === "down" ? "inward" : "ahead"}` };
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
    if (!brown) return { text: "Get ready to ram the brown car!" };
    return startingTip(arena, words.device === "touch" ? fromAnySide(words) : words);
  }
  if (!novice || arenasPlayed(state) > 1) return undefined;
  return { text: `${words.steer} to ${brown ? "dodge" : "chase"} at the gaps` };
}
