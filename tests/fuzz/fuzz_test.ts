import assert from "node:assert/strict";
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
