/** Teaches each control and rule in play, when the snake is about to meet it. */

import { TICKS_PER_SECOND } from "../../../engine/ticks.ts";
import type { Screen, Tip } from "../../../stage/cartridge.ts";
import { DIRECTIONS, type Words } from "../../../stage/commands.ts";
import { isNearLimit, LAST_MOVES } from "./readout.ts";
import { ahead, choices, type Heading, NOWHERE } from "../rules/board.ts";
import {
  BONUS_FACTOR,
  BONUS_FOODS,
  PASS_LENGTH,
  passes,
  STATE_MOVES,
} from "../rules/entertainment.ts";
import { FENCE_SECONDS } from "../rules/fence.ts";
import { hasStarted } from "../rules/mode.ts";
import { covers } from "../rules/movement.ts";
import { shieldIsReady } from "../rules/shield.ts";
import type { State } from "../rules/state.ts";
import { skinOf } from "./snake_sprites.ts";
import { say } from "./words.ts";

/** At the starting speed: time to read a tip, and so little that a shield raised at once lasts. */
const SIGHT_TICKS = 60;

/** How long a tip about the start, or about a new state, stays. */
const READING_MOVES = 25;

/** After so many moves a player has shown that they can steer. */
const LESSON_MOVES = 150;

type Thing = "wall" | "obstacle" | "portal" | "body";

/** The first thing that a lone snake would meet on a heading, and in how many moves. */
function lookAlong({ board, snakes: [snake] }: State, heading: Heading): [Thing, moves: number] {
  for (let moves = 1;; moves++) {
    const cell = ahead(board, snake.trail[0], heading, moves);
    if (cell === NOWHERE) return ["wall", moves];
    if (board.obstacles.includes(cell)) return ["obstacle", moves];
    if (board.portals.includes(cell)) return ["portal", moves];
    if (covers(snake, cell, snake.length - moves)) return ["body", moves];
  }
}

/** Points to the side with the longer clear run, unless both are shut. */
function turnAway(state: State, words: Words, warning: string): Tip {
  const [, right, left] = choices(state.snakes[0].heading);
  const clearRun = (heading: Heading): number => {
    const [thing, moves] = lookAlong(state, heading);
    return thing === "portal" ? moves + 1 : moves;
  };
  const best = clearRun(right) >= clearRun(left) ? right : left;
  if (clearRun(best) === 1) return { text: warning };
  const direction = DIRECTIONS[best];
  return { text: say.turnAway({ warning, go: words.go(direction) }), direction };
}

/**
 * For the one-player modes with walls. `opening` says what to do with the food. In practice it
 * calls every danger, however long the run.
 */
export function classicCoach(opening: string): Screen<State>["coach"] {
  return (state, words, novice, _seat, practice) => {
    const [snake] = state.snakes;
    if (!hasStarted(state)) return { text: say.toStart({ steer: words.steer }) };
    if (!novice || state.ending) return undefined;
    const [thing, moves] = lookAlong(state, snake.heading);
    const near = moves <= Math.ceil(SIGHT_TICKS / state.figures.firstMoveTicks);
    const sight = near ? thing : undefined;
    if (sight === "obstacle" && shieldIsReady(snake)) {
      return { text: say.useShield({ act: words.act("press") }) };
    }
    const learning = snake.moves <= LESSON_MOVES;
    if (learning || practice) {
      if (sight === "wall") return turnAway(state, words, say.wallAhead());
      if (sight === "body") return turnAway(state, words, say.mindYourTail());
      if (sight === "obstacle" && snake.shield < moves) {
        return turnAway(state, words, say.blockAhead());
      }
    }
    if (snake.shield > 0) return { text: say.shieldUp() };
    if (!learning) return undefined;
    if (sight === "portal") return { text: say.diveInAndPopOut() };
    if (snake.boost > 0) return { text: say.fruitWithBoltSpeedsYou() };
    return snake.moves < READING_MOVES ? { text: opening } : undefined;
  };
}

export function duelCoach(
  state: State,
  words: Words,
  novice: boolean,
  seat: number,
): Tip | undefined {
  const snake = state.snakes[seat];
  const rival = state.snakes[1 - seat];
  const { name, mark } = skinOf(state, seat);
  if (!snake.ready) return { text: say.youAre({ name, mark, steer: words.steer }) };
  if (!rival.ready) return { text: say.waitingFor({ name: skinOf(state, 1 - seat).name }) };
  if (state.ending) return undefined;
  if (novice && snake.moves < READING_MOVES) return { text: say.eatMostFruitAndDont() };
  const left = Math.ceil(FENCE_SECONDS - state.ticks / TICKS_PER_SECOND);
  return state.board.fenced && left > 0 ? { text: say.fenceOpens({ seconds: left }) } : undefined;
}

export function entertainmentCoach(
  state: State,
  words: Words,
  novice: boolean,
  _seat: number,
  practice?: boolean,
): Tip | undefined {
  const { round, snakes: [snake] } = state;
  const tip = (text: string): Tip => ({ text });
  if (!hasStarted(state)) return tip(say.toStart({ steer: words.steer }));
  if (!novice || state.ending || round.number > 1 && !practice) return undefined;
  if (isNearLimit(state)) return tip(say.steerClearOfFood());
  if (round.moves < READING_MOVES) {
    return tip(
      round.penalty ? say.nowEatNumbersToShrink() : say.eatUntil({ length: PASS_LENGTH }),
    );
  }
  if (!passes(round.penalty, snake.length)) {
    if (snake.boost > 0) return tip(say.clockCrawlsInHaste());
    if (STATE_MOVES - round.moves <= 2 * LAST_MOVES) {
      return tip(say.useHaste({ act: words.act("press") }));
    }
    return tip(
      round.penalty ? say.lowNumbersCostFewestPoints() : say.starsAreWorth5(),
    );
  }
  if (!round.penalty) return tip(say.longEnough());
  const wanted = BONUS_FOODS - round.shed;
  const inReach = wanted > 0 && wanted < snake.length;
  return tip(
    inReach ? say.bonusInReach({ count: wanted, factor: BONUS_FACTOR }) : say.shortEnough(),
  );
}
