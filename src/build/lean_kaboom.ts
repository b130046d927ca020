/**
 * Bundles kaboom from the source in its package, less what Swerve never uses and every start would
 * pay for. The version is pinned, and an edit that no longer applies fails the build.
 */

import { type Plugin, transform } from "esbuild";
import { join } from "node:path";

/** The members of kaboom's context that src/stage/renderer.ts may use. */
const KEPT = ["Color", "drawRaw", "makeCanvas", "onDraw", "quad", "vec2"];

type Edit = readonly [RegExp, string];

/** kaboom's own input. Without it, an instance whose context is lost can simply be dropped. */
const APP_EDITS: readonly Edit[] = [
  [/^\t+processGamepad\(\)$/m, ""],
  [/^\t(?:canvas|doc|win)Events\.\w+ = \(.*\) => \{$[^]*?^\t\}$/gm, ""],
];

const EDITS: readonly Edit[] = [
  [/(const ctx: KaboomCtx = \{)[^]*?\n\t\}/, `$1${KEPT.join()}}`],
  // The stage uploads its own textures. The built-in 2048² atlas is uploaded three times at start.
  [/(const SPRITE_ATLAS_(?:WIDTH|HEIGHT) =) 2048/g, "$1 1"],
  // A sample sound and three sample sprites.
  [/^import (\w+Src) from "\.\/assets\/.*"$/gm, "const $1 = null"],
  [/(const (?:ka|boom)Sprite =) loadSprite\(.*\)/g, "$1 null"],
  // An AudioContext that would stay silent: the stage has its own.
  [/const audio = \(\(\) => \{[^]*?\n\t\}\)\(\)/, "const audio = {}"],
  // The blue error screen and the debug overlay, which bring all of text drawing with them.
  [/\bhandleErr\(e\)/, "throw e"],
  [/if \(gopt\.debug !== false\) drawDebug\(\)/, ""],
  // A frame goes straight to the canvas, not to a buffer that is then copied there for post effects.
  [/(const frameBuffer =) \(gopt.*\n.*\n.*/, "$1 null"],
  [/\t\tgfx\.frameBuffer\.bind\(\)\n.*\n\t\tgl\.clear\(.*\)/, ""],
  [/(function frameEnd\(\) \{)[^]*?\n\t\}/, "$1 flush() }"],
  // Collisions and the loading screen.
  [/^\t+(?:checkFrame|drawLoadScreen)\(\)$/gm, ""],
  // Large and unused, but with names so common that `withoutUnused` cannot tell.
  [/^\tfunction (?:text|sprite|area|play|polygon|rect)\([^]*?\n\t\}$/gm, ""],
];

/** A function in the body of `kaboom()`, as esbuild prints it: comments and types gone. */
const FUNCTION = /^ {2}function (\w+)\(.*\n(?: {3}.*\n)* {2}\}\n/gm;

/** Names that stand by themselves, not after a dot or in quotes, with how often each does. */
function mentions(code: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [name] of code.matchAll(/(?<![\w"]|[^.]\.)\w+/g)) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}

/** All of kaboom is one closure, and esbuild shakes out only what stands at a module's top. */
function withoutUnused(code: string): string {
  const counts = mentions(code);
  const shaken = code.replace(
    FUNCTION,
    (text, name) => counts.get(name) === mentions(text).get(name) ? "" : text,
  );
  return shaken === code ? code : withoutUnused(shaken);
}

async function edited(path: string, edits: readonly Edit[]): Promise<string> {
  const source = edits.reduce((text, [pattern, replacement]) => {
    if (text.search(pattern) < 0) throw new Error(`kaboom's source no longer has ${pattern}.`);
    return text.replace(pattern, replacement);
  }, await Deno.readTextFile(path));
  return withoutUnused((await transform(source, { loader: "ts" })).code);
}

/** The build runs several times over, and the shaking is slow. */
let lean: Promise<string> | undefined;

export const leanKaboom: Plugin = {
  name: "lean-kaboom",
  setup(build): void {
    build.onLoad({ filter: /kaboom[\\/]dist[\\/]kaboom\.mjs$/ }, async ({ path }) => {
      const resolveDir = join(path, "../../src");
      lean ??= edited(join(resolveDir, "kaboom.ts"), EDITS);
      return { contents: await lean, resolveDir, loader: "ts" };
    });
    build.onLoad({ filter: /kaboom[\\/]src[\\/]app\.ts$/ }, async ({ path }) => ({
      contents: await edited(path, APP_EDITS),
      loader: "ts",
    }));
  },
};
