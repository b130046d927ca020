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
import { pieceOf, problemsOf } from "../../../src/engine/course/kit.ts";
import { courseMedal } from "../../../src/engine/course/medals.ts";
import { coursePicture, shapeMarkup } from "../../../src/engine/course/picture.ts";
import { PRESS_GAP_MS } from "../../../src/engine/human.ts";
import { decodeTrack, playTrack } from "../../../src/engine/track.ts";
import { verify } from "../../../src/engine/verify.ts";
import classic from "../../../src/games/meteor_evader/cartridge.ts";
import cartridge from "../../../src/games/meteor_evader/course_cartridge.ts";
import { CELLS } from "../../../src/games/meteor_evader/course/grid.ts";
import {
  gapTo,
  hazardsAt,
  hazardsWithin,
  rocksNear,
} from "../../../src/games/meteor_evader/course/hazards.ts";
import { layoutOf } from "../../../src/games/meteor_evader/course/layout.ts";
import { meteorEvader } from "../../../src/games/meteor_evader/game.ts";
import { moveInput, moveX, moveY } from "../../../src/games/meteor_evader/rules/input.ts";

const { art, human, kit, rules, solve, tour } = meteorEvader.courses;
const words = { device: "touch", steer: "Drag", go: (way) => `Swipe ${way}`, act: () => "Tap" };
const play = (course, source) => playOut({ course: [rules] }, courseSetup(course), [source]);
const dayAt = (days) => new Date(Date.UTC(2026, 11, 7 + days)).toISOString().slice(0, 10);

function assertClears(solved, name) {
  const { ending, ticks } = verify([meteorEvader], routeReplay(solved));
  assert.equal(ending, "won", name);
  assert.ok(ticks >= 600 && ticks <= 3600, `${name} takes ${ticks} ticks`);
}

Deno.test("the Tour has eight courses a world, and each route clears its own in 10 to 60 s", () => {
  assert.equal(tour.map(({ course }) => course.world).join(""), "000000001111111122222222");
  tour.forEach((solved, at) => assertClears(solved, `course ${at + 1}`));
});

Deno.test("no route of the Tour presses more often than a person can", () => {
  for (const { route } of tour) {
    const holds = decodeTrack(route).filter((_, at) => at % 2 === 1).slice(0, -1);
    assert.ok(Math.min(...holds) * 1000 / 60 >= PRESS_GAP_MS);
  }
});

Deno.test("keys, a stick and a dragging finger each earn gold on every course of the Tour", () => {
  const key = (kind, move, back, forth) => move ? [{ kind, control: move < 0 ? back : forth }] : [];
  const keys = (kind, [x, y]) => [...key(kind, x, "left", "right"), ...key(kind, y, "up", "down")];
  const devices = {
    keys: (move, before) =>
      `${move}` === `${before}` ? [] : [...keys("release", before), ...keys("press", move)],
    // A round stick, at its rim.
    stick: (
      [x, y],
    ) => [{ kind: "stick", x: x / (Math.hypot(x, y) || 1), y: y / (Math.hypot(x, y) || 1) }],
    drag: ([dx, dy]) => [{ kind: "drag", dx, dy }],
  };
  for (const [name, commands] of Object.entries(devices)) {
    tour.forEach((solved, at) => {
      const controller = cartridge.screen(solved.course).controls.controller(0);
      const route = playTrack(decodeTrack(solved.route));
      let before = [0, 0];
      const { outcome } = play(solved.course, {
        input(state) {
          const input = route.input(state);
          const move = [moveX(input), moveY(input)];
          for (const command of commands(move, before)) controller.handle(command);
          before = move;
          return controller.input(state);
        },
      });
      const medal = outcome.ending === "won" && courseMedal(aceOf(solved), outcome.score);
      assert.ok(medal === "gold" || medal === "ace", `${name} on course ${at + 1}: ${medal}`);
    });
  }
});

Deno.test("the simulated beginner clears the first three courses in most tries", () => {
  for (const { course, route } of tour.slice(0, 3)) {
    const endings = [0, 1, 2, 3, 4].map((seed) =>
      play(course, human({ course, route: decodeTrack(route), seed, skill: "beginner" })).outcome
        .ending
    );
    assert.ok(endings.filter((ending) => ending === "won").length >= 3, `${endings}`);
  }
});

Deno.test("the solver clears a daily, and gives up on a gate that never opens", () => {
  const { course } = dailyCourse(cartridge, dayAt(6));
  assert.equal(play(course, playTrack(solve(course))).outcome.ending, "won");
  const rows = kit.blanks[0].rows.with(0, "......*......").with(5, "..-.......=..");
  assert.equal(solve({ ...kit.blanks[0], rows }), undefined);
});

Deno.test("eight weeks of dailies all differ, and each route clears its own", () => {
  const dailies = Array.from({ length: 56 }, (_, days) => dailyCourse(cartridge, dayAt(days)));
  dailies.forEach((solved, days) => assertClears(solved, dayAt(days)));
  assert.equal(new Set(dailies.map(({ course }) => encodeCourse(course))).size, 56);
});

Deno.test("a week of dailies has the courses and the times that it always had", () => {
  const week = Array.from({ length: 7 }, (_, days) => dailyCourse(cartridge, dayAt(days)));
  assert.deepEqual(
    week.map((solved) => `${courseId(encodeCourse(solved.course))} ${aceOf(solved)}`),
    [
      "1be69bd40dccef35 917",
      "cd3952fa0d79b350 1118",
      "26dddb5ef614cbb1 749",
      "8a515f171f153653 1105",
      "2fa7d24a13ea6edd 997",
      "9d643d80363b5380 896",
      "7697990e2996bbb8 1158",
    ],
  );
});

Deno.test("each form of each piece has a picture of its own, even without colour", () => {
  const letters = kit.pieces.flatMap(({ letters }) => [...letters]);
  const outlines = letters.map((letter) => shapeMarkup(art.shape(letter)).replace(/#\w+/g, ""));
  assert.equal(new Set(outlines).size, letters.length);
  for (const { id } of [...kit.pieces, ...kit.options]) assert.ok(cartridge.name(id), id);
});

Deno.test("a mirrored course is cleared by the mirrored route", () => {
  for (const { course, route } of tour) {
    const mirrored = (letter) => {
      const piece = pieceOf(kit, letter);
      return piece?.mirrored?.[piece.letters.indexOf(letter)] ?? letter;
    };
    const rows = course.rows.map((row) => [...row].reverse().map(mirrored).join(""));
    const track = decodeTrack(route).map((input, at) =>
      at % 2 ? input : moveInput(-moveX(input), moveY(input))
    );
    assert.equal(play({ ...course, rows }, playTrack(track)).outcome.ending, "won");
  }
});

Deno.test("looking only near the ship misses no hazard", () => {
  const layouts = tour.map(({ course }) => layoutOf(course));
  const place = fc.record({ x: fc.nat(800), y: fc.nat(800) });
  fc.assert(
    fc.property(place, fc.nat(960), (ship, ticks) => {
      for (const layout of layouts) {
        const all = [...hazardsAt(layout, ticks), ...rocksNear(layout, ship)];
        const near = all.filter((hazard) => gapTo(ship, hazard) <= 16);
        assert.deepEqual(hazardsWithin(layout, ticks, ship, 16), near);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("each world lends Classic a sky and a tune of its own, and changes nothing else", async () => {
  const plain = classic.screen("classic");
  const screens = await Promise.all(
    [0, 1, 2].map((world) => classic.loadScenery("classic", world)),
  );
  assert.equal(new Set([plain, ...screens].map(({ music }) => music)).size, 4);
  assert.equal(new Set([plain, ...screens].map(({ view }) => view.surround)).size, 4);
  for (const { view, controls } of screens) {
    assert.ok(view.draw === plain.view.draw && controls === plain.controls);
  }
});

/** Plays through all of the screen's parts, and gives the most calls that a frame took. */
function playOnScreen(course, source, ticks) {
  const screen = cartridge.screen(course);
  const state = rules.start(0, encodeCourse(course));
  const isReal = (value) => typeof value !== "number" || Number.isFinite(value);
  const check = (...values) =>
    assert.ok(
      values.flatMap((value) => typeof value === "object" ? Object.values(value) : value).every(
        isReal,
      ),
    );
  const effects = new Proxy({}, { get: () => check });
  let most = 0;
  for (let tick = 0; tick < ticks && !state.ending; tick++) {
    // Effects get no state: all that they need is in the event.
    for (const event of rules.step(state, [source.input(state)])) {
      screen.react(event, undefined, effects);
    }
    if (tick % 5 > 0 && !state.ending) continue;
    let calls = 0;
    const sprite = (picture, ...rest) => {
      assert.ok(screen.view.sprites.includes(picture));
      check(...rest, calls++);
    };
    screen.view.draw({ sprite, rect: () => calls++ }, state, { blend: .5, seconds: tick / 60 });
    most = Math.max(most, calls);
    screen.coach(state, words, true, 0);
    assert.equal(screen.readout(state).figures[1].value, String(state.left));
  }
  if (state.ending) assert.ok(screen.ending(state, rules.outcome(state)).title);
  return most;
}

Deno.test("every course of the Tour plays through its screen", () => {
  for (const { course, route } of tour) playOnScreen(course, playTrack(decodeTrack(route)), 3600);
});

Deno.test("any drawing that can be played plays and draws, in at most 120 calls a frame", () => {
  // Each piece gets cells of its own, up to its limit, and a form for each.
  const drawings = fc.tuple(
    fc.shuffledSubarray([...CELLS], { minLength: CELLS.length }),
    fc.array(fc.nat(8), { minLength: CELLS.length, maxLength: CELLS.length }),
    fc.nat(30),
    fc.nat(2),
  ).map(([cells, forms, rocks, world]) => {
    let course = {
      ...kit.blanks[0],
      world,
      options: [world + 1],
      rows: Array(13).fill(".".repeat(13)),
    };
    for (const { id, letters, most } of kit.pieces) {
      for (const cell of cells.splice(0, id === "rock" ? rocks : most)) {
        course = withLetter(course, cell, letters[forms.pop() % letters.length]);
      }
    }
    return course;
  }).filter((course) => problemsOf(kit, course).length === 0);
  fc.assert(
    fc.property(drawings, fc.integer({ min: 1, max: 168 }), (course, input) => {
      assert.ok(playOnScreen(course, { input: () => input }, 240) <= 120);
      assert.doesNotMatch(coursePicture(art, course), /NaN|undefined/);
    }),
    { seed: 1, numRuns: 60 },
  );
});
