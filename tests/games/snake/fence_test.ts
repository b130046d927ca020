import assert from "node:assert/strict";
import { humanPlay } from "../../../src/engine/autoplay.ts";
import { startPlayback } from "../../../src/engine/playback.ts";
import { replayOf } from "../../../src/engine/run.ts";
import { duelCoach } from "../../../src/games/snake/screen/coach.ts";
import { duelEnding } from "../../../src/games/snake/screen/endings.ts";
import { snake as game } from "../../../src/games/snake/game.ts";
import { cellAt, columnOf, rowOf } from "../../../src/games/snake/rules/board.ts";
import { turn } from "../../../src/games/snake/rules/input.ts";
import { begin, down, inRevision, left, outcome, right, starve, tick, up } from "./drawn.ts";

const FENCE_ROW = 8;
const fenced = (seed) => inRevision(2, () => begin("two-players", seed));

function fenceOf({ state: { board } }) {
  const isBlock = (column) => board.obstacles.includes(cellAt(board, column, FENCE_ROW));
  return Array.from({ length: board.side }, (_, column) => isBlock(column) ? "X" : ".").join("");
}

/** Both snakes go round a square of four cells until the tick. */
function circleUntil(play, until) {
  while (play.state.ticks < until) {
    tick(
      play,
      ...play.state.snakes.map(({ heading, turns }) => turns.length ? 0 : turn((heading + 1) % 4)),
    );
    assert.equal(outcome(play), undefined);
  }
  return play;
}

Deno.test("the fence stands for 25 seconds, and then opens from the middle", () => {
  const play = starve(fenced(1));
  const seen = [1499, 1500, 1559, 1560, 1979, 1980].map((at) => fenceOf(circleUntil(play, at)));
  assert.deepEqual(seen, [
    "XXXXXXXXXXXXXXXXX",
    "XXXXXXXX.XXXXXXXX",
    "XXXXXXXX.XXXXXXXX",
    "XXXXXXX...XXXXXXX",
    "X...............X",
    ".................",
  ]);
  const gone = play.events.filter(({ kind }) => kind === "fence");
  assert.deepEqual(gone.map(({ cell }) => columnOf(play.state.board, cell)).slice(0, 3), [8, 7, 9]);
  assert.equal(gone.length, 17);
  assert.equal(play.state.board.obstacles.length, 4);
});

Deno.test("a snake braces before the fence, and loses if it hits it", () => {
  const play = tick(starve(fenced(1)), up, left);
  tick(play, 0, down);
  tick(play, 0, right);
  while (!outcome(play)) tick(play);
  assert.deepEqual([outcome(play).ending, outcome(play).winner], ["obstacle", 1]);
  assert.ok(play.events.some(({ kind, seat }) => kind === "brace" && seat === 0));
  assert.equal(duelEnding(play.state, outcome(play)).detail, "Blue hit the fence.");
});

Deno.test("both players are counted down to the fence's opening", () => {
  const play = starve(fenced(1));
  const tips = [600, 1499, 1500].map((at) => duelCoach(circleUntil(play, at).state, {}, false, 1));
  assert.deepEqual(tips.map((tip) => tip?.text), [
    "The fence opens in 15",
    "The fence opens in 1",
    undefined,
  ]);
});

Deno.test("the halves are alike, and no portal leads under the fence", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { board } = fenced(seed).state;
    const turned = (cells) => new Set(cells.map((cell) => 17 * 17 - 1 - cell));
    assert.deepEqual(turned(board.obstacles), new Set(board.obstacles));
    assert.deepEqual(turned(board.portals), new Set(board.portals));
    const isBelow = board.portals.map((cell) => rowOf(board, cell) > FENCE_ROW);
    assert.deepEqual(isBelow, [true, true, false, false]);
  }
});

Deno.test("each half always has two white foods and a blue one, whoever eats them", () => {
  let raids = 0;
  for (let seed = 1; seed <= 10; seed++) {
    const setup = {
      game: "snake",
      mode: "two-players",
      revision: 2,
      seed,
      origin: { kind: "fresh" },
    };
    const playback = startPlayback(game.revisions, replayOf(humanPlay(game, setup, "expert", 2)));
    for (let events; (events = playback.step());) {
      const { board, foods } = playback.run.state;
      const sideOf = (cell) => Math.sign(rowOf(board, cell) - FENCE_ROW);
      const kinds = foods.map(({ cell, accelerates }) =>
        `${sideOf(cell)}${accelerates ? "*" : "#"}`
      );
      assert.deepEqual(kinds, ["1#", "1#", "1*", "-1#", "-1#", "-1*"]);
      raids += events.filter(({ kind, seat, cell }) =>
        kind === "eat" && sideOf(cell) === [-1, 1][seat]
      ).length;
    }
  }
  assert.ok(raids > 0);
});
