import assert from "node:assert/strict";
import { SKILL_NAMES, SKILLS, ticksOf } from "../../../src/engine/human.ts";
import cartridge from "../../../src/games/meteor_evader/cartridge.ts";
import { meteorEvader } from "../../../src/games/meteor_evader/game.ts";
import { human } from "../../../src/games/meteor_evader/players/human.ts";
import { classic } from "../../../src/games/meteor_evader/rules/classic.ts";
import { medianSeconds, trial } from "../trials.ts";
import { emptySky, hold, place } from "./scenes.ts";

const runs = Object.fromEntries(
  SKILL_NAMES.map((skill) => [skill, trial(meteorEvader, "classic", { seeds: 40, skill })]),
);

Deno.test("the human-like player lasts about 44 s, and longer the more skill it has", () => {
  const [beginner, casual, expert] = SKILL_NAMES.map((skill) => medianSeconds(runs[skill]));
  assert.ok(beginner < casual && casual < expert, `${beginner}, ${casual}, ${expert}`);
  assert.ok(casual > 35 && casual < 53, `${casual} s`);
});

Deno.test("its presses are at least 120 ms apart, and miss their moments by its skill", () => {
  for (const skill of SKILL_NAMES) {
    const holds = runs[skill]
      .flatMap(({ tracks: [track] }) => track.filter((_, at) => at % 2 === 1).slice(0, -1));
    assert.ok(holds.every((ticks) => ticks * 1000 / 60 >= 120), skill);
    // It decides every 12 ticks, so what is left over is the difference of two errors.
    const widest = Math.max(...holds.map((ticks) => Math.abs(ticks - 12 * Math.round(ticks / 12))));
    assert.equal(widest, Math.min(6, 2 * ticksOf(SKILLS[skill].errorMs)), skill);
  }
});

Deno.test("it answers a new meteor no sooner than its eyes and an early press allow", () => {
  for (const skill of SKILL_NAMES) {
    const { lateMs, errorMs } = SKILLS[skill];
    for (let quiet = 60; quiet < 72; quiet++) {
      const state = emptySky();
      const pilot = human({ seed: quiet, skill });
      while (state.ticks < quiet) hold(state, 1, pilot.input(state));
      place(state, { x: state.ship.x - 220, y: state.ship.y, size: 40, vx: 3 });
      while (pilot.input(state) === 0 && !state.hit) hold(state, 1);
      assert.ok(!state.hit, `${skill} never moved`);
      assert.ok(state.ticks - quiet >= ticksOf(lateMs) - ticksOf(errorMs), skill);
    }
  }
});

Deno.test("it leaves the state as it is, and can start at any wave", () => {
  const state = classic.levels.start(1, 4);
  const pilot = human({ seed: 1, skill: "expert" });
  assert.ok(!classic.waits(state, [human({ seed: 1, skill: "expert" }).input(state)]));
  for (let tick = 0; tick < 200; tick++) {
    const before = structuredClone(state);
    const input = pilot.input(state);
    assert.deepEqual(state, before);
    classic.step(state, [input]);
  }
});

Deno.test("the browser is given the same player as the command line", async () => {
  assert.equal(await cartridge.loadHuman(), meteorEvader.human);
});
