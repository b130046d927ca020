import assert from "node:assert/strict";
import { encodeCourse } from "../../../src/engine/course/code.ts";
import { problemsOf } from "../../../src/engine/course/kit.ts";
import { EMPTY_COURSE, kit } from "../../../src/games/dodge_em/course/kit.ts";
import { rules, SPIN_TICKS } from "../../../src/games/dodge_em/course/rules.ts";
import { forecast } from "../../../src/games/dodge_em/screen/course/forecast.ts";
import { FAST, PRESS } from "../../../src/games/dodge_em/rules/input.ts";

/** A course from its top rows. The middle column holds the top turn. */
function top(...rows) {
  return { ...EMPTY_COURSE, rows: EMPTY_COURSE.rows.map((empty, at) => rows[at] ?? empty) };
}

/** Starts with a press along the road, then makes the presses, for three seconds at most. */
function drive(course, speed, presses = [], ticks = 180) {
  const state = rules.start(0, encodeCourse(course));
  const kinds = [];
  while (!state.ending && state.ticks < ticks) {
    const press = [PRESS.right, ...presses][state.ticks] ?? 0;
    kinds.push(...rules.step(state, [press + speed]).map(({ kind }) => kind));
  }
  return { ...state, kinds };
}

Deno.test("the last gift clears a course, and a cone ends the try", () => {
  assert.equal(drive(top("S.o...oA..."), 0).ending, "won");
  assert.equal(drive(top("S.o...Ao..."), 0).ending, "cone");
});

Deno.test("a ramp throws a fast car over two cells and no more, and a slow one over none", () => {
  assert.equal(drive(top("S^AAo......"), FAST).ending, "won");
  assert.equal(drive(top("S^AAA.o...."), FAST).ending, "cone");
  assert.equal(drive(top("S^AAo......"), 0).ending, "cone");
  assert.deepEqual([FAST, 0].map((speed) => drive(top("S^ooo......"), speed).left), [2, 0]);
});

Deno.test("a car in the air passes over a blue one", () => {
  assert.equal(drive(top("S.^...v..o."), FAST).ending, "won");
  assert.equal(drive(top("S.....v..o."), FAST).ending, "crashed");
});

Deno.test("oil costs a fast car most of a second, and a slow one nothing", () => {
  const lost = (speed) =>
    drive(top("S...~....o."), speed).ticks - drive(top("S........o."), speed).ticks;
  assert.equal(lost(0), 0);
  assert.ok(lost(FAST) > SPIN_TICKS * 2 / 3 && lost(FAST) < SPIN_TICKS);
});

Deno.test("barriers and shut gates stop a crossing, and each switch flips the gates", () => {
  const table = [
    ["S..........", 2],
    ["S....#.....", 0],
    ["S.*..#.....", 0],
    ["S....=.....", 0],
    ["S.*..=.....", 2],
    ["S.**.=.....", 0],
    ["S....-.....", 2],
    ["S.*..-.....", 0],
  ];
  const twice = [PRESS.down, PRESS.down];
  for (const [row, roadway] of table) {
    const { player, kinds } = drive(top(row, ".o........."), 0, twice, 120);
    assert.deepEqual([player.roadway, kinds.includes("barred")], [roadway, roadway === 0], row);
  }
  assert.equal(drive(top("S..........", ".o...#....."), 0, twice, 120).player.roadway, 1);
});

Deno.test("a hunter steers for the brown car unless it is barred, and a van never does", () => {
  const table = [["......h....", 0], ["......v....", 1], ["......H....", 0], ["......V....", 1]];
  for (const [row, roadway] of table) {
    assert.equal(drive(top("S........o.", row), 0, [], 45).opponents[0].roadway, roadway, row);
  }
  assert.equal(drive(top("S....#...o.", "......h...."), 0, [], 45).opponents[0].roadway, 1);
});

Deno.test("the road warns of a cone, but not of one that the car will jump", () => {
  const warned = (speed) => forecast(drive(top("S.^AA....o."), speed, [], 2)).meeting?.urgent;
  assert.deepEqual([warned(0), warned(FAST)], [true, undefined]);
});

Deno.test("only barriers fit at a turn, and nothing fits in the infield", () => {
  const reasons = (...rows) => problemsOf(kit, top(...rows)).map(({ reason }) => reason);
  assert.deepEqual(reasons("So...#....."), []);
  for (const row of ["So...A.....", "So..#......"]) assert.deepEqual(reasons(row), ["misplaced"]);
  assert.deepEqual(reasons("So.........", null, null, null, "....o......"), ["misplaced"]);
});
