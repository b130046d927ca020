import assert from "node:assert/strict";
import { cellCount, distance } from "../../../src/games/snake/rules/board.ts";
import { turn } from "../../../src/games/snake/rules/input.ts";
import {
  ACTION,
  alwaysForTwo,
  begin,
  board,
  down,
  drawn,
  inRevision,
  left,
  move,
  outcome,
  picture,
  right,
  starve,
  tick,
  up,
} from "./drawn.ts";

const duel = (drawing) => board(drawing, "two-players");

function result(game) {
  const { ending, winner } = outcome(game) ?? {};
  return [ending, winner];
}

/** Plays on for as long as a snake may brace, and no longer. */
function afterGrace(game) {
  for (let left = game.state.figures.graceTicks; left > 0; left--) tick(game);
  return game;
}

/** Keeps the second snake between two moves for a while. */
function stall(game) {
  game.state.snakes[1].moveTicks = 9;
  return game;
}

alwaysForTwo("the round starts when both have moved, and the wait is off the clock", () => {
  const game = begin("two-players");
  const { rules, state } = game;
  tick(tick(game, 0, up), 0, right);
  assert.ok(rules.waits(state, [0, 0]));
  assert.deepEqual([state.ticks, ...state.snakes.map(({ moves }) => moves)], [0, 0, 0]);
  tick(game, left);
  assert.ok(!rules.waits(state, [0, 0]));
  assert.deepEqual(state.snakes.map(({ moves, heading }) => [moves, heading]), [[1, 3], [1, 1]]);
  assert.equal(outcome(game), undefined);
});

alwaysForTwo("two players play as in single: each eats, grows and takes portals", () => {
  const game = duel(`
    o>#...
    =EA...
    ....A.`);
  assert.equal(
    picture(move(game)),
    drawn(`
    oo>...
    .=A...
    ....AE`),
  );
  assert.deepEqual(game.state.snakes.map(({ points }) => points), [1, 0]);
});

alwaysForTwo("Y is switched off for two players", () => {
  assert.deepEqual(result(move(duel("o>X\n=E."), ACTION, ACTION)), ["obstacle", 1]);
});

alwaysForTwo("a player who hits an obstacle or the wall loses at once, whatever the points", () => {
  const game = duel("o>.\n=EX");
  game.state.snakes[1].points = 20;
  assert.deepEqual(result(afterGrace(tick(game))), ["obstacle", 0]);
  assert.deepEqual(result(afterGrace(tick(duel("o>.\n=E."), up))), ["wall", 1]);
});

alwaysForTwo("hitting either body loses", () => {
  assert.deepEqual(result(tick(duel(".o>.\n===E"), down)), ["rival", 1]);
  const coiled = duel(`
    =..o>
    =N...
    ==...`);
  assert.deepEqual(result(afterGrace(tick(coiled, 0, left))), ["body", 0]);
});

alwaysForTwo(
  "one head hitting the other is a tie: they meet, they swap, or one is run into",
  () => {
    for (const game of [duel("o>.W="), duel("o>#W="), duel("o>W="), stall(duel("o>N\n..="))]) {
      game.snake.points = 3;
      assert.deepEqual(result(tick(game)), ["heads", null]);
    }
  },
);

alwaysForTwo("a head that has just moved on leaves a neck, and hitting that loses", () => {
  const game = duel(`
    ...
    o>N
    ..=`);
  assert.deepEqual(result(tick(game)), ["rival", 1]);
});

alwaysForTwo("the rival's tail is free only if it leaves on that tick", () => {
  assert.equal(outcome(tick(duel("o>=E."))), undefined);
  assert.deepEqual(result(tick(duel("o>=E#"))), ["rival", 1]);
  assert.deepEqual(result(tick(stall(duel("o>=E.")))), ["rival", 1]);
});

alwaysForTwo("two crashes on one tick are a tie", () => {
  assert.deepEqual(result(afterGrace(tick(duel("o>.\n=EX"), up))), ["both-crashed", null]);
});

alwaysForTwo("when the 180 seconds are up more points wins, and equal points tie", () => {
  for (const [first, second, winner] of [[3, 2, 0], [2, 30, 1], [4, 4, null]]) {
    const game = starve(begin("two-players"));
    const { snakes } = game.state;
    [snakes[0].points, snakes[1].points] = [first, second];
    while (!outcome(game)) {
      tick(game, ...snakes.map(({ heading, turns }) => turns.length ? 0 : turn((heading + 1) % 4)));
    }
    assert.deepEqual([game.state.ticks, ...result(game)], [180 * 60, "time-up", winner]);
  }
});

Deno.test("two players share one open board, laid out as in single, and start far apart", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { board, snakes, foods } = inRevision(3, () => begin("two-players", seed)).state;
    assert.deepEqual([board.fenced, board.obstacles.length, board.portals.length], [
      undefined,
      6,
      4,
    ]);
    const [first, second] = snakes.map(({ trail }) => trail[0]);
    assert.equal(distance(board, first, second), 18);
    const [own, theirs] = [first, second].map((head) =>
      foods.filter(({ cell }) => distance(board, head, cell) <= 5)
    );
    assert.deepEqual(own.map(({ accelerates }) => accelerates), [false, false, true]);
    assert.deepEqual(
      theirs,
      own.map((food) => ({ ...food, cell: cellCount(board) - 1 - food.cell })),
    );
  }
});

Deno.test("each snake's speed follows its own points", () => {
  const game = duel("o>\n=E");
  game.state.snakes[1].points = 25;
  for (let ticks = 0; ticks <= 36; ticks++) tick(game);
  assert.deepEqual(game.state.snakes.map(({ moves }) => moves), [5, 10]);
});
