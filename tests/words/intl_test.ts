import assert from "node:assert/strict";
import { formatSeconds } from "../../src/engine/about.ts";
import { formatDay } from "../../src/words/intl.ts";
import { readerOf, speakingTo } from "../../src/words/reading.ts";

Deno.test("times and days are written as the reader's language writes them", () => {
  const written = (language) =>
    speakingTo(readerOf(language, [], ""), () => [formatSeconds(423), formatDay("2027-03-04")]);
  assert.deepEqual(written("en"), ["7.05", "4 Mar 2027"]);
  assert.deepEqual(written("de"), ["7,05", "04.03.2027"]);
  assert.equal(written("ar-EG")[0], "7.05");
});
