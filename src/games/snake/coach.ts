/** Teaches each control and rule in play, when the snake is about to meet it. */

import type { Tip } from "../../stage/cartridge.ts";
import { DIRECTIONS, type Words } from "../../stage/commands.ts";
import { isNearLimit, LAST_MOVES } from "./readout.ts";
import { ahead, NOWHERE, SIDE } from "./rules/board.ts";
import {
  BONUS_FACTOR,
  BONUS_FOODS,
  PASS_LENGTH,
  passes,
  STATE_MOVES,
} from "./rules/entertainment.ts";
import { hasStarted } from "./rules/mode.ts";
import { shieldIsReady } from "./rules/shield.ts";
import type { State } from "./rules/state.ts";
import { skinOf } from "./snake_sprites.ts";

/** Far enough to read a tip, and near enough that a shield raised at once lasts. */
const SIGHT_CELLS = 7;

/** How long a tip about the start, or about a new state, stays. */
const READING_MOVES = 25;

/** After so many moves a player has shown that they can steer. */
const LESSON_MOVES = 150;

/** The first thing straight ahead of a lone snake, within sight. */
function inSight({ board, snakes: [snake] }: State): "wall" | "obstacle" | "portal" | undefined {
  for (let steps = 1; steps <= SIGHT_CELLS; steps++) {
    const cell = ahead(snake.trail[0], snake.heading, steps);
    if (cell === NOWHERE) return "wall";
    if (board.obstacles.includes(cell)) return "obstacle";
    if (board.portals.includes(cell)) return "portal";
  }
  return undefined;
}

/** Points to the side with more room. */
function turnAway({ snakes: [{ trail, heading }] }: State, words: Words): Tip {
  const right = (heading + 1) % 4;
  const roomy = ahead(trail[0], right, SIDE / 2) !== NOWHERE;
  const direction = DIRECTIONS[roomy ? right : (right + 2) % 4];
  return { text: `Wall ahead! ${words.go(direction)} to turn`, direction };
}

/** For the one-player modes with walls. `opening` says what to do with the food. */
export function classicCoach(opening: string) {
  return (state: State, words: Words, novice: boolean): Tip | undefined => {
    const [snake] = state.snakes;
    if (!hasStarted(state)) return { text: `${words.steer} to start` };
    if (!novice || state.ending) return undefined;
    const sight = inSight(state);
    if (snake.shield > 0) return { text: "Shield up! But walls still hurt" };
    if (sight === "obstacle" && shieldIsReady(snake)) {
      return { text: `Obstacle! ${words.act("press")} for the shield` };
    }
    if (snake.moves > LESSON_MOVES) return undefined;
    if (sight === "wall") return turnAway(state, words);
    if (sight === "portal") return { text: "Enter a ring to jump to its twin" };
    if (snake.boost > 0) return { text: "Food on a diamond speeds you up" };
    return snake.moves < READING_MOVES ? { text: opening } : undefined;
  };
}

export function duelCoach(
  state: State,
  words: Words,
  novice: boolean,
  seat: number,
): Tip | undefined {
  const [snake, rival] = [state.snakes[seat], state.snakes[1 - seat]];
  const { name, mark } = skinOf(state, snake);
  if (!snake.ready) return { text: `You are ${name} (${mark}). ${words.steer} to start` };
  if (!rival.ready) return { text: `Ready! Waiting for ${skinOf(state, rival).name}` };
  const early = novice && !state.ending && snake.moves < READING_MOVES;
  return early ? { text: "Eat the most #, and don't crash" } : undefined;
}

export function entertainmentCoach(state: State, words: Words, novice: boolean): Tip | undefined {
  const { round, snakes: [snake] } = state;
  const tip = (text: string): Tip => ({ text });
  if (!hasStarted(state)) return tip(`${words.steer} to start`);
  if (!novice || state.ending || round.number > 1) return undefined;
  if (isNearLimit(state)) return tip("Steer clear of the food for now");
  if (round.moves < READING_MOVES) {
    return tip(
      round.penalty
        ? "Now eat the numbers to shrink"
        : `Eat # to reach ${PASS_LENGTH}. You can't crash`,
    );
  }
  if (!passes(round.penalty, snake.length)) {
    if (snake.boost > 0) return tip("Now only 1 move in 4 counts");
    if (STATE_MOVES - round.moves <= 2 * LAST_MOVES) {
      return tip(`${words.act("press")} to go faster and gain moves`);
    }
    return tip(
      round.penalty ? "Low numbers cost the fewest points" : "Star 5 points, disc 3, diamond 2",
    );
  }
  if (!round.penalty) return tip("Long enough! Next you must shrink");
  const wanted = BONUS_FOODS - round.shed;
  const inReach = wanted > 0 && wanted < snake.length;
  return tip(
    inReach
      ? `Safe! ${wanted} more for a ${BONUS_FACTOR}× bonus`
      : "Short enough! Avoid the numbers",
  );
}
