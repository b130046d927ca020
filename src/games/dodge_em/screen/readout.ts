/** The figures round the field, and the words at the end. */

import { type Outcome, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Ending, Figure, Readout } from "../../../stage/cartridge.ts";
import { BLUE, BROWN } from "../colors.ts";
import { arenasPlayed, brownSeat, levelOf, type State } from "../rules/match.ts";
import { say } from "./words.ts";

function figure(key: string, label: string, value: number): Figure {
  return { key, label, value: String(value) };
}

/** Score, lives, level and time. */
export function soloReadout(state: State): Readout {
  const lives = state.figures.chances - state.crashes;
  return {
    figures: [
      figure("score", say.score(), state.scores[0]),
      { ...figure("lives", say.lives(), lives), tone: lives > 1 ? "plain" : "bad" },
      figure("level", say.level(), levelOf(state)),
      figure("time", say.time(), Math.floor(state.ticks / TICKS_PER_SECOND)),
    ],
  };
}

/** The round, and each player's points and present car. */
export function versusReadout(state: State): Readout {
  return {
    figures: [
      figure("round", say.round(), Math.min(state.figures.chances, arenasPlayed(state) + 1)),
      figure("rounds", say.outOf(), state.figures.chances),
    ],
    seats: state.scores.map((score, seat) => {
      const brown = seat === brownSeat(state);
      const name = say.seat({ number: seat + 1, brown });
      return { name, color: brown ? BROWN : BLUE, score };
    }),
  };
}

/** A win, or how far the last life got. */
export function soloEnding(state: State, { ending }: Outcome): Ending {
  if (ending === "won") {
    return { title: say.youWon(), detail: say.clearedAll({ crashes: state.crashes }) };
  }

  return {
    title: say.outOfLives(),
    detail: say.giftsToGo({ level: levelOf(state), gifts: state.arena.boxesLeft }),
  };
}

/** Who won, and by what score. */
export function versusEnding({ scores }: State, { winner }: Outcome): Ending {
  return {
    title: typeof winner === "number" ? say.wins({ seat: winner + 1 }) : say.itsTie(),
    detail: say.finalScores({ most: Math.max(...scores), least: Math.min(...scores) }),
  };
}
