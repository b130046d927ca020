/** The figures round the field, and the words at the end. */

import { type Outcome, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Ending, Figure, Readout } from "../../../stage/cartridge.ts";
import { BLUE, BROWN } from "../colors.ts";
import { arenasPlayed, brownSeat, levelOf, type State } from "../rules/match.ts";

function figure(key: string, label: string, value: number): Figure {
  return { key, label, value: String(value) };
}

/** Score, lives, level and time. */
export function soloReadout(state: State): Readout {
  const lives = state.figures.chances - state.crashes;
  return {
    figures: [
      figure("score", "Score", state.scores[0]),
      { ...figure("lives", "Lives", lives), tone: lives > 1 ? "plain" : "bad" },
      figure("level", "Level", levelOf(state)),
      figure("time", "Time", Math.floor(state.ticks / TICKS_PER_SECOND)),
    ],
  };
}

/** The round, and each player's points and present car. */
export function versusReadout(state: State): Readout {
  return {
    figures: [
      figure("round", "Round", Math.min(state.figures.chances, arenasPlayed(state) + 1)),
      figure("rounds", "Out of", state.figures.chances),
    ],
    seats: state.scores.map((score, seat) => {
      const brown = seat === brownSeat(state);
      const name = `P${seat + 1} · ${brown ? "brown" : "blue"} car`;
      return { name, color: brown ? BROWN : BLUE, score };
    }),
  };
}

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A win, or how far the last life got. */
export function soloEnding(state: State, { ending }: Outcome): Ending {
  if (ending === "won") {
    const crashes = state.crashes === 0 ? "no crash" : counted(state.crashes, "crash", "crashes");
    return { title: "You won!", detail: `You cleared the last level, with ${crashes}.` };
  }
  const left = counted(state.arena.boxesLeft, "gift", "gifts");
  return { title: "Out of lives", detail: `Level ${levelOf(state)}, with ${left} to go.` };
}

/** Who won, and by what score. */
export function versusEnding({ scores }: State, { winner }: Outcome): Ending {
  return {
    title: typeof winner === "number" ? `Player ${winner + 1} wins!` : "It's a tie!",
    detail: `${Math.max(...scores)} points to ${Math.min(...scores)}.`,
  };
}
