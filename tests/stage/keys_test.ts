import assert from "node:assert/strict";
import { DEFAULT_KEYS, isKey, keyName, rebind } from "../../src/stage/keys.ts";

Deno.test("steering goes by a key's place, so it holds its shape on AZERTY", () => {
  assert.ok(isKey({ code: "KeyW", key: "z" }, DEFAULT_KEYS.up0));
  assert.ok(!isKey({ code: "KeyZ", key: "w" }, DEFAULT_KEYS.up0));
});

Deno.test("Y goes by its letter on QWERTZ, and by its place on a Russian keyboard", () => {
  assert.ok(isKey({ code: "KeyZ", key: "Y" }, DEFAULT_KEYS.Y));
  assert.ok(!isKey({ code: "KeyY", key: "z" }, DEFAULT_KEYS.Y));
  assert.ok(isKey({ code: "KeyY", key: "н" }, DEFAULT_KEYS.Y));
});

Deno.test("taking a key that is in use swaps the two, so nothing is left without one", () => {
  const keys = rebind(DEFAULT_KEYS, "pause", { code: "KeyW", key: "w" });
  assert.deepEqual(keys, { ...DEFAULT_KEYS, pause: "w", up0: "p" });
});

Deno.test("keys have short names", () => {
  const keys = ["KeyW", "y", "ArrowUp", "Space", "ShiftLeft", "Numpad8"];
  assert.deepEqual(keys.map(keyName), ["W", "Y", "↑", "Space", "Shift Left", "Numpad 8"]);
});
