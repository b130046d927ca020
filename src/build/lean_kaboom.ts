/**
 * Bundles kaboom from the source in its package, less what Swerve never uses and every start would
 * pay for. docs/performance.md gives the gain. An edit that no longer applies fails the build.
 */

import type { Plugin } from "esbuild";
import { join } from "node:path";

const EDITS: readonly (readonly [RegExp, string])[] = [
  // The stage uploads its own textures. The built-in 2048² atlas is uploaded three times at start.
  [/(const SPRITE_ATLAS_(?:WIDTH|HEIGHT) =) 2048/g, "$1 1"],
  // A sample sound and three sample sprites.
  [/^import (\w+Src) from "\.\/assets\/.*"$/gm, "const $1 = null"],
  [/(const (?:ka|boom)Sprite =) loadSprite\(.*\)/g, "$1 null"],
  // An AudioContext that would stay silent: the stage has its own.
  [/const audio = \(\(\) => \{[^]*?\n\t\}\)\(\)/g, "const audio = {}"],
];

export const leanKaboom: Plugin = {
  name: "lean-kaboom",
  setup(build): void {
    build.onLoad({ filter: /kaboom[\\/]dist[\\/]kaboom\.mjs$/ }, async ({ path }) => {
      const resolveDir = join(path, "../../src");
      let contents = await Deno.readTextFile(join(resolveDir, "kaboom.ts"));
      for (const [pattern, replacement] of EDITS) {
        const edited = contents.replace(pattern, replacement);
        if (edited === contents) throw new Error(`kaboom's source no longer has ${pattern}.`);
        contents = edited;
      }
      return { contents, resolveDir, loader: "ts" };
    });
  },
};
