import assert from "node:assert/strict";
import { advance } from "../../src/engine/run.ts";
import { playTrack } from "../../src/engine/track.ts";
import { dodgeEm } from "../../src/games/dodge_em/game.ts";
import { nextTurn } from "../../src/games/dodge_em/rules/car.ts";
import { FAST, PRESS, pressFor, pressOf } from "../../src/games/dodge_em/rules/input.ts";
import { brownSeat } from "../../src/games/dodge_em/rules/match.ts";
import { DIRECTIONS } from "../../src/stage/commands.ts";
import { crash, newRun } from "../games/dodge_em/driving.ts";
import { arcadeTest } from "./arcade.ts";

/** Small screens, since every pixel is drawn in software. */
const UPRIGHT = { width: 320, height: 568 };
const WIDE = { width: 640, height: 360 };

const directionOf = (input) => DIRECTIONS[pressOf(input) - 1];

/** Plays every seat of a run, calling `gesture(seat, input, before)` at each change. */
async function perform(tab, run, gesture) {
  const sources = run.tracks.map(playTrack);
  let [before, owed] = [sources.map(() => 0), 0];
  for (let tick = 0; tick < run.ticks; tick++, owed++) {
    const inputs = sources.map((source) => source.input());
    for (const [seat, input] of inputs.entries()) {
      if (!directionOf(input) && (input >= FAST) === (before[seat] >= FAST)) continue;
      if (owed > 0) await tab.ticks(owed);
      owed = 0;
      await gesture(seat, input, before[seat]);
    }
    before = inputs;
  }
  await tab.ticks(owed);
}

arcadeTest("endless goes on past level 4, by touch, until the lives are gone", async (arcade) => {
  const seed = 1;
  const run = newRun("endless", seed);
  const pilot = dodgeEm.autoplay("endless", 0, seed);
  while (run.state.clears < 4) advance(run, [pilot.input(run.state)]);
  const tab = await arcade.visit({ viewport: UPRIGHT, clock: "fake", seed });
  await tab.open("/play/dodge-em/endless", "ready");

  await perform(tab, run, (_, input) => tab.fingers.swipe(directionOf(input)));
  assert.deepEqual([await tab.hud("level"), await tab.hud("score")], [5, 784]);

  await tab.idleToEnd();
  while (!run.outcome) crash(run);
  assert.deepEqual([await tab.hud("lives"), await tab.hud("score")], [0, run.outcome.score]);
});

const DUEL_SEED = 6;

/**
 * Brown starts inward and blue follows it at its first turn, at double speed for player 2. Unless
 * both seats are heard the cars never meet, or meet elsewhere.
 */
function duel() {
  const run = newRun("versus", DUEL_SEED);
  while (!run.outcome) {
    const { arena, breakTicks } = run.state;
    const blue = 1 - brownSeat(run.state);
    const inputs = [0, 0];
    if (arena.ticks === 0 && breakTicks === 0) inputs[1 - blue] = PRESS.down;
    if (arena.ticks === 6) inputs[blue] = pressFor(nextTurn(arena.opponents[0]), 1);
    if (arena.ticks >= 6 && blue === 1) inputs[blue] += FAST;
    advance(run, inputs);
  }
  return run;
}

async function playDuel(tab, gesture) {
  const run = duel();
  await tab.open("/play/dodge-em/versus", "ready");
  assert.match(await tab.page.locator(".seat-0").textContent(), /P1 · brown car.*to start/);
  assert.match(await tab.page.locator(".seat-1").textContent(), /P2 · blue car.*ram the brown car/);

  await perform(tab, run, gesture);
  assert.match(await tab.page.locator(".seat-1").textContent(), /P2 · brown car/);
  assert.deepEqual([await tab.hud("score"), await tab.hud("score-2")], run.state.scores);
  await tab.idleToEnd();
  await tab.page.getByRole("heading", { name: `Player ${run.outcome.winner + 1} wins!` }).waitFor();
}

arcadeTest("two players play versus on one keyboard", async (arcade) => {
  const keys = [
    { up: "KeyW", right: "KeyD", down: "KeyS", left: "KeyA", fast: "Space" },
    { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft", fast: "Enter" },
  ];
  const tab = await arcade.visit({ viewport: WIDE, touch: false, clock: "fake", seed: DUEL_SEED });
  const { keyboard } = tab.page;
  await playDuel(tab, async (seat, input, before) => {
    if (input >= FAST && before < FAST) await keyboard.down(keys[seat].fast);
    if (input < FAST && before >= FAST) await keyboard.up(keys[seat].fast);
    if (directionOf(input)) await keyboard.press(keys[seat][directionOf(input)]);
  });
});

arcadeTest("two players play versus on one phone, each in their half", async (arcade) => {
  const tab = await arcade.visit({ viewport: UPRIGHT, clock: "fake", seed: DUEL_SEED });
  const halves = [0.65, 0.35].map((share) => ({ x: UPRIGHT.width / 2, y: UPRIGHT.height * share }));
  await playDuel(tab, async (seat, input, before) => {
    if (input >= FAST !== before >= FAST) await tab.fingers.tap(halves[seat], seat);
    if (directionOf(input)) await tab.fingers.swipe(directionOf(input), halves[seat], seat);
  });
});
