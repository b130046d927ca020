import assert from "node:assert/strict";
import { destination } from "../../../src/games/snake/rules/board.ts";
import {
  ACTION,
  always,
  board,
  census,
  circle,
  down,
  drawn,
  left,
  move,
  outcome,
  picture,
  starve,
  tick,
  up,
} from "./drawn.ts";

/** A snake of some length, so many moves into a state. Its body is heaped up behind its head. */
function during(state, length, moves = 0) {
  const game = board("o>", "entertainment");
  const [head, tail] = game.snake.trail;
  Object.assign(game.snake, { length, trail: [head, ...Array(length - 1).fill(tail)] });
  Object.assign(game.state.round, { penalty: state === "penalty", moves });
  return game;
}

/** Makes one move for each value, onto a food of that value. */
function eat(game, ...values) {
  for (const points of values) {
    const cell = destination(game.state.board, game.snake.trail[0], game.snake.heading);
    game.state.foods = [{ cell, points, accelerates: false, landed: 0 }];
    starve(move(game));
  }
  return game;
}

const ending = (game) => outcome(game)?.ending;

always("a round is 200 moves: 100 in the Scoring State, then 100 in the Penalty State", () => {
  const game = during("scoring", 15);
  const seen = [99, 1, 99, 1].map((moves) => {
    circle(game, moves);
    return [game.state.round.number, game.state.round.penalty];
  });
  assert.deepEqual(seen, [[1, false], [1, true], [1, true], [2, false]]);
});

Deno.test("Entertainment has 38 foods of four values, and none accelerates", () => {
  assert.deepEqual(census("entertainment", (food) => food.points), { 1: 19, 2: 11, 3: 6, 5: 2 });
  assert.deepEqual(census("entertainment", (food) => food.accelerates), { false: 38 });
});

always("in the Scoring State a food adds its value, and 1 to the length", () => {
  const game = move(move(board("o>52.", "entertainment")));
  assert.deepEqual([picture(game), game.snake.points], ["ooo>.", 7]);
});

always("in the Penalty State a food takes both away, even below zero points", () => {
  const game = board("ooo>52", "entertainment");
  game.state.round.penalty = true;
  assert.deepEqual([picture(move(move(game))), game.snake.points], ["....o>", -7]);
});

Deno.test("walls do not kill: the snake comes back at the opposite edge", () => {
  assert.equal(move(board("o>", "entertainment"), up).snake.trail[0], 23 * 24 + 1);
  assert.equal(move(board("<o", "entertainment")).snake.trail[0], 23);
  for (const input of [0, down]) {
    const game = board("o>", "entertainment");
    for (let moves = 0; moves < 24; moves++) move(game, input);
    assert.deepEqual([game.snake.trail[0], outcome(game)], [1, undefined]);
  }
});

always("obstacles and the snake's own body do not kill", () => {
  const game = board(
    `
    ..o.
    .Xo^
    ..oo`,
    "entertainment",
  );
  assert.equal(
    picture(move(move(move(game, left)))),
    drawn(`
    ....
    <ooo
    ...o`),
  );
  assert.equal(outcome(game), undefined);
});

always("the snake dies when its length reaches 0, and lives at 1", () => {
  const game = eat(during("penalty", 2), 1);
  assert.deepEqual([game.snake.length, ending(move(game))], [1, undefined]);
  assert.deepEqual([ending(eat(game, 1)), game.snake.length], ["vanished", 0]);
});

always("the snake dies when its length exceeds 30, and lives at 30", () => {
  const game = eat(during("scoring", 29), 1);
  assert.deepEqual([game.snake.length, ending(game)], [30, undefined]);
  assert.deepEqual([ending(eat(game, 1)), game.snake.length], ["burst", 31]);
});

always("from Scoring to Penalty, a snake shorter than 15 dies", () => {
  const endings = [14, 15, 16, 30].map((length) => ending(move(during("scoring", length, 99))));
  assert.deepEqual(endings, ["too-short", undefined, undefined, undefined]);
});

always("from Penalty to Scoring, a snake longer than 15 dies", () => {
  const endings = [1, 14, 15, 16].map((length) => ending(move(during("penalty", length, 99))));
  assert.deepEqual(endings, [undefined, undefined, undefined, "too-long"]);
});

always("a food on a state's last move belongs to that state", () => {
  for (const game of [during("scoring", 14, 99), during("penalty", 16, 99)]) {
    assert.deepEqual([ending(eat(game, 1)), game.snake.length], [undefined, 15]);
  }
});

always("20 or more foods in the Penalty State earn three times the Scoring State's points", () => {
  for (const [foods, bonus] of [[19, 0], [20, 24], [21, 24]]) {
    const game = eat(during("scoring", 25, 98), 5, 3);
    circle(eat(game, ...Array(foods).fill(1)), 100 - foods);
    assert.deepEqual([game.state.round.number, game.snake.points], [2, 8 - foods + bonus]);
  }
});

always("each round counts its own points and foods toward its bonus", () => {
  const game = during("scoring", 15);
  for (const [foods, value] of [[10, 5], [20, 2]]) {
    circle(eat(game, ...Array(foods).fill(value)), 100 - foods);
    circle(eat(game, ...Array(20).fill(1)), 80);
  }
  assert.deepEqual(game.events.filter(({ kind }) => kind === "bonus").map((e) => e.points), [
    150,
    120,
  ]);
});

Deno.test("H speeds the snake up and slows time: 8 moves at double speed, of which 2 count", () => {
  const game = tick(move(during("scoring", 15)), ACTION);
  assert.deepEqual([1 + circle(game, 8), game.state.round.moves], [36, 1 + 2]);
  assert.deepEqual([circle(game, 1), game.state.round.moves], [9, 1 + 3]);
});

Deno.test("holding H repeats it without a gap", () => {
  const game = move(during("scoring", 15));
  for (let ticks = 0; ticks < 3 * 36; ticks++) tick(game, ACTION);
  assert.deepEqual([game.snake.moves, game.state.round.moves], [1 + 24, 1 + 6]);
});

Deno.test("a move takes 9 ticks, one fewer each round, down to 2", () => {
  const game = move(during("scoring", 15));
  const ticks = Array.from({ length: 10 }, () => Math.round(circle(game, 200) / 200));
  assert.deepEqual(ticks, [9, 8, 7, 6, 5, 4, 3, 2, 2, 2]);
});
