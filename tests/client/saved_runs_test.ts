import assert from "node:assert/strict";
import {
  dropSavedRun,
  latestSavedRun,
  savedRun,
  saveRun,
} from "../../src/client/data/saved_runs.ts";
import { keysUnder, write } from "../../src/client/data/storage.ts";
import { DAILY_OPEN_DAYS, DAY_MS, dayOf } from "../../src/protocol/periods.ts";

// Records then stay in memory, and no other test meets them.
Object.defineProperty(globalThis, "localStorage", { value: undefined });

const FRIENDS = { game: "dodge-em", mode: "versus", origin: { kind: "fresh" } };
const HOUSE = { ...FRIENDS, house: "casual" };

function versus(seed, query = "") {
  const replay = `1.dodge-em.versus.1.${seed}.fresh.A.A`;
  return { replay, seed, address: `/play/dodge-em/versus${query}` };
}

Deno.test("a game against the house and one of two friends wait side by side", () => {
  saveRun("a", FRIENDS, versus(1));
  saveRun("a", HOUSE, versus(2, "?house=casual"));
  const seeds = () =>
    [FRIENDS, HOUSE, { ...HOUSE, house: "expert" }].map((slot) => savedRun("a", slot)?.seed);
  assert.deepEqual(seeds(), [1, 2, undefined]);
  dropSavedRun("a", { ...HOUSE, seed: 2 });
  assert.deepEqual(seeds(), [1, undefined, undefined]);
});

Deno.test("a game against the house that the first release saved goes on, and is kept once", () => {
  const released = versus(3, "?house=casual");
  write("of.b.paused.dodge-em.versus.fresh", { ...released, at: 1 });
  assert.deepEqual([savedRun("b", FRIENDS), savedRun("b", HOUSE).seed], [undefined, 3]);
  saveRun("b", HOUSE, released);
  assert.equal(keysUnder("of.b.").length, 1);
});

Deno.test("two friends do not overwrite such a game", () => {
  write("of.c.paused.dodge-em.versus.fresh", { ...versus(3, "?house=casual"), at: 1 });
  saveRun("c", FRIENDS, versus(4));
  assert.deepEqual([savedRun("c", FRIENDS).seed, savedRun("c", HOUSE).seed], [4, 3]);
});

Deno.test("a challenge is offered for as long as the server would take it", () => {
  for (const [age, isOffered] of [[DAILY_OPEN_DAYS - 1, true], [DAILY_OPEN_DAYS + 1, false]]) {
    const day = dayOf(Date.now() - age * DAY_MS);
    const slot = { game: "snake", mode: "single", origin: { kind: "daily", day } };
    saveRun("d", slot, { replay: `1.snake.single.2.5.${day}.A`, seed: 5, address: "/" });
    assert.deepEqual([!!savedRun("d", slot), !!latestSavedRun("d", "snake")], [
      isOffered,
      isOffered,
    ]);
  }
});
