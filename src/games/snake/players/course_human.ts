/**
 * A simulated player of courses, with a thumb's limits. It knows a route, sees the field late,
 * imagines its presses since then as it meant them, and aims each turn at the middle of its move.
 */

import type { CourseHumanOptions } from "../../../engine/course/courses.ts";
import {
  PRESS_GAP_MS,
  pressError,
  type SkillName,
  SKILLS,
  ticksOf,
} from "../../../engine/human.ts";
import { between, createRandom } from "../../../engine/random.ts";
import { IDLE, type Input, type InputSource } from "../../../engine/rules.ts";
import { flowUnder, isCrabWithin, rules } from "../course/rules.ts";
import { copyState, MOVE_TICKS, type State } from "../course/state.ts";
import { ACTION, NO_TURN, turn } from "../rules/input.ts";
import { nextHeading } from "../rules/movement.ts";
import { CRAB_ROOM_CELLS, rejoin, type Step, stepOf, stepsOf } from "./course_route.ts";

const GAP_TICKS = ticksOf(PRESS_GAP_MS);

/** How far past the present it imagines, for its next press and for trouble. */
const FORESIGHT_TICKS = 70;

/** It dashes when its next turn is so many moves off. Its nerve is drawn afresh for each try. */
const DASHES_FROM: Readonly<Record<SkillName, readonly [least: number, most: number]>> = {
  beginner: [6, 10],
  casual: [3, 7],
  expert: [0, 2],
};

/** It lets go when that turn is so many moves off. The expert never does. */
const LETS_GO_AT: Readonly<Record<SkillName, number>> = { beginner: 2, casual: 1, expert: -1 };

/** `usual` follows its habit. The others are for getting past a crab. */
const PACES = ["usual", "slow", "fast"] as const;

type Pace = typeof PACES[number];

/** A turn, or `ACTION` to switch the dash, and the tick that it is aimed at. */
interface Press {
  readonly input: Input;
  readonly tick: number;
}

function play(state: State, press: Input): void {
  rules.step(state, [(state.dashing ? ACTION : IDLE) ^ press]);
}

export function courseHuman(
  { course, route, seed, skill }: CourseHumanOptions,
): InputSource<State> {
  const random = createRandom(seed);
  const lateTicks = ticksOf(SKILLS[skill].lateMs);
  const dashesFrom = between(random, ...DASHES_FROM[skill]);
  const known = stepsOf(course, route);
  /** By the count of moves before each. */
  let plan: readonly Step[] = known;
  /** The field at each tick that the player has not yet seen, after the one that it sees. */
  const sights: State[] = [];
  /** The presses that it has not yet seen land, with the tick on which each did. */
  let made: (Press & { readonly landed: number })[] = [];
  let lastPress = 0;
  let next: Press | undefined;
  let error = pressError(random, SKILLS[skill]);
  let seenMoves = -1;

  /** Where it believes things to be by now. */
  function believe(now: number): State {
    const state = copyState(sights[0]);
    made = made.filter(({ landed }) => landed >= state.ticks);
    const pending = [...made];
    while (!state.ending && (state.ticks < now || pending.length > 0)) {
      play(state, pending[0]?.tick <= state.ticks ? pending.shift()!.input : IDLE);
    }
    return state;
  }

  /** The moves before the next turn that it must make itself. */
  function straightAhead(state: State): number {
    const { moves } = state.snakes[0];
    const turnAt = plan.findIndex((step, at) =>
      at > moves && step.heading !== plan[at - 1].heading && !plan[at - 1].carried
    );
    return (turnAt < 0 ? Infinity : turnAt) - moves;
  }

  /** The press that it would like to land on this tick. */
  function wish(state: State, pace: Pace): Input {
    const [snake] = state.snakes;
    const heading = plan[snake.moves]?.heading ?? snake.heading;
    if (heading !== nextHeading(snake) && flowUnder(state) === NO_TURN) {
      const isMidway = snake.progress + 1.5 * state.figures.boostSpeed > MOVE_TICKS / 2;
      return isMidway ? turn(heading) : IDLE;
    }
    const room = straightAhead(state);
    const usual = state.dashing ? room > LETS_GO_AT[skill] : room >= dashesFrom;
    const wanted = pace === "usual" ? usual : pace === "fast";
    // A switch in the second half of a move could leave no time for a turn in the next.
    const hasTime = room > 1 || snake.progress < MOVE_TICKS / 2;
    return wanted !== state.dashing && hasTime ? ACTION : IDLE;
  }

  /** Follows the plan in its mind: its first press, and whether all goes well. */
  function imagine(belief: State, pace: Pace): { press?: Press; safe: boolean } {
    const state = copyState(belief);
    let press: Press | undefined;
    let pressed = lastPress;
    while (!state.ending && state.ticks < belief.ticks + FORESIGHT_TICKS) {
      const input = state.ticks >= pressed + GAP_TICKS ? wish(state, pace) : IDLE;
      if (input !== IDLE) {
        press ??= { input, tick: state.ticks };
        pressed = state.ticks;
      }
      play(state, input);
      if (state.snakes[0].crash || isCrabWithin(state, CRAB_ROOM_CELLS)) {
        return { press, safe: false };
      }
    }
    return { press, safe: true };
  }

  function think(now: number): Press | undefined {
    const belief = believe(now);
    if (belief.ending) return undefined;
    const { moves, trail } = belief.snakes[0];
    if (moves === 0 || plan[moves - 1]?.cell === trail[0]) {
      for (const pace of PACES) {
        const { press, safe } = imagine(belief, pace);
        if (safe) return press;
      }
    }
    const way = rejoin(belief, known);
    if (way) plan = [...Array.from({ length: moves }, () => stepOf(belief)), ...way];
    return imagine(belief, "slow").press;
  }

  function input(state: State): Input {
    const now = state.ticks;
    if (now === 0) return turn(known[0].heading);
    sights.push(copyState(state));
    if (sights.length > lateTicks + 1) sights.shift();
    const { moves } = sights[0].snakes[0];
    // Once the moment for a press has come, the thumb is on its way.
    if (moves !== seenMoves && !(next && next.tick <= now)) {
      next = think(now);
      seenMoves = moves;
    }
    const held = state.dashing ? ACTION : IDLE;
    if (!next || now < Math.max(next.tick + error, lastPress + GAP_TICKS)) return held;
    const press = next.input;
    made.push({ ...next, landed: now });
    lastPress = now;
    error = pressError(random, SKILLS[skill]);
    next = think(now);
    return held ^ press;
  }

  return { input };
}
