/** The figures around the field, for each mode. */

import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Figure, Meter, Readout, Tone } from "../../../stage/cartridge.ts";
import {
  BONUS_FOODS,
  MAX_LENGTH,
  PASS_LENGTH,
  passes,
  STATE_MOVES,
} from "../rules/entertainment.ts";
import type { State } from "../rules/state.ts";
import { skinOf } from "./snake_sprites.ts";
import { say } from "./words.ts";

const LAST_SECONDS = 10;

/** With so few moves left in a state, a wrong length turns from a task into a danger. */
export const LAST_MOVES = 30;

/** A length within so many foods of killing at once gets a warning. */
const LAST_FOODS = 3;

function figure(key: string, label: string, value: number, tone?: Tone): Figure {
  return { key, label, value: String(value), tone };
}

const score = (state: State): Figure => figure("score", say.score(), state.snakes[0].points);
const length = (state: State): Figure => figure("length", say.length(), state.snakes[0].length);
const seconds = (state: State): number => Math.floor(state.ticks / TICKS_PER_SECOND);

function timeLeft(state: State): Figure {
  const left = (state.figures.seconds ?? 0) - seconds(state);
  return figure("time", say.timeLeft(), left, left <= LAST_SECONDS ? "warn" : "plain");
}

export function singleReadout(state: State): Readout {
  return { figures: [score(state), length(state), figure("time", say.time(), seconds(state))] };
}

export function twoPlayersReadout(state: State): Readout {
  const time = timeLeft(state);
  return {
    figures: [time],
    seats: state.snakes.map((snake, seat) => {
      const { name, label, mark } = skinOf(state, seat);
      const rival = 1 - seat;
      return {
        name: say.seat({ number: seat + 1, name, mark }),
        color: label,
        score: snake.points,
        figures: [
          figure(`rival-${seat + 1}`, skinOf(state, rival).name, state.snakes[rival].points),
          { ...time, key: `time-${seat + 1}` },
        ],
      };
    }),
  };
}

export function justEatReadout(state: State): Readout {
  return { figures: [score(state), length(state), timeLeft(state)] };
}

/** Whether one of the next few foods would kill. */
export function isNearLimit({ round, snakes: [{ length }] }: State): boolean {
  return (round.penalty ? length : MAX_LENGTH + 1 - length) <= LAST_FOODS;
}

/** Whether the length is safe, and what to do about it. */
function verdict(state: State): readonly [advice: string, tone: Tone] {
  const { round, snakes: [{ length }] } = state;
  if (state.ending) return [length > PASS_LENGTH ? say.tooLong() : say.tooShort(), "bad"];
  if (isNearLimit(state)) {
    return [say.stopEating({ length: round.penalty ? 0 : MAX_LENGTH + 1 }), "bad"];
  }
  const [least, most] = round.penalty ? [1, PASS_LENGTH] : [PASS_LENGTH, MAX_LENGTH];
  if (passes(round.penalty, length)) return [say.safeLength({ least, most }), "good"];
  return [
    say.eatMore({ count: Math.abs(length - PASS_LENGTH) }),
    STATE_MOVES - round.moves <= LAST_MOVES ? "bad" : "warn",
  ];
}

function stateMeter({ round }: State, detail: string): Meter {
  const left = STATE_MOVES - round.moves;
  return {
    title: round.penalty ? say.penaltyLeft({ count: left }) : say.scoringLeft({ count: left }),
    detail,
    fill: left / STATE_MOVES,
    tone: round.penalty ? "bad" : "good",
  };
}

/** In the Penalty State, the foods still to eat for the bonus take the round's place. */
function roundOrBonus({ round }: State): Figure {
  if (!round.penalty) return figure("level", say.round(), round.number);
  const wanted = Math.max(0, BONUS_FOODS - round.shed);
  return figure("bonus", say.bonusIn(), wanted, wanted === 0 ? "good" : "plain");
}

export function entertainmentReadout(state: State): Readout {
  const [advice, tone] = verdict(state);
  return {
    figures: [
      score(state),
      roundOrBonus(state),
      figure("time", say.time(), seconds(state)),
    ],
    centre: { ...length(state), tone },
    meter: stateMeter(state, advice),
  };
}
