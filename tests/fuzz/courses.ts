/** Fuzzes course codes. Whatever decodes is drawn, and whatever can be played is, and verified. */

import assert from "node:assert/strict";
import { CourseError, encodeCourse } from "../../src/engine/course/code.ts";
import { type Course, EMPTY, withLetter, WORLDS } from "../../src/engine/course/course.ts";
import { courseSetup } from "../../src/engine/course/courses.ts";
import { type Kit, problemsOf, readCourse, readDrawing } from "../../src/engine/course/kit.ts";
import { coursePicture } from "../../src/engine/course/picture.ts";
import { CLEARED, TRY_TICKS } from "../../src/engine/course/rules.ts";
import { below, between, pick, type Random, scramble } from "../../src/engine/random.ts";
import { decodeReplay, encodeReplay } from "../../src/engine/replay.ts";
import { replayOf } from "../../src/engine/run.ts";
import { decodeTrack, DIGITS, playTrack, trackTicks } from "../../src/engine/track.ts";
import { verify } from "../../src/engine/verify.ts";
import { catalog } from "../../src/games/catalog.ts";
import { games } from "../../src/games/rules.ts";
import { assertSound, masher, playThroughScreen } from "../games/screen_play.ts";
import { mutate, type Target } from "./fuzzer.ts";

/** What a slow phone has time for in a frame. */
const MOST_CALLS = 125;

const PIECES = [..."ABCDEGLNPcdgmz0129-_. é", "___A", "_____"];

const cartridges = Object.fromEntries(
  await Promise.all(
    catalog.filter(({ loadCourses }) => loadCourses)
      .map(async ({ about, loadCourses }) => [about.id, (await loadCourses()).default]),
  ),
);

function anyCell(random: Random, { rows }: Course) {
  return { column: below(random, rows[0].length), row: below(random, rows.length) };
}

/** With up to all of each piece's limit, less whatever the kit then blames. */
function scatter(random: Random, kit: Kit): Course {
  const options = kit.options.map(({ least, most }) => between(random, least, most));
  let course = { ...pick(random, kit.blanks), world: below(random, WORLDS), options };
  course.rows = course.rows.map((row) => EMPTY.repeat(row.length));
  for (const { letters, most, role } of kit.pieces.toReversed()) {
    let left = role === "start" ? 1 : pick(random, [role ? 1 : 0, 2, below(random, most), most]);
    for (let tries = 4 * left + 40; left > 0 && tries > 0; tries--) {
      const [cell, letter] = [anyCell(random, course), pick(random, [...letters])];
      const isFree = course.rows[cell.row][cell.column] === EMPTY;
      if (!isFree || kit.fits?.(course, letter, cell) === false) continue;
      course = withLetter(course, cell, letter);
      left--;
    }
  }
  return problemsOf(kit, course).flatMap(({ cells }) => cells)
    .reduce((rest, cell) => withLetter(rest, cell, EMPTY), course);
}

/** With a few of the kit's letters anywhere, whether they fit or not. */
function scribble(random: Random, kit: Kit, course: Course): Course {
  const letters = [...kit.pieces.flatMap(({ letters }) => [...letters]), EMPTY];
  for (let strokes = pick(random, [1, 1, 2, 5, 200]); strokes > 0; strokes--) {
    course = withLetter(course, anyCell(random, course), pick(random, letters));
  }
  return course;
}

/** What no editor makes: another game, world, size or option, or any letter. */
function distort(random: Random, course: Course): Course {
  const [width, height] = [between(random, 1, 40), between(random, 1, 40)];
  return pick(random, [
    { ...course, game: pick(random, Object.keys(cartridges)) },
    { ...course, world: below(random, 64) },
    { ...course, options: Array.from({ length: below(random, 3) }, () => below(random, 64)) },
    { ...course, rows: course.rows.slice(-height).map((row) => row.padEnd(width, EMPTY)) },
    withLetter(course, anyCell(random, course), String.fromCharCode(between(random, 32, 543))),
  ]);
}

/** Damages a code, and then gives it the length and the check that get it past the decoder's door. */
function forge(random: Random, code: string): string {
  const digits = (value: number, count: number): string =>
    Array.from({ length: count }, (_, at) => DIGITS[(value >>> 6 * at) % 64]).join("");
  const body = mutate(random, code.slice(5, -3), PIECES);
  const cellsLength = body.length - 4 - DIGITS.indexOf(body[3]);
  const text = code.slice(0, 3) + digits(cellsLength, 2) + body;
  return text + digits([...text].reduce((sum, one) => scramble(sum + one.charCodeAt(0)), 0), 3);
}

/** Stands for a canvas, its pen or a path, and takes anything but a number that is none. */
const pen = new Proxy(function () {}, {
  get: () => pen,
  set: (_pen, _name, value) => (assertSound(value), true),
  apply: (_pen, _this, values) => (assertSound(values), pen),
  construct: (_pen, values) => (assertSound(values), pen),
});
Object.assign(globalThis, { Path2D: pen, document: { createElement: () => pen } });

/** The player follows the route, if there is one, and from its end presses anything. */
function play(game: string, course: Course, route: string, seed: number): string {
  const { rules, screen: screenOf } = cartridges[game];
  const [screen, setup, track] = [screenOf(course), courseSetup(course), decodeTrack(route)];
  const [known, wild] = [playTrack(track), masher(rules, seed)];
  let left = trackTicks(track);
  const source = { input: () => left-- > 0 ? known.input() : wild.input() };
  screen.view.backdrop(pen, rules.start(0, setup.course));
  const { run, calls } = playThroughScreen(screen, { course: [rules] }, setup, [source], Infinity);
  screen.view.backdrop(pen, run.state);
  assert.ok(run.ticks <= TRY_TICKS);
  assert.ok(calls <= MOST_CALLS, `A frame takes ${calls} calls.`);
  const verdict = verify(games, decodeReplay(encodeReplay(replayOf(run))));
  assert.deepEqual(verdict, { ...run.outcome, ticks: run.ticks });
  return `${game}: ${verdict.ending === CLEARED ? "cleared" : "lost"}`;
}

export const courses: Target<{ game: string; code: string; route: string; seed: number }> = {
  make(random) {
    const game = pick(random, Object.keys(cartridges));
    const { kit, tour } = cartridges[game];
    const { course, route } = pick(random, tour);
    const code = pick(random, [
      () => encodeCourse(scatter(random, kit)),
      () => encodeCourse(scatter(random, kit)),
      () => encodeCourse(scribble(random, kit, course)),
      () => encodeCourse(distort(random, course)),
      () => forge(random, encodeCourse(course)),
      () => mutate(random, encodeCourse(course), PIECES),
    ])();
    return { game, code, route: pick(random, [route, route, "A"]), seed: below(random, 1 << 21) };
  },
  check({ game, code, route, seed }) {
    const { kit, art, name } = cartridges[game];
    let course: Course;
    try {
      // The editor opens a drawing that cannot be played, too.
      const drawing = readDrawing(kit, code);
      assert.equal(encodeCourse(drawing), code, "It has a second spelling.");
      assertSound([coursePicture(art, drawing), art.guides?.(drawing)]);
      for (const { reason } of problemsOf(kit, drawing)) {
        assert.ok(/^(no-start|no-prize|too-many|misplaced)$/.test(reason) || name(reason), reason);
      }
      course = readCourse(kit, code);
    } catch (error) {
      if (!(error instanceof CourseError)) throw error;
      assert.match(error.message, /^[ -~]{10,200}\.$/);
      return `refused: ${error.fault}`;
    }
    return play(game, course, route, seed);
  },
};
