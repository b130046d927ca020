/** Makes a course from a seed: the daily challenge, and the editor's surprise. */

import { type Course, EMPTY, WORLDS } from "../../../../engine/course/course.ts";
import type { Solved } from "../../../../engine/course/courses.ts";
import { below, createRandom, pick } from "../../../../engine/random.ts";
import { encodeTrack } from "../../../../engine/track.ts";
import type { Position } from "../crabs.ts";
import { bodyFrom } from "../ground.ts";
import { driveAlong } from "../house.ts";
import { headPosition } from "../state.ts";
import { addCrabs, addCurrents, addFruit, addKey, addPillars, addPlanks } from "./furnish.ts";
import type { Symmetry } from "./hedges.ts";
import { type Draft, layRoute, type Link } from "./route.ts";

/** One of each list is picked. Only the largest board has room for two halves and a link. */
interface Recipe {
  readonly sides: readonly number[];
  readonly links: readonly Link[];
  readonly floors: readonly ("sand" | "currents" | "planks")[];
  readonly crabs: number;
  readonly blueFruit: number;
  readonly length: number;
}

const LINKED = { sides: [15], links: ["portal", "gate"] } as const;

/** By difficulty. */
const RECIPES: readonly Recipe[] = [
  { sides: [11, 13], links: ["none"], floors: ["currents"], crabs: 0, blueFruit: 0, length: 2 },
  { ...LINKED, floors: ["sand", "currents"], crabs: 0, blueFruit: 0, length: 3 },
  { sides: [13, 15], links: ["none"], floors: ["planks"], crabs: 0, blueFruit: 2, length: 3 },
  {
    sides: [13, 15],
    links: ["none"],
    floors: ["sand", "currents"],
    crabs: 2,
    blueFruit: 0,
    length: 4,
  },
  { ...LINKED, floors: ["planks"], crabs: 0, blueFruit: 2, length: 4 },
  {
    sides: [15],
    links: ["none"],
    floors: ["planks", "currents"],
    crabs: 4,
    blueFruit: 2,
    length: 5,
  },
  { ...LINKED, floors: ["sand", "planks"], crabs: 6, blueFruit: 4, length: 5 },
];

/** Keeps the snake's body clear of pieces while they are put down. */
const RESERVED = "o";

function courseOf({ side, tiles }: Draft, world: number, length: number): Course {
  const text = tiles.join("").replaceAll(RESERVED, EMPTY);
  const rows = Array.from({ length: side }, (_, row) => text.slice(row * side, (row + 1) * side));
  return { game: "snake", world, rows, options: [length] };
}

export function generate(seed: number, difficulty: number): Solved {
  const random = createRandom(seed);
  const recipe = RECIPES[difficulty];
  const world = below(random, WORLDS);
  const side = pick(random, recipe.sides);
  const link = pick(random, recipe.links);
  const floor = pick(random, recipe.floors);
  // On the largest board, a half turn always gives two hedges.
  const turns: Symmetry[] = side < 15 || link !== "none" ? ["half-turn", "half-turn"] : [];
  const symmetry = pick<Symmetry>(random, ["mirror", "flip", ...turns]);

  const draft = layRoute(random, { side, symmetry }, link);
  if (recipe.crabs === 0 && below(random, 2) === 0) addPillars(draft);
  const body = bodyFrom(courseOf(draft, world, recipe.length), draft.route[0].cell);
  for (const cell of body.slice(1)) draft.tiles[cell] = RESERVED;
  if (link === "gate") addKey(draft);
  addFruit(random, draft, recipe.blueFruit);
  if (floor === "currents") addCurrents(random, draft);
  if (floor === "planks") addPlanks(random, draft);

  const heads: Position[] = [];
  const headings = draft.route.map(({ heading }) => heading);
  const course = courseOf(draft, world, body.length);
  const track = driveAlong(course, headings, (state) => heads.push(headPosition(state)));
  addCrabs(random, draft, recipe.crabs, heads);
  return { course: courseOf(draft, world, body.length), route: encodeTrack(track) };
}
