/** The two-player modes, and programs to play them in tests. */

import { below, createRandom } from "../../src/engine/random.ts";
import type { Game, InputSource } from "../../src/engine/rules.ts";
import { games } from "../../src/games/rules.ts";

export const DUELS = games.flatMap((game) =>
  game.about.modes.filter(({ players }) => players === 2).map(({ id }) => ({ game, mode: id }))
);

/** The game's autoplay, with a stray press about every two seconds, so that duels are short. */
export function fumbling(game: Game, mode: string, seat: number, seed: number): InputSource {
  const program = game.autoplay(mode, seat, seed);
  const random = createRandom(seed + seat);
  return {
    input: (state) => below(random, 120) === 0 ? 1 + below(random, 4) : program.input(state),
  };
}
