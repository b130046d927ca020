import assert from "node:assert/strict";
import { placedOn } from "../../src/engine/course/course.ts";
import { readCourse } from "../../src/engine/course/kit.ts";
import { decodeReplay } from "../../src/engine/replay.ts";
import { verify } from "../../src/engine/verify.ts";
import { games } from "../../src/games/rules.ts";

for (const { about, revisions, courses } of games) {
  const golden = JSON.parse(Deno.readTextFileSync(new URL(`${about.id}.json`, import.meta.url)));

  Deno.test(`${about.title}'s golden replays give the results that they always gave`, () => {
    for (const { replay, ...expected } of golden) {
      const { score, ticks, ending } = verify(games, decodeReplay(replay));
      assert.deepEqual({ score, ticks, ending }, expected, replay);
    }
  });

  Deno.test(`every revision of every mode of ${about.title} has a golden replay`, () => {
    const held = golden.map(({ replay }) => decodeReplay(replay))
      .map(({ mode, revision }) => `${mode} ${revision}`);
    const all = about.modes.flatMap(({ id }) => revisions[id].map((_, at) => `${id} ${at + 1}`));
    assert.deepEqual(new Set(held.filter((name) => name !== "course 1")), new Set(all));
  });

  if (!courses) continue;
  Deno.test(`every piece of ${about.title} is on a course that a golden replay clears`, () => {
    const cleared = golden.filter(({ ending }) => ending === "won")
      .flatMap(({ replay }) => decodeReplay(replay).course ?? [])
      .map((code) => readCourse(courses.kit, code));
    for (const { id, letters } of courses.kit.pieces) {
      assert.ok(cleared.some((course) => placedOn(course, letters).length > 0), id);
    }
  });
}
