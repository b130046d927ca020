import assert from "node:assert/strict";
import { below, between, createRandom } from "../../src/engine/random.ts";

Deno.test("every value in a range comes up about as often as the next", () => {
  const random = createRandom(0);
  const counts = new Map();
  for (let draw = 0; draw < 70_000; draw++) {
    const value = between(random, -3, 3);
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  assert.deepEqual([...counts.keys()].sort((a, b) => a - b), [-3, -2, -1, 0, 1, 2, 3]);
  for (const count of counts.values()) assert.ok(Math.abs(count - 10_000) < 400, `${count}`);
});

Deno.test("neighbouring seeds begin differently", () => {
  const firsts = Array.from({ length: 200 }, (_, seed) => below(createRandom(seed), 2 ** 21));
  assert.equal(new Set(firsts).size, 200);
});
