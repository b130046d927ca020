import assert from "node:assert/strict";
import { courseBests, nextTourStop, tourMedals } from "../../src/client/data/course_scores.ts";
import { medalCount } from "../../src/client/data/looks.ts";
import { keepScore, scoresOf } from "../../src/client/data/scores.ts";
import { stopAfter, stopsOf } from "../../src/client/tour/progress.ts";
import { encodeCourse } from "../../src/engine/course/code.ts";
import { courseId } from "../../src/engine/course/id.ts";
import { COURSE_MODE } from "../../src/engine/modes.ts";
import { straightCourse } from "../server/course_runs.ts";

// Records then stay in memory, and no other test meets them.
Object.defineProperty(globalThis, "localStorage", { value: undefined });

const GAME = "meteor-evader";
const tour = Array.from({ length: 24 }, (_, at) => ({ course: straightCourse(at) }));
const idOf = (number) => courseId(encodeCourse(tour[number - 1].course));
let at = 0;

function clear(owner, number, medal = "bronze", more = {}) {
  const { ticks = 600 } = more;
  const setup = { game: GAME, mode: "course", revision: 1, seed: 0, origin: { kind: "fresh" } };
  const run = { courseId: idOf(number), tour: number, medal, score: ticks, ticks, ...more };
  keepScore({ ...setup, owner, at: ++at, status: "sent", ...run }, "replay", COURSE_MODE);
}

const openOf = (owner) =>
  stopsOf(owner, { tour }).flatMap(({ number, open }) => open ? number : []);

Deno.test("the next three uncleared courses are open, whichever were cleared", () => {
  assert.deepEqual(openOf("a"), [1, 2, 3]);
  for (const number of [1, 3, 4, 20]) clear("a", number);
  assert.deepEqual(openOf("a"), [1, 2, 3, 4, 5, 6, 20]);
});

Deno.test("Next leads to the next open course, then to one left out, then nowhere", () => {
  const after = (number) => stopAfter(stopsOf("b", { tour }), number)?.number;
  for (let number = 3; number <= 24; number++) clear("b", number);
  assert.deepEqual([after(3), after(24)], [4, 1]);
  clear("b", 1);
  clear("b", 2);
  assert.equal(after(24), undefined);
});

Deno.test("a course counts its best medal once, a replaced one too, and a made one not", () => {
  clear("c", 1, "silver");
  clear("c", 1, "gold", { ticks: 500 });
  clear("c", 1, "bronze", { courseId: "replaced" });
  clear("c", 9, "ace");
  clear("c", 2, "ace", { tour: undefined });
  const counts = [tourMedals("c"), tourMedals("c", GAME, 0), tourMedals("c", "snake")];
  assert.deepEqual([...counts, medalCount("c")], [8, 4, 0, 8]);
});

Deno.test("home leads on in the game that was toured last, and then in another", () => {
  const next = () => nextTourStop("d", ["snake", GAME]);
  assert.deepEqual(next(), { game: "snake", number: 1 });
  clear("d", 1);
  assert.deepEqual(next(), { game: GAME, number: 2 });
  for (let number = 2; number <= 24; number++) clear("d", number);
  assert.deepEqual(next(), { game: "snake", number: 1 });
});

Deno.test("a device keeps the best of every course, and few other clears", () => {
  for (const ticks of [700, 500, 600]) {
    for (let number = 1; number <= 24; number++) clear("e", number, "bronze", { ticks });
  }
  assert.deepEqual([...courseBests("e").values()].map(({ ticks }) => ticks), Array(24).fill(500));
  assert.ok(scoresOf("e").length < 30);
});
