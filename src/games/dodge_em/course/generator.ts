/** Makes a day's course: lays a route that empties the roadways lap by lap, and builds round it. */

import {
  type Cell,
  type Course,
  EMPTY,
  withLetter,
  WORLDS,
} from "../../../engine/course/course.ts";
import { HARDEST, type Solved } from "../../../engine/course/courses.ts";
import { CLEARED } from "../../../engine/course/rules.ts";
import { below, createRandom, pick, type Random } from "../../../engine/random.ts";
import { encodeTrack, type Track } from "../../../engine/track.ts";
import { EVERY_TURN } from "../rules/levels.ts";
import { INNERMOST } from "../rules/roadways.ts";
import { cellAt, LETTER, MIDDLE, stretchOf } from "./grid.ts";
import { EMPTY_COURSE } from "./kit.ts";
import { driveLeg, type Leg, startDrive } from "./pilot.ts";

const ROADWAYS = [0, 1, 2, 3];

/** Which cells of a stretch hold gifts, by their distance from its corner and from its ends. */
const PATTERNS: readonly ((fromCorner: number, fromEnd: number) => boolean)[] = [
  () => true,
  (fromCorner) => fromCorner % 2 === 1,
  (fromCorner) => fromCorner <= 1,
  (fromCorner) => fromCorner <= 2,
  (_, fromEnd) => fromEnd <= 1,
  (fromCorner) => fromCorner > 0,
];

/** By difficulty: how often the route crosses two roadways, and the blue cars. */
const DOUBLE_CROSSINGS = [1, 1, 2, 2, 3, 4, 5];
const TRAFFIC = ["", "v", "v", "h", "vh", "Vh", "vhH"];

/** A blue car is left out if the route would meet it from this many places. */
const PLACES_PER_CAR = 40;

/** A course so far, and the route that clears it. */
interface Draft {
  readonly random: Random;
  /** The roadway of each leg, from the top turn on. */
  readonly route: readonly number[];
  /** The roadways whose ramps are not for jumping. */
  grounded: readonly number[];
  course: Course;
}

function ordersOf(roadways: readonly number[]): number[][] {
  if (roadways.length <= 1) return [[...roadways]];
  return roadways.flatMap((first) =>
    ordersOf(roadways.filter((other) => other !== first)).map((rest) => [first, ...rest])
  );
}

/** Each lap takes another roadway in each quarter. Opposite quarters are alike. */
function layRoute(random: Random, difficulty: number): number[] {
  const useAll = difficulty >= HARDEST - 1 && below(random, 2) === 0;
  // Leaving the outermost out of every quarter would make it too short.
  const [even, odd] = [below(random, 4), 1 + below(random, 3)]
    .map((unused) => ordersOf(ROADWAYS.filter((roadway) => useAll || roadway !== unused)));
  const routes = even.flatMap((a) =>
    odd.map((b) => a.flatMap((one, lap) => [one, b[lap], one, b[lap]]))
  );
  const misses = routes.map((route) => {
    const shifts = route.slice(1).map((roadway, leg) => Math.abs(roadway - route[leg]));
    const doubles = shifts.filter((shift) => shift === 2).length;
    if (shifts.includes(3)) return Infinity;
    // With no need to brake, every good try would take the same time.
    return doubles === 0 ? route.length : Math.abs(doubles - DOUBLE_CROSSINGS[difficulty]);
  });
  const least = Math.min(...misses);
  return pick(random, routes.filter((_, at) => misses[at] === least));
}

/** The inputs that drive the route, if they clear this course. */
function drive({ route, grounded }: Draft, course: Course): Track | undefined {
  const driving = startDrive(course, true);
  for (let leg = 0; leg < route.length && !driving.state.ending; leg++) {
    const pace: Leg["pace"] = grounded.includes(route[leg]) ? "grounded" : "fast";
    driveLeg(driving, { shift: (route[leg + 1] ?? route[leg]) - route[leg], pace });
  }
  return driving.state.ending === CLEARED ? driving.track : undefined;
}

type Stroke = readonly [Cell, string];

function drawn(course: Course, strokes: readonly Stroke[]): Course {
  return strokes.reduce(
    (sofar, [cell, letter]) =>
      sofar.rows[cell.row][cell.column] === LETTER.start ? sofar : withLetter(sofar, cell, letter),
    course,
  );
}

/** Adds the pieces unless they spoil the route. */
function add(draft: Draft, strokes: readonly Stroke[]): boolean {
  const course = drawn(draft.course, strokes);
  const clears = drive(draft, course) !== undefined;
  if (clears) draft.course = course;
  return clears;
}

function takes(route: readonly number[], side: number, roadway: number): boolean {
  return route.some((taken, leg) => leg % 4 === side && taken === roadway);
}

/** Letters on each of a roadway's stretches that the route takes, from so far past its corner. */
function around({ route }: Draft, roadway: number, from: number, letters: string): Stroke[] {
  return EVERY_TURN.filter((side) => takes(route, side, roadway)).flatMap((side) =>
    [...letters].map((
      letter,
      at,
    ): Stroke => [cellAt(side, roadway, MIDDLE - roadway + from + at), letter])
  );
}

/** One of these roadways that the route uses. */
function usedRoadway({ random, route }: Draft, roadways: readonly number[]): number {
  const used = roadways.filter((roadway) => route.includes(roadway));
  return pick(random, used);
}

/** Gifts on the route, and cones at the corners that it leaves out. */
function layGifts(random: Random, route: readonly number[]): Stroke[] {
  const pattern = pick(random, PATTERNS);
  const coneReach = below(random, 2);
  return EVERY_TURN.flatMap((side) =>
    ROADWAYS.flatMap((roadway) =>
      stretchOf(side, roadway).map((cell, at, { length }): Stroke => {
        const fromCorner = Math.abs(at - (length >> 1));
        if (!takes(route, side, roadway)) {
          return [cell, fromCorner <= coneReach ? LETTER.cone : EMPTY];
        }
        return [cell, pattern(fromCorner, (length >> 1) - fromCorner) ? LETTER.gift : EMPTY];
      })
    )
  );
}

/** The legs that end by crossing the opening inward of this roadway, at this side's turn. */
function crossings({ route }: Draft, side: number, roadway: number): number[] {
  return route.slice(0, -1).map((_, leg) => leg).filter((leg) =>
    (leg + 1) % 4 === side && (route[leg] <= roadway) !== (route[leg + 1] <= roadway)
  );
}

function barriers(letterFor: (side: number, roadway: number) => string): Stroke[] {
  return EVERY_TURN.flatMap((side) =>
    ROADWAYS.slice(0, INNERMOST).map((
      roadway,
    ): Stroke => [cellAt(side, roadway, 0), letterFor(side, roadway)])
  );
}

function spillOil(draft: Draft): void {
  const first = usedRoadway(draft, [0, 1]);
  add(draft, around(draft, first, 0, LETTER.oil));
  if (below(draft.random, 2) === 0) add(draft, around(draft, first + 2, 0, LETTER.oil));
}

function buildJumps(draft: Draft): void {
  const { ramp, cone } = LETTER;
  // A jump straight from the start would leave a first try no time to speed up.
  const first = stretchOf(0, draft.route[0]);
  const strokes = around(draft, usedRoadway(draft, [0, 1]), -3, ramp + cone + cone)
    .filter(([cell]) =>
      !first.some(({ column, row }) => column === cell.column && row === cell.row)
    );
  add(draft, strokes);
}

function buildWalls(draft: Draft): void {
  const isUsed = (side: number, roadway: number): boolean =>
    crossings(draft, side, roadway).length > 0;
  add(draft, barriers((side, roadway) => isUsed(side, roadway) ? EMPTY : LETTER.wall));
}

/** Two switches, opposite each other, and gates that are open just when the route comes by. */
function buildGates(draft: Draft): void {
  const { random, route } = draft;
  const first = 1 + below(random, route.length - 5);
  const switchLegs = [first, first % 4 < 2 ? first + 2 : first - 2];
  const gates = barriers((side, roadway) => {
    const flips = crossings(draft, side, roadway)
      .map((leg) => switchLegs.filter((at) => at <= leg).length % 2);
    if (flips.length === 0) return LETTER.shutGate;
    if (flips.some((flip) => flip !== flips[0])) return EMPTY;
    return flips[0] === 1 ? LETTER.shutGate : LETTER.openGate;
  });
  const switches = switchLegs.map((
    leg,
  ): Stroke => [cellAt(leg % 4, route[leg], MIDDLE - route[leg]), LETTER.switch]);
  add(draft, [...gates, ...switches]);
}

/** Ramps that would throw a fast car over the gifts behind them. */
function buildHumps(draft: Draft): void {
  const { ramp, gift } = LETTER;
  draft.grounded = [usedRoadway(draft, [1, 2])];
  add(draft, around(draft, draft.grounded[0], 0, ramp + gift + gift));
}

/** A course is built round one from the first list, and later in the week one from each. */
const THEMES = [[spillOil, buildJumps, buildHumps], [buildWalls, buildGates]];

function addTraffic(draft: Draft, letters: string): void {
  const { random } = draft;
  for (const letter of letters) {
    for (let tried = 0; tried < PLACES_PER_CAR; tried++) {
      const cell = pick(random, stretchOf(1 + below(random, 3), pick(random, ROADWAYS)));
      const under = draft.course.rows[cell.row][cell.column];
      if ((under === EMPTY || under === LETTER.gift) && add(draft, [[cell, letter]])) break;
    }
  }
}

/** See `Courses.generate`. */
export function generate(seed: number, difficulty: number): Solved {
  const random = createRandom(seed);
  const route = layRoute(random, difficulty);
  const start: Stroke = [cellAt(0, route[0], 1), LETTER.start];
  const course = drawn({ ...EMPTY_COURSE, world: below(random, WORLDS) }, [
    start,
    ...layGifts(random, route),
  ]);
  const draft: Draft = { random, route, grounded: [], course };
  if (difficulty === 0) pick(random, [spillOil, buildWalls])(draft);
  else if (difficulty < 3) pick(random, THEMES.flat())(draft);
  else for (const themes of THEMES) pick(random, themes)(draft);
  addTraffic(draft, TRAFFIC[difficulty]);
  return { course: draft.course, route: encodeTrack(drive(draft, draft.course)!) };
}
