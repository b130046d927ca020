/** The two-player modes, and programs to play them in tests. */

import { below, createRandom } from "../../src/engine/random.ts";
import type { Game, InputSource } from "../../src/engine/rules.ts";
import { games } from "../../src/games/rules.ts";

export const DUELS = games.flatMap((game) =>
  game.about.modes.filter(({ players }) => players === 2).map(({ id }) => ({ game, mode: id }))
);

/** Stray presses and a button held now and then. A snake needs its autoplay too, to last a while. */
export function fumbling(game: Game, mode: string, seat: number, seed: number): InputSource {
  const program = game.about.id === "snake" ? game.autoplay(mode, seat, seed) : undefined;
  const random = createRandom(seed + seat);
  let held = 0;
  return {
    input(state) {
      if (program) return below(random, 120) === 0 ? 1 + below(random, 4) : program.input(state);
      if (below(random, 40) === 0) held = held ? 0 : 8;
      return held + (below(random, 20) === 0 ? 1 + below(random, 4) : 0);
    },
  };
}

/** A game that never ends. The input 1 scores a point. */
export const clicker = {
  about: { id: "clicker" },
  revisions: {
    duel: [{
      accepts: (input: number) => input < 4,
      start: () => ({ ticks: 0, points: [0, 0] }),
      waits: () => false,
      step(state: { ticks: number; points: number[] }, inputs: number[]) {
        state.ticks++;
        const seats = [0, 1].filter((seat) => inputs[seat] === 1);
        for (const seat of seats) state.points[seat]++;
        return seats.map((seat) => ({ kind: "point", seat }));
      },
      score: ({ points }: { points: number[] }, seat = 0) => points[seat],
      outcome: () => undefined,
    }],
  },
} as unknown as Game;
