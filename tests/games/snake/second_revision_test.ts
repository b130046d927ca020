import assert from "node:assert/strict";
import { turn } from "../../../src/games/snake/rules/input.ts";
import { revisions } from "../../../src/games/snake/rules/revisions.ts";
import {
  ACTION,
  begin,
  board,
  census,
  circle,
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

const test = (name, body) => Deno.test(`revision 2: ${name}`, () => inRevision(2, body));

const GRACE_TICKS = 8;
const COILED = `
  o..
  o^.
  oo.`;

function wait(game, ticks) {
  for (let waited = 0; waited < ticks; waited++) tick(game);
  return game;
}

const kinds = (game) => game.events.map(({ kind }) => kind);

test("every mode's board is 17 cells a side", () => {
  for (const mode of Object.keys(revisions)) assert.equal(begin(mode).state.board.side, 17);
  const game = board("o>");
  while (!outcome(game)) move(game);
  assert.deepEqual([game.snake.moves, outcome(game).ending], [15, "wall"]);
});

test("a move takes 13 ticks, one fewer for each 12 points, down to 5", () => {
  for (const [points, ticks] of [[0, 13], [11, 13], [12, 12], [95, 6], [96, 5], [300, 5]]) {
    const game = board("o>");
    game.snake.points = points;
    assert.equal(circle(move(game), 1), ticks);
  }
});

test("white food is plain, and blue food makes 10 moves a quarter faster", () => {
  assert.deepEqual(census("single", (food) => food.accelerates), { false: 3, true: 1 });
  assert.equal(circle(starve(move(board("o>#"))), 10), 130);
  const blue = starve(move(board("o>*")));
  assert.deepEqual([circle(blue, 10), circle(blue, 1)], [104, 13]);
});

test("a snake braces for 8 ticks before a wall, an obstacle or itself, and the hit ends the game", () => {
  for (const mode of ["single", "just-eat"]) {
    for (
      const [drawing, input, ending] of [
        ["<o", 0, "wall"],
        ["o>.", up, "wall"],
        ["o>X", 0, "obstacle"],
        [COILED, left, "body"],
      ]
    ) {
      const game = wait(tick(board(drawing, mode), input), GRACE_TICKS - 1);
      assert.deepEqual([outcome(game), picture(game)], [undefined, drawn(drawing)]);
      assert.deepEqual(kinds(game), ["brace"]);
      assert.equal(outcome(tick(game)).ending, ending);
    }
  }
});

test("a turn at any tick of the bracing is taken at once, and the next move takes its whole time", () => {
  for (let late = 1; late <= GRACE_TICKS; late++) {
    const game = tick(wait(board("o>X\n..."), late), down);
    assert.equal(picture(game), ".oX\n.v.");
    assert.ok(kinds(game).includes("swerve"));
    assert.equal(circle(game, 1), 13);
  }
});

test("a turn that would crash can be taken back, but never by going backward", () => {
  const early = () => tick(board("...\n.X.\no>.\n..."), up);
  assert.equal(picture(tick(early(), right)), "...\n.X.\n.o>\n...");
  assert.equal(picture(tick(early(), down)), "...\n.X.\n.o.\n.v.");
  assert.equal(outcome(move(early(), left)).ending, "obstacle");
});

test("a turn that was queued behind one that would crash saves the snake", () => {
  const game = move(board("..X.\no>.."));
  assert.equal(picture(move(tick(game, up), right)), "..X.\n..o>");
});

test("turning from one crash to another earns no more grace", () => {
  const game = board("o>X");
  for (let ticks = 0; ticks <= GRACE_TICKS; ticks++) tick(game, ticks % 2 ? up : right);
  assert.equal(outcome(game).ending, "obstacle");
});

test("the shield saves a snake that is bracing before an obstacle", () => {
  assert.equal(picture(tick(wait(board("o>X"), GRACE_TICKS), ACTION)), ".o>");
});

test("there is no grace between two snakes, and each has its own before an obstacle", () => {
  const duel = (drawing) => board(drawing, "two-players");
  assert.equal(outcome(tick(duel(".o>.\n===E"), down)).ending, "rival");
  assert.equal(outcome(tick(duel("o>W="))).ending, "heads");
  const game = tick(duel("o>.\n=EX"));
  assert.deepEqual([picture(game), outcome(game)], [".o>\n=EX", undefined]);
});

test("the tail of a snake that is bracing stays, and is a crash for the other", () => {
  const { ending, winner } = outcome(tick(board("o>=EX", "two-players")));
  assert.deepEqual([ending, winner], ["rival", 1]);
});

test("Just Eat has a large amount of food, 30, of which only the red 2 accelerates", () => {
  assert.deepEqual(census("just-eat", (food) => food.points), { 1: 15, 2: 6, 3: 6, 5: 3 });
  for (const [points, ticks] of [[1, 130], [2, 104], [3, 130], [5, 130]]) {
    const game = starve(move(board(`o>${points}`, "just-eat")));
    assert.deepEqual([game.snake.points, circle(game, 10)], [points, ticks]);
  }
  const { obstacles, portals } = begin("just-eat").state.board;
  assert.deepEqual([obstacles.length, portals.length], [6, 0]);
});

test("in Just Eat the snake grows to 12 cells, and scores on", () => {
  const game = move(move(board("oooooooooo>35", "just-eat")));
  assert.deepEqual([picture(game), game.snake.points], [".ooooooooooo>", 8]);
});

/** Entertainment with no food, and a snake that passes every change of state. */
function safeRounds(game) {
  const [head, tail] = game.snake.trail;
  Object.assign(game.snake, { length: 15, trail: [head, ...Array(14).fill(tail)] });
  return tick(starve(game), turn(game.snake.heading));
}

test("Entertainment has 18 foods, and a move takes 11 ticks, one fewer each round, down to 2", () => {
  assert.deepEqual(census("entertainment", (food) => food.points), { 1: 9, 2: 5, 3: 3, 5: 1 });
  const game = safeRounds(begin("entertainment"));
  const ticks = Array.from({ length: 11 }, () => Math.round(circle(game, 200) / 200));
  assert.deepEqual(ticks, [11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 2]);
});

test("H speeds the snake up and slows time: 8 moves half as fast again, of which 2 count", () => {
  const game = tick(safeRounds(begin("entertainment")), ACTION);
  assert.deepEqual([1 + circle(game, 8), game.state.round.moves], [59, 1 + 2]);
});

test("walls do not kill in Entertainment, and the snake does not brace", () => {
  const game = tick(board("<o", "entertainment"));
  assert.deepEqual([game.snake.trail[0], kinds(game)], [16, []]);
});

test("practice starts at any round of Entertainment, at that round's speed", () => {
  const { rules } = begin("entertainment");
  const state = rules.levels.start(1, 4);
  assert.deepEqual([rules.levels.current(state), rules.waits(state, [0])], [4, true]);
  assert.equal(circle(safeRounds({ rules, state, snake: state.snakes[0], events: [] }), 1), 8);
  assert.deepEqual(rules.levels.start(7, 1), rules.start(7));
  assert.equal(begin("single").rules.levels, undefined);
});
