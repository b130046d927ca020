import assert from "node:assert/strict";
import { autoplay } from "../../../src/engine/autoplay.ts";
import { createRandom, pick } from "../../../src/engine/random.ts";
import { snake as game } from "../../../src/games/snake/game.ts";
import { destination, NOWHERE } from "../../../src/games/snake/rules/board.ts";
import { turn } from "../../../src/games/snake/rules/input.ts";
import { covers, speedOf } from "../../../src/games/snake/rules/movement.ts";
import { earnsBonus } from "./targets.ts";

const SEEDS = Array.from({ length: 100 }, (_, index) => index + 1);

/** Before each move, picks at random among the headings that do not crash. It has no limit on presses. */
function safeRandomSteering(_mode, _seat, seed) {
  const random = createRandom(seed);
  return {
    input(state) {
      const { board, snakes: [snake] } = state;
      if (snake.progress + speedOf(state, snake) < snake.moveTicks) return 0;
      const safe = [0, 1, 3].map((bend) => (snake.heading + bend) % 4).filter((heading) => {
        const cell = destination(board, snake.trail[0], heading);
        return board.wraps || cell !== NOWHERE && !board.obstacles.includes(cell) &&
            !covers(snake, cell, snake.length - 1);
      });
      return safe.length > 0 ? turn(pick(random, safe)) : 0;
    },
  };
}

function median(runs) {
  const scores = runs.map(({ outcome }) => outcome.score).sort((a, b) => a - b);
  return (scores[49] + scores[50]) / 2;
}

/** The most presses in any 60 ticks. A turn and the action on one tick are two. */
function busiestSecond(track) {
  const presses = [];
  for (let at = 0, tick = 0; at < track.length; tick += track[at + 1], at += 2) {
    if (track[at] % 8 > 0) presses.push(tick);
    if (track[at] >= 8) presses.push(tick);
  }
  let most = 0;
  for (let first = 0, last = 0; last < presses.length; last++) {
    while (presses[last] - presses[first] >= 60) first++;
    most = Math.max(most, last - first + 1);
  }
  return most;
}

for (const mode of ["single", "just-eat", "entertainment"]) {
  Deno.test(`autoplay at 8 presses a second scores 15, and twice safe random steering, in ${mode}`, () => {
    const runs = SEEDS.map((seed) => autoplay(game, mode, seed));
    const random = SEEDS.map((seed) =>
      autoplay({ ...game, autoplay: safeRandomSteering }, mode, seed)
    );
    const presses = Math.max(...runs.map(({ tracks }) => busiestSecond(tracks[0])));
    console.log(
      `${mode}: median ${median(runs)}, random ${median(random)}, ${presses} presses a second`,
    );
    assert.ok(presses <= 8);
    assert.ok(median(runs) >= 15);
    assert.ok(median(runs) >= 2 * median(random));
    if (mode !== "entertainment") return;
    const bonuses = runs.filter(earnsBonus).length;
    console.log(`${mode}: the bonus on ${bonuses} seeds`);
    assert.ok(bonuses > 0);
  });
}

Deno.test("autoplay takes both seats, and each wins some rounds", () => {
  const runs = SEEDS.slice(0, 20).map((seed) => autoplay(game, "two-players", seed));
  assert.ok(runs.flatMap(({ tracks }) => tracks).every((track) => busiestSecond(track) <= 8));
  for (const seat of [0, 1]) assert.ok(runs.some(({ outcome }) => outcome.winner === seat));
});
