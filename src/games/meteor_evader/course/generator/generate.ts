/** Makes a course from a seed: motifs of one or two pieces, stars in their calm, and a route. */

import {
  type Cell,
  type Course,
  EMPTY,
  placedOn,
  withLetter,
  WORLDS,
} from "../../../../engine/course/course.ts";
import type { Solved } from "../../../../engine/course/courses.ts";
import { below, createRandom, pick, type Random } from "../../../../engine/random.ts";
import { TICKS_PER_SECOND } from "../../../../engine/rules.ts";
import { append, encodeTrack, type Track } from "../../../../engine/track.ts";
import { isInWell } from "../flight.ts";
import { apart, cellCentre, CELLS, distancesFrom, indexOf } from "../grid.ts";
import { rocksNear } from "../hazards.ts";
import { emptyCourse, kit, QUICK, SLOW, STEADY } from "../kit.ts";
import { layoutOf, NUMBERS, ROCK, START } from "../layout.ts";
import { HAZARDS, type Motif, reef, type Symmetry, twinCell, twinOf } from "./motifs.ts";
import { layRoute, trafficOf } from "./route.ts";

/** By difficulty: the motifs' weight in all, how many kinds they are of, and the pace. */
const LEVELS = [
  { weight: 3, kinds: 1, pace: SLOW },
  { weight: 5, kinds: 1, pace: SLOW },
  { weight: 6, kinds: 2, pace: STEADY },
  { weight: 8, kinds: 2, pace: STEADY },
  { weight: 10, kinds: 2, pace: STEADY },
  { weight: 11, kinds: 2, pace: QUICK },
  { weight: 14, kinds: 2, pace: QUICK },
];

/** Pieces of different motifs are at least this many cells apart, which leaves a way between. */
const SPACING = 3;

/** How far a course's weight may be from its level's. */
const LEEWAY = 1;

const MOTIF_DRAWS = 16;
const REEF_DRAWS = 2;
const STAR_PAIRS = 6;
const SHORTEST_TICKS = 11 * TICKS_PER_SECOND;
const LONGEST_TICKS = 40 * TICKS_PER_SECOND;

/** After this many drawings that came to nothing, each further one is a little lighter. */
const PATIENCE = 12;

const HOME: Cell = { column: 6, row: 12 };

/** The course with a motif and its twin, or as it was if they do not fit. */
function withMotif(course: Course, random: Random, motif: Motif, symmetry: Symmetry): Course {
  const drawn = motif.draw(random, symmetry);
  const pieces = [...drawn.map((placed) => twinOf(placed, symmetry)), ...drawn];
  const crowds = (other: Cell): boolean => pieces.some((placed) => apart(placed, other) < SPACING);
  if (placedOn(course).some(crowds)) return course;
  const fuller = pieces.reduce((sum, placed) => withLetter(sum, placed, placed.letter), course);
  const fits = kit.pieces.every(({ letters, most }) => placedOn(fuller, letters).length <= most);
  return fits ? fuller : course;
}

function countHazards(course: Course): number {
  return placedOn(course).filter(({ letter }) => letter !== ROCK).length;
}

/** Nothing, if the motifs left no room for enough of their kind. */
function drawMotifs(
  blank: Course,
  random: Random,
  symmetry: Symmetry,
  motifs: readonly Motif[],
  weight: number,
): Course | undefined {
  let course = blank;
  let left = weight;
  for (let draw = 0; draw < MOTIF_DRAWS && left > 0; draw++) {
    const motif = motifs[draw % motifs.length];
    const fuller = withMotif(course, random, motif, symmetry);
    const added = motif.weight * (countHazards(fuller) - countHazards(course));
    if (added > left + LEEWAY) continue;
    left -= added;
    course = fuller;
  }
  for (let draw = 0; draw < REEF_DRAWS; draw++) course = withMotif(course, random, reef, symmetry);
  return left > LEEWAY ? undefined : course;
}

/** Pairs of cells, well spread, with each pair far from the one before. */
function spread(random: Random, cells: readonly Cell[], symmetry: Symmetry): Cell[][] {
  const isFree = (cell: Cell): boolean => cells.some((other) => apart(other, cell) === 0);
  let pairs = cells.map((cell) => [cell, twinCell(cell, symmetry)])
    .filter(([cell, twin]) => isFree(twin) && apart(cell, twin) >= 4);
  const chosen: Cell[][] = [];
  while (chosen.length < STAR_PAIRS && pairs.length > 0) {
    const last = chosen.at(-1) ?? [HOME];
    const way = ([cell]: Cell[]): number => Math.min(...last.map((other) => apart(cell, other)));
    const pair = [pick(random, pairs), pick(random, pairs), pick(random, pairs)]
      .reduce((best, other) => way(other) > way(best) ? other : best);
    chosen.push(pair);
    pairs = pairs.filter(([cell]) => pair.every((taken) => apart(cell, taken) >= 2));
  }
  return chosen;
}

/** The start and the stars go in calm cells that are clear of rocks, and then it is flown. */
function finish(field: Course, random: Random, symmetry: Symmetry): Solved | undefined {
  const layout = layoutOf(field);
  const traffic = trafficOf(layout);
  const open = CELLS.filter((cell) =>
    traffic.calm[indexOf(cell)] && !traffic.avoided[indexOf(cell)] &&
    rocksNear(layout, cellCentre(cell)).length === 0 &&
    field.rows[cell.row][cell.column] === EMPTY
  );
  const away = ({ column, row }: Cell): number =>
    2 * Math.abs(column - HOME.column) + HOME.row - row;
  const [start] = open.filter((cell) =>
    !layout.wells.some((well) => isInWell(cellCentre(cell), well))
  )
    .sort((a, b) => away(a) - away(b));
  if (!start) return undefined;
  const distances = distancesFrom(traffic.avoided, start);
  const inReach = open.filter((cell) =>
    apart(cell, start) >= 2 && distances[indexOf(cell)] < Infinity
  );
  const pairs = spread(random, inReach, symmetry);
  // Twins share a number, which leaves the order to the player; or else each has its own.
  const groups = below(random, 2) ? pairs : pairs.flat().map((cell) => [cell]);
  let course = withLetter(field, start, START);
  groups.forEach((cells, at) => {
    const letter = NUMBERS[Math.min(at, NUMBERS.length - 1)];
    for (const cell of cells) course = withLetter(course, cell, letter);
  });
  const moves = layRoute(layoutOf(course), traffic, start);
  if (!moves || moves.length < SHORTEST_TICKS || moves.length > LONGEST_TICKS) return undefined;
  const route: Track = [];
  for (const move of moves) append(route, move, 1);
  return { course, route: encodeTrack(route) };
}

export function generate(seed: number, difficulty: number): Solved {
  const random = createRandom(seed);
  const { weight, kinds, pace } = LEVELS[difficulty];
  const blank = emptyCourse(below(random, WORLDS), pace);
  const first = pick(random, HAZARDS);
  const motifs = [first, pick(random, HAZARDS.filter((other) => other !== first))].slice(0, kinds);
  for (let failed = 0;; failed++) {
    const symmetry = pick<Symmetry>(random, ["mirror", "turn"]);
    const lighter = weight - Math.max(0, failed - PATIENCE);
    const field = drawMotifs(blank, random, symmetry, motifs, lighter);
    const solved = field && finish(field, random, symmetry);
    if (solved) return solved;
  }
}
