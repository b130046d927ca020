import assert from "node:assert/strict";
import { ahead } from "../../../src/games/snake/rules/board.ts";
import {
  ACTION,
  always,
  begin,
  board,
  down,
  drawn,
  left,
  move,
  outcome,
  picture,
  right,
  rulesOf,
  tick,
  up,
} from "./drawn.ts";

always("a run waits for a direction, and for nothing else", () => {
  const { rules, state } = begin("single");
  assert.deepEqual([0, ACTION, left].map((input) => rules.waits(state, [input])), [
    true,
    true,
    false,
  ]);
});

always("the first input moves a snake 2 long at once in any direction, even backwards", () => {
  for (const mode of ["single", "just-eat", "entertainment"]) {
    [up, right, down, left].forEach((input, heading) => {
      const game = begin(mode);
      const [head, tail] = game.snake.trail;
      assert.equal(game.snake.length, 2);
      tick(game, input);
      assert.equal(outcome(game), undefined);
      assert.equal(
        game.snake.trail[0],
        ahead(game.state.board, input === left ? tail : head, heading),
      );
    });
  }
});

always("the inputs are no turn or one of four, with or without the action", () => {
  const inputs = Array.from({ length: 514 }, (_, input) => input - 1).concat(1.5);
  assert.deepEqual(inputs.filter(rulesOf("single").accepts), [0, 1, 2, 3, 4, 8, 9, 10, 11, 12]);
});

always("two quick turns make a tight U-turn, wherever in a move they fall", () => {
  for (let delay = 0; delay < 9; delay++) {
    const game = move(board(`
      .....
      ooo>.`));
    for (let waited = 0; waited < delay; waited++) tick(game);
    tick(tick(game, up), left);
    while (game.snake.moves < 3) move(game);
    assert.equal(
      picture(game),
      drawn(`
      ...<o
      ...oo`),
    );
  }
});

always("three turns are queued, one for each move, and a fourth is dropped", () => {
  const game = move(board(`
    o>...
    .....
    .....
    .....`));
  game.snake.length = 3;
  for (const input of [down, right, down, left]) tick(game, input);
  for (let moves = 0; moves < 4; moves++) move(game);
  assert.equal(
    picture(game),
    drawn(`
    .....
    ...o.
    ...o.
    ...v.`),
  );
});

always("a reversal or a repeat is ignored, also against a queued turn", () => {
  const game = move(
    board(`
    .....
    oo>..`),
    left,
  );
  assert.equal(game.snake.heading, 1);
  for (const input of [right, up, up, down]) tick(game, input);
  assert.deepEqual(game.snake.turns, [0]);
});

always("a snake that enters a portal comes out of its twin, with the same heading", () => {
  for (const mode of ["single", "entertainment"]) {
    const game = board(
      `
      o>A....
      ....A..`,
      mode,
    );
    assert.equal(
      picture(move(game)),
      drawn(`
      .oA....
      ....A>.`),
    );
    assert.ok(game.events.some(({ kind }) => kind === "portal"));
  }
});

always("a portal works from either end, and leads to its own twin only", () => {
  const game = board(`
    .....
    A.B.A
    .....
    ..B..
    ..^..
    ..o..`);
  assert.equal(
    picture(move(game)),
    drawn(`
    ..^..
    A.B.A
    .....
    ..B..
    ..o..
    .....`),
  );
});

always("the cell that the tail is leaving is free", () => {
  const game = board(`
    ^o
    oo`);
  assert.equal(
    picture(move(game, right)),
    drawn(`
    o>
    oo`),
  );
  assert.equal(outcome(game), undefined);
});

always("only a turn that avoids a crash is a near miss", () => {
  const swerves = (drawing) => move(board(drawing), down).events.some((e) => e.kind === "swerve");
  assert.deepEqual(["o>X", "o>.X"].map(swerves), [true, false]);
});
