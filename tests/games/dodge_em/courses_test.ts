import assert from "node:assert/strict";
import { playOut } from "../../../src/engine/autoplay.ts";
import { encodeCourse } from "../../../src/engine/course/code.ts";
import { placedOn, withLetter } from "../../../src/engine/course/course.ts";
import {
  aceOf,
  courseSetup,
  dailyCourse,
  routeReplay,
} from "../../../src/engine/course/courses.ts";
import { courseId } from "../../../src/engine/course/id.ts";
import { problemsOf } from "../../../src/engine/course/kit.ts";
import { coursePicture } from "../../../src/engine/course/picture.ts";
import { PRESS_GAP_MS, ticksOf } from "../../../src/engine/human.ts";
import { below, createRandom, pick } from "../../../src/engine/random.ts";
import { decodeTrack, playTrack } from "../../../src/engine/track.ts";
import { verify } from "../../../src/engine/verify.ts";
import cartridge from "../../../src/games/dodge_em/course_cartridge.ts";
import { dodgeEm } from "../../../src/games/dodge_em/game.ts";
import { FAST } from "../../../src/games/dodge_em/rules/input.ts";

const { courses, courses: { art, kit, rules, tour } } = dodgeEm;
const play = (course, source) => playOut({ course: [rules] }, courseSetup(course), [source]);

/** The fewest ticks between two presses or changes of speed. */
function shortestGap(track) {
  let [tick, last, least] = [0, -Infinity, Infinity];
  for (let at = 0; at < track.length; tick += track[at + 1], at += 2) {
    if (track[at] % FAST === 0 && track[at] >= FAST === track[at - 2] >= FAST) continue;
    [least, last] = [Math.min(least, tick - last), tick];
  }
  return least;
}

function assertFair(solved, name) {
  assert.equal(verify([dodgeEm], routeReplay(solved)).ending, "won", name);
  assert.ok(shortestGap(decodeTrack(solved.route)) > ticksOf(PRESS_GAP_MS), name);
}

Deno.test("each of the Tour's 24 courses is cleared by its route, at a person's pace", () => {
  assert.equal(tour.length, 24);
  for (const [at, solved] of tour.entries()) {
    assertFair(solved, `course ${at + 1}`);
    assert.ok(aceOf(solved) >= 600 && aceOf(solved) <= 3600, `course ${at + 1}`);
  }
});

Deno.test("a simulated beginner clears the first three, and a casual player all, in varied times", () => {
  for (const [at, { course, route }] of tour.entries()) {
    const [skill, least] = at < 3 ? ["beginner", 11] : ["casual", 2];
    const times = Array.from(
      { length: 20 },
      (_, seed) => play(course, courses.human({ course, route: decodeTrack(route), seed, skill })),
    )
      .filter(({ outcome }) => outcome.ending === "won").map(({ ticks }) => ticks);
    assert.ok(times.length >= least && new Set(times).size > 1, `course ${at + 1}`);
  }
});

Deno.test("the simulated beginner finds each world harder than the last, and its end the hardest", () => {
  const clears = tour.map(({ course, route }) =>
    Array.from({ length: 50 }, (_, at) => {
      const options = { course, route: decodeTrack(route), seed: at + 1, skill: "beginner" };
      return play(course, courses.human(options));
    }).filter(({ outcome }) => outcome.ending === "won").length
  );
  const worlds = [0, 8, 16].map((first) => clears.slice(first, first + 8));
  for (const world of worlds) assert.equal(world.at(-1), Math.min(...world), `${world}`);
  const [first, second, third] = worlds.map((world) => world.reduce((sum, count) => sum + count));
  assert.ok(first > second && second > third, `${[first, second, third]}`);
});

Deno.test("the solver clears a course with every piece, and gives up on a gift behind barriers", () => {
  const { course } = tour.at(-1);
  assert.equal(play(course, playTrack(courses.solve(course))).outcome.ending, "won");
  const walled = [[5, 0, "#"], [10, 5, "#"], [5, 10, "#"], [0, 5, "#"], [1, 1, "o"]]
    .reduce(
      (sofar, [column, row, letter]) => withLetter(sofar, { column, row }, letter),
      kit.blanks[0],
    );
  assert.equal(courses.solve(walled), undefined);
});

Deno.test("generated courses are cleared by their routes, at every difficulty", () => {
  for (let seed = 0; seed < 140; seed++) {
    assertFair(courses.generate(seed, seed % 7), `seed ${seed}`);
  }
});

Deno.test("a week's challenges are what they always were", () => {
  const week = [4, 5, 6, 7, 8, 9, 10].map((date) => {
    const solved = dailyCourse(courses, `2027-01-${String(date).padStart(2, "0")}`);
    return `${courseId(encodeCourse(solved.course))} ${aceOf(solved)}`;
  });
  assert.deepEqual(week, [
    "1f9d0df2dd3e31a4 594",
    "d4c8227e83ed1f6f 700",
    "bd0260c9d38d87bd 710",
    "40b230eda58a36f5 627",
    "a53fcb4534238ed0 774",
    "27dd17a173204876 702",
    "25841f3faacbf502 926",
  ]);
});

function randomCourse(random) {
  let course = kit.blanks[0];
  const pieces = kit.pieces.filter(({ role }) =>
    role !== "start" && (role || below(random, 3) > 0)
  );
  for (let strokes = 20 + below(random, 300); strokes > 0; strokes--) {
    const { letters, most } = pick(random, pieces);
    const letter = pick(random, [...letters]);
    const cell = { column: below(random, 11), row: below(random, 11) };
    const free = course.rows[cell.row][cell.column] === "." && kit.fits(course, letter, cell);
    if (free && placedOn(course, letters).length < most) course = withLetter(course, cell, letter);
  }
  return course;
}

Deno.test("random courses play and draw without fault, within a frame's calls", () => {
  const random = createRandom(1);
  const words = { device: "touch", steer: "Swipe", go: () => "Swipe", act: () => "Tap" };
  const effects = new Proxy({}, { get: () => () => {} });
  const drawings = Array.from({ length: 80 }, () => randomCourse(random))
    .filter((course) => problemsOf(kit, course).length === 0);
  assert.ok(drawings.length > 60);
  for (const course of drawings) {
    assert.doesNotMatch(coursePicture(art, course), /NaN|undefined/);
    const { view, react, coach, readout } = cartridge.screen(course);
    const state = rules.start(0, encodeCourse(course));
    for (let speed = 0; !state.ending && state.ticks < 400;) {
      if (below(random, 30) === 0) speed = FAST - speed;
      const press = below(random, 12) === 0 ? below(random, 5) : 0;
      for (const event of rules.step(state, [press + speed])) react(event, state, effects);
      let calls = 0;
      const sprite = (one, x, y) => {
        assert.ok(view.sprites.includes(one) && Number.isFinite(x + y) && ++calls <= 100);
      };
      view.draw({ sprite }, state, { blend: 0.5, seconds: 1 });
      coach(state, words, true, 0);
      readout(state);
    }
  }
});
