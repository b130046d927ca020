import assert from "node:assert/strict";
import { challengeDay, worthKeeping } from "../../src/client/data/scores.ts";
import { dailySeed } from "../../src/engine/daily.ts";

const DAY = "2027-03-01";
const MODE = { id: "single", ranking: "points" };

function run(score, kind, more = {}) {
  const origin = kind === "daily" ? { kind, day: DAY } : { kind };
  const at = Date.parse(`${DAY}T12:00Z`);
  return { game: "snake", revision: 2, seed: 1, ticks: 600, at, score, origin, ...more };
}

Deno.test("a device keeps each revision's best of any origin, ten fresh runs, and a day's best", () => {
  const fresh = Array.from({ length: 12 }, (_, index) => run(10 + index, "fresh"));
  const others = [run(90, "race"), run(80, "race"), run(5, "daily"), run(4, "daily")];
  const old = [run(3, "race", { revision: 1 }), run(2, "race", { revision: 1 })];
  assert.deepEqual(
    worthKeeping([...fresh, ...others, ...old], MODE).map(({ score }) => score),
    [90, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 5, 3],
  );
});

Deno.test("a race on the day's seed is that day's challenge, if it began on that day", () => {
  const raceAt = (moment) =>
    run(1, "race", { seed: dailySeed("snake", DAY), at: Date.parse(moment) });
  assert.equal(challengeDay(raceAt(`${DAY}T12:00Z`)), DAY);
  assert.equal(challengeDay(raceAt("2027-03-02T00:00:05Z")), DAY);
  assert.equal(challengeDay(raceAt("2027-03-02T00:01Z")), undefined);
  assert.equal(challengeDay(run(1, "race")), undefined);
});
