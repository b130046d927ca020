import assert from "node:assert/strict";
import {
  always,
  begin,
  board,
  census,
  circle,
  move,
  outcome,
  right,
  starve,
  tick,
} from "./drawn.ts";

Deno.test("Just Eat has a large amount of food: 60, in shares of 50, 20, 20 and 10 %", () => {
  assert.deepEqual(census("just-eat", (food) => food.points), { 1: 30, 2: 12, 3: 12, 5: 6 });
});

Deno.test("its foods give 1, 2, 3 and 5 points, and only the 2 accelerates", () => {
  for (const [points, ticks] of [[1, 80], [2, 40], [3, 80], [5, 80]]) {
    const game = starve(move(board(`o>${points}`, "just-eat")));
    assert.deepEqual([game.snake.points, game.snake.length], [points, 3]);
    assert.deepEqual([circle(game, 10), circle(game, 1)], [ticks, 8]);
  }
});

Deno.test("Just Eat keeps the obstacles, and has no portals", () => {
  const { obstacles, portals } = begin("just-eat").state.board;
  assert.deepEqual([obstacles.length, portals.length], [10, 0]);
});

always("Just Eat's time is limited to 60 seconds, and the last five are counted down", () => {
  const game = tick(starve(begin("just-eat")), right);
  game.snake.points = 99;
  circle(game, Infinity);
  assert.equal(game.state.ticks, 3600);
  assert.deepEqual(outcome(game), { score: 99, ending: "time-up" });
  assert.deepEqual(game.events.flatMap((event) => event.left ?? []), [5, 4, 3, 2, 1]);
});
