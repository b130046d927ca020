import assert from "node:assert/strict";
import { advance } from "../../../src/engine/run.ts";
import cartridge from "../../../src/games/dodge_em/cartridge.ts";
import { PRESS } from "../../../src/games/dodge_em/rules/input.ts";
import { clear, crash, endBreak, newRun, seeds, touchWords } from "./driving.ts";

const { coach, controls } = cartridge.screen("classic");

/** How long a second swipe takes, once the player has read "twice". */
const SECOND_SWIPE_TICKS = 20;

/** A first life played by someone who only does as the tips say, `delay` ticks after each shows. */
function obey(run, delay) {
  const { arena } = run.state;
  const controller = controls.controller(0);
  let plan = [];
  let passes = 0;
  let wasAhead = true;
  for (let now = 0; arena.result === "open" && now < 6000; now++) {
    const tip = coach(run.state, touchWords, true, 0);
    if (tip?.direction && plan.length === 0) {
      const times = tip.text.includes("twice") ? [0, SECOND_SWIPE_TICKS] : [0];
      plan = times.map((later) => ({ at: now + delay + later, direction: tip.direction }));
    }
    if (plan[0]?.at === now) {
      controller.handle({ kind: "swipe", direction: plan.shift().direction });
    }
    advance(run, [controller.input(run.state)]);

    const { player, opponents: [blue] } = arena;
    const ahead = player.x * blue.y - player.y * blue.x >= 0;
    const sameHalf = player.x * blue.x + player.y * blue.y > 0;
    if (wasAhead && !ahead && sameHalf && arena.result !== "crash") passes++;
    wasAhead = ahead;
  }
  return { passes, result: arena.result };
}

Deno.test("a novice who only obeys the tips, up to 1.5 s late, gets past the first oncoming car", () => {
  for (const seed of seeds(100)) {
    const delay = 15 + seed % 16 * 5;
    assert.ok(obey(newRun("classic", seed), delay).passes >= 1, `seed ${seed}, delay ${delay}`);
  }
});

Deno.test("a novice who obeys the tips within half a second clears level 1", () => {
  for (const seed of seeds(30)) assert.equal(obey(newRun("classic", seed), 30).result, "cleared");
});

Deno.test("a player who drives straight on never gets past it", () => {
  for (const seed of seeds(30)) {
    assert.ok(!crash(newRun("classic", seed)).some(({ kind }) => kind === "near-miss"));
  }
});

Deno.test("at every start of every level the tip leads safely to the next turn", () => {
  for (const seed of seeds(20)) {
    for (const clears of [0, 1, 2, 3]) {
      const run = newRun("classic", seed);
      for (let level = 0; level < clears; level++) clear(run);
      endBreak(run);
      const { text, direction } = coach(run.state, touchWords, false, 0);
      assert.match(text, new RegExp(`^Swipe ${direction} .*to start$`));
      const { arena } = run.state;
      while (arena.result === "open" && (arena.player.side === 0 || !arena.player.turning)) {
        const again = text.includes("twice") && arena.ticks === SECOND_SWIPE_TICKS;
        advance(run, [arena.ticks === 0 || again ? PRESS[direction] : 0]);
      }
      assert.equal(arena.result, "open", `seed ${seed}, level ${clears + 1}`);
    }
  }
});

Deno.test("a seasoned player gets no tips once the cars move", () => {
  const run = newRun();
  advance(run, [PRESS.right]);
  while (run.state.crashes === 0) {
    assert.equal(coach(run.state, touchWords, false, 0), undefined);
    advance(run, [0]);
  }
});

Deno.test("in versus each seat is told its part before every round", () => {
  const run = newRun("versus");
  for (let round = 0; round < 6; round++) {
    endBreak(run);
    const told = (seat) =>
      cartridge.screen("versus").coach(run.state, touchWords, false, seat).text;
    assert.match(told(round % 2), /^Swipe (down|right) .*to start/);
    assert.match(told(1 - round % 2), /ram the brown car/);
    crash(run);
  }
});

Deno.test("past level 1, the coach calls turns in practice and in no run that ranks", () => {
  const run = newRun();
  clear(run);
  endBreak(run);
  advance(run, [PRESS.down]);
  let called = false;
  while (run.state.crashes === 0) {
    assert.equal(coach(run.state, touchWords, true, 0, false)?.direction, undefined);
    called ||= coach(run.state, touchWords, true, 0, true)?.direction !== undefined;
    advance(run, [0]);
  }
  assert.ok(called);
});
