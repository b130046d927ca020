/** The groups of pieces that a generated course is built from. Each is drawn once, then doubled. */

import type { Cell, Placed } from "../../../../engine/course/course.ts";
import { pieceOf } from "../../../../engine/course/kit.ts";
import { below, between, pick, type Random } from "../../../../engine/random.ts";
import { SIDE } from "../grid.ts";
import { kit } from "../kit.ts";
import { GATES, LAUNCHERS, ROCK } from "../layout.ts";

/** A course is the same in a mirror, or after half a turn. */
export type Symmetry = "mirror" | "turn";

export interface Motif {
  /** How much one of its pieces adds to a course's difficulty. Rocks add nothing. */
  readonly weight: number;
  draw(random: Random, symmetry: Symmetry): Placed[];
}

const LAST = SIDE - 1;
const MIDDLE = LAST / 2;

function at(column: number, row: number, letter = ROCK): Placed {
  return { column, row, letter };
}

function transposed({ column, row, letter }: Placed): Placed {
  return at(row, column, { "-": "|", "=": "!", "v": ">", "d": "r" }[letter] ?? letter);
}

export function twinCell({ column, row }: Cell, symmetry: Symmetry): Cell {
  return { column: LAST - column, row: symmetry === "turn" ? LAST - row : row };
}

/** The piece's image. That of a gate or a launcher takes the other beat. */
export function twinOf(placed: Placed, symmetry: Symmetry): Placed {
  const { letters, mirrored = letters, flipped = letters } = pieceOf(kit, placed.letter)!;
  let form = letters.indexOf(mirrored[letters.indexOf(placed.letter)]);
  if (symmetry === "turn") form = letters.indexOf(flipped[form]);
  if (letters === GATES || letters === LAUNCHERS) form += letters.length / 2;
  return { ...twinCell(placed, symmetry), letter: letters[form % letters.length] };
}

/** A gate from edge to edge, between posts. */
const gate: Motif = {
  weight: 2,
  draw(random) {
    const row = pick(random, [3, 4, MIDDLE]);
    const posts = pick(random, [[0], [0, 1], [0, 1, 2]])
      .flatMap((depth) => [at(depth, row), at(LAST - depth, row)]);
    const across = [...posts, at(MIDDLE, row, pick(random, ["-", "="]))];
    return below(random, 2) ? across : across.map(transposed);
  },
};

/** A launcher between two rocks. In a mirror, one that fired across would face its twin. */
const launcher: Motif = {
  weight: 2,
  draw(random, symmetry) {
    const column = between(random, 2, symmetry === "mirror" ? 4 : 5);
    const down = [at(column - 1, 0), at(column, 0, pick(random, ["v", "d"])), at(column + 1, 0)];
    if (below(random, 2)) return down;
    if (symmetry === "turn") return down.map(transposed);
    return down.map(({ column, letter }) => at(column, LAST, letter === ROCK ? ROCK : "^"));
  },
};

const HUBS = [[MIDDLE, MIDDLE], [3, MIDDLE], [3, 3], [3, 9], [MIDDLE, 3], [4, 3], [3, 8]];

function hub(weight: number, letters: string): Motif {
  return {
    weight,
    draw(random) {
      const [column, row] = pick(random, HUBS);
      return [at(column, row, pick(random, [...letters]))];
    },
  };
}

/** What a course can be about. Gates and launchers come twice, as moons do. */
export const HAZARDS: readonly Motif[] = [
  gate,
  gate,
  launcher,
  launcher,
  hub(4, ")("),
  hub(4, "}{"),
  hub(3, "@%"),
];

const REEFS = [
  [at(6, 5), at(5, 6), at(6, 6), at(6, 7)],
  [at(4, 6), at(5, 6), at(6, 6)],
  [at(6, 4), at(6, 5), at(6, 6), at(6, 7), at(6, 8)],
  [at(0, 0), at(1, 0), at(0, 1), at(0, 12), at(1, 12), at(0, 11)],
  [at(0, 5), at(0, 6), at(1, 6), at(2, 6), at(0, 7)],
  [at(5, 0), at(6, 0), at(6, 1), at(6, 2)],
  [at(3, 3), at(4, 3), at(3, 4)],
  [at(3, 9), at(4, 9), at(3, 8)],
];

export const reef: Motif = { weight: 0, draw: (random) => pick(random, REEFS) };
