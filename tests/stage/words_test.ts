import assert from "node:assert/strict";
import { DEFAULT_KEYS } from "../../src/stage/keys.ts";

// The module asks the window about its pointer and its shape as it loads.
globalThis.matchMedia = () => ({ matches: true });
const { upright, wordsFor } = await import("../../src/stage/device.ts");

const duel = { controls: { touch: "swipe" }, players: 2, keys: DEFAULT_KEYS };
const bothSeats = (seating) => [0, 1].map((seat) => wordsFor(seating, seat).go("down"));

Deno.test("the player across an upright phone is told directions as they see them", () => {
  upright.matches = true;
  assert.deepEqual(bothSeats(duel), ["Swipe down", "Swipe up"]);
  assert.deepEqual(bothSeats({ ...duel, arrows: true }), ["Tap ▼", "Tap ▲"]);
  upright.matches = false;
  assert.deepEqual(bothSeats(duel), ["Swipe down", "Swipe down"]);
});

Deno.test("with arrow buttons on, the words name the buttons", () => {
  assert.equal(wordsFor({ ...duel, players: 1, arrows: true }, 0).steer, "Tap an arrow");
  assert.equal(wordsFor({ ...duel, players: 1 }, 0).steer, "Swipe");
});
