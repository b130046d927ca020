import assert from "node:assert/strict";
import { deriveMedals } from "../../src/cli/medals.ts";

/** A hundred runs of each skill, whose scores follow from the seed. */
function runs(scores) {
  return Object.entries(scores).flatMap(([skill, score]) =>
    Array.from({ length: 100 }, (_, at) => ({ skill, seed: at + 1, score: score(at + 1) }))
  );
}

const figures = (medals) => Object.values(medals).map(({ score }) => score);

Deno.test("medals are round figures that beginners and experts earn as often as they should", () => {
  const played = runs({ beginner: (n) => n, casual: (n) => 3 * n, expert: (n) => 200 + 4 * n + 1 });
  const medals = deriveMedals(played, "points");
  assert.deepEqual(figures(medals), [40, 150, 520, 601]);
  assert.deepEqual(medals.gold.house, { skill: "expert", seed: 80, score: 521 });
});

Deno.test("a time's medals are whole seconds", () => {
  const played = runs({ beginner: (n) => 61 * n, casual: (n) => 99 * n, expert: (n) => 127 * n });
  assert.deepEqual(figures(deriveMedals(played, "time")), [40 * 60, 80 * 60, 170 * 60, 12700]);
});

Deno.test("where most experts reach the top score, gold stays below it with a run of its own", () => {
  const expert = (n) => Math.min(700, 500 + 5 * n);
  const medals = deriveMedals(runs({ beginner: (n) => n, casual: (n) => 3 * n, expert }), "points");
  assert.ok(medals.gold.score <= medals.gold.house.score && medals.gold.house.score < 700);
});

Deno.test("scores that are all alike give no medals, and say why", () => {
  const same = () => 50;
  const played = runs({ beginner: same, casual: same, expert: same });
  assert.throws(() => deriveMedals(played, "points"), /too much alike/);
});
