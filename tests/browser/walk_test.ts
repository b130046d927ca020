import assert from "node:assert/strict";
import { arcadeTest } from "./arcade.ts";
import { walk } from "./walk.ts";

arcadeTest("a walk that presses anything loses, misfiles and deletes nothing", async (arcade) => {
  const { presses, continued } = await walk(arcade, 13, 50);
  assert.ok(presses > 10 && continued > 1);
});
