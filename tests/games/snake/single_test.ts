import assert from "node:assert/strict";
import { cellAt, NOWHERE } from "../../../src/games/snake/rules/board.ts";
import {
  ACTION,
  always,
  board,
  census,
  circle,
  down,
  left,
  move,
  outcome,
  picture,
  right,
  starve,
  tick,
  up,
} from "./drawn.ts";

const COILED = `
  o..
  o^.
  oo.`;

always("food grows the snake and gives a point, and another food lands", () => {
  const game = move(board("o>#.."));
  assert.equal(picture(game), "oo>..");
  assert.equal(game.rules.score(game.state), 1);
  assert.ok(![NOWHERE, ...game.snake.trail].includes(game.state.foods[0].cell));
});

always("a wall, its own body or an obstacle ends the game, and the score stands", () => {
  for (const mode of ["single", "just-eat"]) {
    for (
      const [drawing, input, ending] of [
        ["o>.", up, "wall"],
        ["o>X", right, "obstacle"],
        [COILED, left, "body"],
      ]
    ) {
      const game = board(drawing, mode);
      game.snake.points = 7;
      assert.deepEqual(outcome(move(game, input)), { score: 7, ending });
    }
  }
});

Deno.test("all four walls kill, 24 cells apart", () => {
  for (const [input, moves] of [[right, 22], [down, 23]]) {
    const game = board("o>");
    while (!outcome(game)) move(game, input);
    assert.deepEqual([game.snake.moves, outcome(game).ending], [moves, "wall"]);
  }
  assert.equal(outcome(move(board("<o"))).ending, "wall");
  assert.equal(outcome(move(board("^\no"))).ending, "wall");
});

Deno.test("there are 3 white foods and 2 blue ones, of one point each", () => {
  const kinds = census("single", (food) => `${food.points} ${food.accelerates ? "blue" : "white"}`);
  assert.deepEqual(kinds, { "1 white": 3, "1 blue": 2 });
});

Deno.test("white food is plain, and blue food doubles the speed for 10 moves", () => {
  const white = starve(move(board("o>#")));
  assert.equal(circle(white, 10), 90);
  const blue = starve(move(board("o>*")));
  assert.deepEqual([circle(blue, 10), circle(blue, 1)], [45, 9]);
});

Deno.test("a move takes 9 ticks, one fewer for each 5 points, down to 4", () => {
  for (const [points, ticks] of [[0, 9], [4, 9], [5, 8], [24, 5], [25, 4], [300, 4]]) {
    const game = board("o>");
    game.snake.points = points;
    assert.equal(circle(move(game), 1), ticks);
  }
});

always("Y makes the snake unstoppable against obstacles for 9 moves", () => {
  for (const mode of ["single", "just-eat"]) {
    const game = move(board("o>XX.....X.X", mode), ACTION);
    while (!outcome(game)) move(game);
    assert.equal(picture(game), "..XX.....o>X");
    assert.equal(outcome(game).ending, "obstacle");
  }
});

always("a shield that runs out inside an obstacle lasts until the head is out", () => {
  const game = move(board("o>........XX.X"), ACTION);
  while (!outcome(game)) move(game);
  assert.equal(picture(game), "..........Xo>X");
});

always("Y is no help against a wall or the snake's own body", () => {
  assert.equal(outcome(move(board("o>"), up + ACTION)).ending, "wall");
  assert.equal(outcome(move(board(COILED), left + ACTION)).ending, "body");
});

always("Y can be used again 100 moves after it ends, and not before", () => {
  const game = move(board("o>"), ACTION);
  circle(game, 8);
  assert.equal(game.snake.shield, 0);
  circle(game, 99);
  assert.equal(tick(game, ACTION).snake.shield, 0);
  circle(game, 1);
  assert.equal(tick(game, ACTION).snake.shield, 9);
});

always("pressing Y again does not lengthen the shield", () => {
  assert.equal(move(move(board("o>"), ACTION), ACTION).snake.shield, 7);
});

always("the last free cell gets the food, and a snake that fills the board has won", () => {
  const game = board("XXo>#");
  const { board: grid } = game.state;
  const rows = Array.from({ length: grid.side }, (_, row) => {
    const cells = Array.from({ length: grid.side }, (_, column) => cellAt(grid, column, row));
    return row % 2 ? cells.reverse() : cells;
  });
  const [, , last, next, ...trail] = rows.flat();
  Object.assign(game.snake, { trail, length: trail.length, heading: 3 });
  game.state.foods[0].cell = next;
  assert.equal(outcome(move(game)), undefined);
  assert.equal(game.state.foods[0].cell, last);
  assert.deepEqual(outcome(move(game)), { score: 2, ending: "won" });
  assert.equal(game.state.foods[0].cell, NOWHERE);
});
