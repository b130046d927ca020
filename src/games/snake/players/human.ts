/**
 * A simulated player with a thumb's limits. It sees the field late, imagines its snake's moves since
 * then as it meant them, and aims each press at the middle of the move before the turn.
 */

import { type Human, PRESS_GAP_MS, pressError, SKILLS, ticksOf } from "../../../engine/human.ts";
import { createRandom, scramble } from "../../../engine/random.ts";
import { IDLE, type Input } from "../../../engine/rules.ts";
import { chooseHeading, copyState, imagineMove, isBlocked, wantsHaste } from "./human_plan.ts";
import { destination, type Heading } from "../rules/board.ts";
import { ACTION, turn } from "../rules/input.ts";
import { hasStarted } from "../rules/mode.ts";
import { isTurn, speedOf } from "../rules/movement.ts";
import type { Snake, State } from "../rules/state.ts";

/** How far past the present it imagines, in search of its next turn. */
const FORESIGHT_TICKS = 30;

const GAP_TICKS = ticksOf(PRESS_GAP_MS);

interface Turn {
  readonly heading: Heading;
  /** The count of moves that the snake should have made when it takes the turn. */
  readonly after: number;
  /** The tick that the press is aimed at, or on which it landed. */
  readonly tick: number;
}

function ticksToMove(state: State, snake: Snake): number {
  return Math.max(1, Math.ceil((snake.moveTicks - snake.progress) / speedOf(state, snake)));
}

/** Plays one seat of any mode and revision. */
export const human: Human<State> = ({ seat, seed, skill }) => {
  const random = createRandom(scramble(seed) + seat + 1);
  const lateTicks = ticksOf(SKILLS[skill].lateMs);
  /** The field after each of the snake's moves that the player has not yet seen. */
  const unseen: State[] = [];
  let seen: State | undefined;
  let lastMoves = -1;
  /** The turns that it has pressed since the moment that it sees. */
  let pressed: Turn[] = [];
  let lastPress = 0;
  let next: Turn | undefined;
  let error = pressError(random, SKILLS[skill]);

  /** The first turn that it wants and can still make, if one comes within its foresight. */
  function planTurn(sight: State, now: number): Turn | undefined {
    const state = copyState(sight);
    const snake = state.snakes[seat];
    const made = [...snake.turns.map((heading) => ({ heading, after: 0 })), ...pressed];
    const earliest = Math.max(now, lastPress + GAP_TICKS);
    while (state.ticks < now + FORESIGHT_TICKS) {
      const wait = ticksToMove(state, snake);
      const straightOn = destination(state.board, snake.trail[0], snake.heading);
      const blocked = isBlocked(state, snake, straightOn);
      if (made.length > 0 && made[0].after <= snake.moves) {
        const { heading } = made.shift()!;
        const safe = !isBlocked(state, snake, destination(state.board, snake.trail[0], heading));
        if (isTurn(snake.heading, heading) && safe) snake.heading = heading;
        else if (blocked) continue;
      } else if (blocked || made.length === 0 && earliest < state.ticks + wait) {
        // With a crash ahead it presses however late that is.
        const heading = chooseHeading(state, snake, skill);
        const tick = Math.max(earliest, state.ticks + Math.floor((wait - 1) / 2));
        if (heading !== snake.heading) return { heading, after: snake.moves, tick };
        if (blocked) return undefined;
      }
      imagineMove(state, snake, wait);
    }
    return undefined;
  }

  /** Records the field, and says whether something new has reached the player's eyes. */
  function look(state: State): boolean {
    const { moves } = state.snakes[seat];
    if (moves !== lastMoves) unseen.push(copyState(state));
    lastMoves = moves;
    // It has had time to study the field before the start.
    if (unseen.length === 0 || seen && unseen[0].ticks > state.ticks - lateTicks) return false;
    const sight = seen = unseen.shift()!;
    pressed = pressed.filter(({ tick }) => tick >= sight.ticks);
    return true;
  }

  function input(state: State): Input {
    const now = state.ticks;
    const snake = state.snakes[seat];
    if (!hasStarted(state)) return snake.ready ? IDLE : turn(chooseHeading(state, snake, skill));
    const news = look(state);
    // Once the moment for a press has come, the thumb is on its way.
    if (news && !(next && next.tick <= now)) next = planTurn(seen!, now);
    if (now < lastPress + GAP_TICKS) return IDLE;
    if (next && now >= next.tick + error) {
      const { heading } = next;
      pressed.push({ ...next, tick: now });
      lastPress = now;
      error = pressError(random, SKILLS[skill]);
      next = planTurn(seen!, now);
      return turn(heading);
    }
    const idle = !next || next.tick > now + GAP_TICKS;
    if (!news || !idle || !wantsHaste(seen!, seen!.snakes[seat], skill)) return IDLE;
    lastPress = now;
    return ACTION;
  }

  return { input };
};
