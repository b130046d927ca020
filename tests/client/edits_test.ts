import assert from "node:assert/strict";
import * as fc from "fast-check";
import { drop, MIRRORS, resize, stroke } from "../../src/client/editor/edits.ts";
import { advanced, historyOf, redone, undone } from "../../src/client/editor/history.ts";
import { encodeCourse } from "../../src/engine/course/code.ts";
import { EMPTY, rowsOf, WORLDS } from "../../src/engine/course/course.ts";
import { problemsOf, readDrawing } from "../../src/engine/course/kit.ts";
import { games } from "../../src/games/rules.ts";

const KIT = {
  pieces: [
    { id: "coin", letters: "o", most: 20, role: "prize" },
    { id: "wall", letters: "#", most: 99 },
    { id: "arrow", letters: "^>v<", most: 4, mirrored: "^<v>", flipped: "v>^<" },
    { id: "portal", letters: "AB", most: 4, series: 2 },
    { id: "start", letters: "S", most: 1, role: "start" },
  ],
};

/** `path` is cells as column and row digits, such as `00 10`. */
function drawn(before, letter, path, mirror = "off") {
  const cells = path.split(" ").map(([column, row]) => ({ column: +column, row: +row }));
  const course = {
    game: "test",
    world: 0,
    rows: rowsOf(before.replaceAll("/", "\n")),
    options: [],
  };
  return stroke(KIT, course, { letter, mirror }, cells).rows.join("/");
}

for (
  const [name, before, letter, path, after, mirror] of [
    ["a stroke paints round other pieces", "..o.", "#", "00 10 20 30", "##o#"],
    ["a rare piece follows the finger", "....", ">", "00 10 20", "..>."],
    ["a tap turns a piece", ".>..", "#", "10", ".v.."],
    ["a tap with the same piece takes it away", ".#..", "#", "10", "...."],
    ["a tap with another piece replaces it", ".#..", "o", "10", ".o.."],
    ["a drag moves a piece", "o..#", "#", "00 10 20", "..o#"],
    ["a piece is not moved onto another", "o..#", "#", "00 10 20 30", "o..#"],
    ["the eraser spares the start", "oS#.", EMPTY, "00 10 20", ".S.."],
    ["placing the start moves it", "S...", "S", "30", "...S", "all"],
    ["the mirror turns a piece round", "..../....", ">", "00", ">..</>..<", "all"],
    ["the mirror erases too", "#oo#", EMPTY, "00", ".oo.", "sides"],
    ["portals come in pairs", "AA..", "A", "20", "AAB."],
  ]
) Deno.test(`editor: ${name}`, () => assert.equal(drawn(before, letter, path, mirror), after));

for (const { about, courses: { kit } } of games.filter(({ courses }) => courses)) {
  Deno.test(`any edits of ${about.id} give a course that reads back, and undo takes back each`, () => {
    const letter = fc.constantFrom(EMPTY, ...kit.pieces.flatMap(({ letters }) => [...letters]));
    const edit = fc.record({
      kind: fc.constantFrom("stroke", "stroke", "stroke", "drop", "resize", "world"),
      brush: fc.record({ letter, mirror: fc.constantFrom(...MIRRORS) }),
      path: fc.array(fc.tuple(fc.nat(40), fc.nat(40)), { minLength: 1, maxLength: 8 }),
    });
    const property = fc.property(fc.array(edit, { maxLength: 40, size: "max" }), (edits) => {
      let history = historyOf(kit.blanks[0]);
      const seen = [history.present];
      for (const { kind, brush, path } of edits) {
        const course = history.present;
        const cells = path.map(([x, y]) => ({
          column: x % course.rows[0].length,
          row: y % course.rows.length,
        }));
        const next = {
          stroke: () => stroke(kit, course, brush, cells),
          drop: () => drop(kit, course, brush, cells[0]),
          resize: () => resize(kit, course, kit.blanks[path[0][0] % kit.blanks.length]),
          world: () => ({ ...course, world: path[0][0] % WORLDS }),
        }[kind]();
        assert.deepEqual(readDrawing(kit, encodeCourse(next)), next);
        assert.ok(problemsOf(kit, next).every(({ reason }) => reason !== "no-start"));
        history = advanced(history, next);
        seen.push(structuredClone(next));
      }
      for (const course of seen.slice(0, -1).reverse()) {
        assert.deepEqual((history = undone(history)).present, course);
      }
      for (const course of seen.slice(1)) {
        assert.deepEqual((history = redone(history)).present, course);
      }
    });
    fc.assert(property, { seed: 26, numRuns: 30 });
  });
}
