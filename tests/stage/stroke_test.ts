import assert from "node:assert/strict";
import { follow } from "../../src/stage/stroke.ts";

/** The swipes of a finger that starts at 0, 0 and makes these moves. */
function swipes(...moves) {
  const stroke = { x: 0, y: 0 };
  let [x, y] = [0, 0];
  return moves.flatMap(([dx, dy]) => follow(stroke, x += dx, y += dy) ?? []);
}

const times = (count, move) => Array.from({ length: count }, () => move);

Deno.test("a finger swipes once it has gone 12 pixels, and only once however far it goes", () => {
  assert.deepEqual(swipes([0, 11]), []);
  assert.deepEqual(swipes([0, 11], [0, 1]), ["down"]);
  assert.deepEqual(swipes(...times(50, [-4, 1])), ["left"]);
});

Deno.test("one unbroken stroke makes several turns", () => {
  const square = [[4, 0], [0, 4], [-4, 0], [0, -4]].flatMap((move) => times(8, move));
  assert.deepEqual(swipes(...square), ["right", "down", "left", "up"]);
});

Deno.test("a stroke that wobbles along a diagonal does not zigzag", () => {
  assert.deepEqual(swipes(...times(10, [[13, 11], [11, 13]]).flat()), ["right"]);
});
