import assert from "node:assert/strict";
import { games } from "../../src/games/rules.ts";
import { courses } from "./courses.ts";
import { fuzz } from "./fuzzer.ts";
import { highscores } from "./highscores.ts";
import { replays } from "./replays.ts";

Deno.test("any highscores.txt is read rightly or refused with a reason", () => {
  const { endings } = fuzz(highscores, 0, 8000);
  assert.ok(endings["whole, read"] > 10 * (endings["whole, refused"] ?? 0));
  assert.ok(endings["damaged, read"] > 100 && endings["damaged, refused"] > 100);
});

Deno.test("any replay is verified or refused with a reason", () => {
  const { endings } = fuzz(replays, 0, 4000);
  for (const ending of ["verified", "refused by the decoder", "refused by the rules"]) {
    assert.ok(endings[ending] > 100, ending);
  }
});

Deno.test("any course is drawn and played, or refused with a reason", () => {
  const { endings } = fuzz(courses, 0, 900);
  const faults = ["cut-short", "damaged", "newer", "other-game", "past-limit", "unplayable"];
  for (const fault of faults) assert.ok(endings[`refused: ${fault}`] > 0, fault);
  for (const { about: { id } } of games) {
    assert.ok(endings[`${id}: cleared`] > 3 && endings[`${id}: lost`] > 30, id);
  }
});
