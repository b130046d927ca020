import assert from "node:assert/strict";
import * as fc from "fast-check";
import { playOut } from "../../../src/engine/autoplay.ts";
import { encodeCourse } from "../../../src/engine/course/code.ts";
import { withLetter } from "../../../src/engine/course/course.ts";
import {
  aceOf,
  courseSetup,
  dailyCourse,
  routeReplay,
} from "../../../src/engine/course/courses.ts";
import { courseId } from "../../../src/engine/course/id.ts";
import { problemsOf } from "../../../src/engine/course/kit.ts";
import { coursePicture } from "../../../src/engine/course/picture.ts";
import { decodeTrack, playTrack } from "../../../src/engine/track.ts";
import { verify } from "../../../src/engine/verify.ts";
import cartridge from "../../../src/games/snake/course_cartridge.ts";
import { snake } from "../../../src/games/snake/game.ts";

const { courses } = snake;
const { kit, rules, tour } = courses;
const words = { device: "touch", steer: "Swipe", go: (way) => `Swipe ${way}`, act: () => "Hold" };
const tryOf = (course, source) => playOut({ course: [rules] }, courseSetup(course), [source]);

/** Its route clears it, with 8 ticks or more between any two presses. */
function assertCleared(solved, name) {
  const { ending, ticks } = verify([snake], routeReplay(solved));
  assert.deepEqual([ending, ticks], ["won", aceOf(solved)], name);
  const source = playTrack(decodeTrack(solved.route));
  for (let tick = 0, pressed = -8, before = 0; tick < ticks; tick++) {
    const input = source.input();
    if (input % 8 > 0 || input >> 3 !== before >> 3) {
      assert.ok(tick - pressed >= 8, name);
      pressed = tick;
    }
    before = input;
  }
}

/** Plays a try through all of the screen's parts, and gives the most painter calls of a frame. */
function watch(course, source, mostTicks = Infinity) {
  const screen = cartridge.screen(course);
  const known = new Set(screen.view.sprites);
  const state = rules.start(0, encodeCourse(course));
  const effects = new Proxy({}, {
    get: () => (...values) =>
      assert.ok(!values.some((one) => one === undefined || Number.isNaN(one))),
  });
  let [calls, most] = [0, 0];
  const painter = {
    sprite: (sprite, x, y) => assert.ok(++calls && known.has(sprite) && Number.isFinite(x + y)),
    rect: (x, y, width, height) => assert.ok(++calls && Number.isFinite(x + y + width + height)),
  };
  do {
    for (const event of rules.step(state, [source.input(state)])) {
      screen.react(event, state, effects);
    }
    if (state.ticks % 5 > 0 && !state.ending) continue;
    const moment = { blend: 0.5, seconds: state.ticks / 60 };
    calls = 0;
    screen.view.draw(painter, state, moment);
    most = Math.max(most, calls);
    screen.view.drawGhost(painter, state, moment);
    assert.ok(Number.isFinite(screen.view.piece(state, moment, 0).angle));
    assert.ok(screen.readout(state).figures.every(({ value }) => /^[\d.]+$/.test(value)));
    assert.ok((screen.coach(state, words, true, 0)?.text.length ?? 0) <= 45);
  } while (!state.ending && state.ticks < mostTicks);
  if (state.ending) assert.ok(screen.ending(state, rules.outcome(state)).title);
  return most;
}

Deno.test("Snake's Tour has eight courses a world, which the house clears in 10 to 60 seconds", () => {
  assert.deepEqual(tour.map(({ course }) => course.world).join(""), "000000001111111122222222");
  tour.forEach((solved, at) => {
    assertCleared(solved, `course ${at + 1}`);
    assert.ok(aceOf(solved) >= 600 && aceOf(solved) <= 3600, `course ${at + 1}`);
  });
});

Deno.test("every frame of the Tour draws in under 150 calls, as in the other modes", () => {
  const most = Math.max(
    ...tour.map(({ course, route }) => watch(course, playTrack(decodeTrack(route)))),
  );
  console.log(`${most} calls`);
  assert.ok(most < 150);
});

Deno.test("the simulated beginner clears the first three in most tries, in many different times", () => {
  for (const { course, route } of tour.slice(0, 3)) {
    const clears = Array.from(
      { length: 10 },
      (_, seed) =>
        tryOf(course, courses.human({ course, route: decodeTrack(route), seed, skill: "beginner" }))
          .outcome,
    ).filter(({ ending }) => ending === "won");
    assert.ok(clears.length > 5 && new Set(clears.map(({ score }) => score)).size > 3);
  }
});

Deno.test("the solver clears a course with keys, and gives up on a fruit that is walled in", () => {
  const { course } = tour[8];
  assert.equal(tryOf(course, playTrack(courses.solve(course))).outcome.ending, "won");
  const walled = [["#", 0, 0], ["X", 0, 1], ["X", 1, 0]]
    .reduce(
      (drawn, [letter, column, row]) => withLetter(drawn, { column, row }, letter),
      kit.blanks[0],
    );
  assert.equal(courses.solve(walled), undefined);
});

const dayOf = (days) => new Date(Date.UTC(2027, 0, 4 + days)).toISOString().slice(0, 10);

Deno.test("each of twenty weeks' dailies is new, and is cleared by its route", () => {
  const dailies = Array.from({ length: 140 }, (_, days) => dailyCourse(courses, dayOf(days)));
  dailies.forEach((solved, days) => assertCleared(solved, dayOf(days)));
  assert.equal(new Set(dailies.map(({ course }) => course.rows.join())).size, dailies.length);
});

Deno.test("a week of golden dailies never changes", () => {
  const week = Array.from({ length: 7 }, (_, days) => dailyCourse(courses, dayOf(days)));
  assert.deepEqual(
    week.map((solved) => `${courseId(encodeCourse(solved.course))} ${aceOf(solved)}`),
    [
      "5a46bbcd306afc8e 440",
      "81366757afb2611f 880",
      "870b98d7fec611ce 517",
      "992d85910a6a4301 864",
      "9d8777b167428c8a 860",
      "fc567e5688e4159c 907",
      "c7c0aa08961d7734 746",
    ],
  );
});

Deno.test("any playable drawing plays and draws without a fault", () => {
  const letters = [
    ...kit.pieces.filter(({ role }) => role !== "start").map((piece) => piece.letters).join(""),
  ];
  const strokes = fc.array(fc.tuple(fc.constantFrom(...letters), fc.nat(), fc.nat()), {
    minLength: 40,
    maxLength: 150,
  });
  const inputs = fc.array(fc.constantFrom(0, 1, 2, 3, 4, 8, 9, 10, 11, 12), {
    minLength: 60,
    maxLength: 60,
  });
  fc.assert(
    fc.property(fc.constantFrom(...kit.blanks), strokes, inputs, (blank, drawn, presses) => {
      const side = blank.rows.length;
      const cellOf = (at) => ({ column: at % side, row: Math.floor(at / side) % side });
      let course = withLetter(blank, cellOf(0), "#");
      for (const [letter, at, twin] of drawn) {
        let next = withLetter(course, cellOf(at), letter);
        if ("ABC".includes(letter)) next = withLetter(next, cellOf(twin), letter);
        if (problemsOf(kit, next).length === 0) course = next;
      }
      assert.doesNotMatch(
        coursePicture(courses.art, course) + courses.art.guides(course),
        /NaN|undefined/,
      );
      assert.ok(watch(course, { input: ({ ticks }) => presses[Math.floor(ticks / 5)] }, 300) < 150);
    }),
    { seed: 25, numRuns: 60 },
  );
});

Deno.test("every form of every piece has a picture of its own, and a name", () => {
  const letters = [...kit.pieces.map((piece) => piece.letters).join("")];
  const paths = letters.map((letter) => courses.art.shape(letter).map(([, path]) => path).join());
  assert.equal(new Set(paths).size, letters.length);
  for (const { id } of [...kit.pieces, ...kit.options]) assert.match(cartridge.name(id), /^[A-Z]/);
});
