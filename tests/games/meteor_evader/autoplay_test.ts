import assert from "node:assert/strict";
import { formatSeconds } from "../../../src/engine/about.ts";
import { autoplay } from "../../../src/engine/autoplay.ts";
import { meteorEvader } from "../../../src/games/meteor_evader/game.ts";
import { classic } from "../../../src/games/meteor_evader/rules/classic.ts";
import { median } from "./scenes.ts";

Deno.test("autoplay, deciding at most 5 times a second, lasts over a minute at the median", () => {
  const runs = Array.from({ length: 50 }, (_, seed) => autoplay(meteorEvader, "classic", seed + 1));
  for (const { tracks: [track], outcome } of runs) {
    const holds = track.filter((_, at) => at % 2 === 1).slice(0, -1);
    assert.ok(holds.every((ticks) => ticks >= 12));
    assert.equal(outcome.ending, "crashed");
  }
  const ticks = runs.map((run) => run.ticks);
  const [least, middle, most] = [Math.min(...ticks), median(ticks), Math.max(...ticks)];
  console.log(`least, median, most: ${[least, middle, most].map(formatSeconds).join(", ")} s`);
  assert.ok(middle > 60 * 60);
  assert.ok(middle < 180 * 60, "a good player's run should end within three minutes");
});

Deno.test("autoplay leaves the state as it is", () => {
  const state = classic.start(1);
  const pilot = meteorEvader.autoplay("classic", 0, 1);
  while (state.ticks < 400) {
    const before = structuredClone(state);
    const input = pilot.input(state);
    assert.deepEqual(state, before);
    classic.step(state, [input]);
  }
});
