/**
 * esbuild makes a chunk for each set of entry points that shares some code: forty for one page, each
 * a round trip on a phone. Imports added at build time make those sets equal, so the chunks merge.
 * Nothing joins what a game's link loads unless its first move needs it anyway.
 */

import type { Metafile, Plugin } from "esbuild";
import { join } from "node:path";
import type { ReadSource } from "./words/sources.ts";

/** A shared chunk smaller than this costs more as a request than as part of another. */
const SMALL_BYTES = 9000;

/** Only those who open a course load these, however small they are. */
const COURSE_CODE = /\/course\/|\/courses\.ts$|@noble/;

/** For each source file, the files that it is made to import. */
type Imports = Map<string, string[]>;

export interface Entries {
  /** Every page loads it. */
  readonly main: string;
  /** A game's link loads it too. */
  readonly play: string;
  /** And these, once the game is ready. */
  readonly soon: readonly string[];
}

function addImports(root: string, imports: Imports, read: ReadSource): Plugin {
  const byPath = new Map([...imports].map(([file, added]) => [join(root, file), added]));
  return {
    name: "few-chunks",
    setup(build): void {
      build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        const added = byPath.get(path)?.map((file) =>
          `import ${JSON.stringify(join(root, file))};`
        );
        return added && {
          contents: added.join("") + await read(path),
          loader: path.endsWith(".tsx") ? "tsx" : "ts",
        };
      });
    },
  };
}

/** A source file and all that it cannot run without. */
function neededBy({ inputs }: Metafile, file: string): Set<string> {
  const files = new Set([file]);
  for (const next of files) {
    for (const { path, kind } of inputs[next]?.imports ?? []) {
      if (kind === "import-statement") files.add(path);
    }
  }
  return files;
}

/**
 * Builds twice, to find the lazy entry points and then the small chunks. Gives the plugin that makes
 * those few chunks in any language.
 */
export async function fewChunks(
  root: string,
  { main, play, soon }: Entries,
  build: (plugin: (read: ReadSource) => Plugin) => Promise<{ metafile: Metafile }>,
): Promise<(read: ReadSource) => Plugin> {
  const imports: Imports = new Map();
  const plugin = (read: ReadSource): Plugin => addImports(root, imports, read);
  const trial = async (): Promise<Metafile> => (await build(plugin)).metafile;
  const plain = await trial();
  const draws = (file: string): boolean =>
    [...neededBy(plain, file)].some((other) => other.includes("kaboom"));
  const lazy = Object.values(plain.outputs).flatMap(({ entryPoint }) =>
    entryPoint?.match(/\.tsx?$/) && entryPoint !== main ? [entryPoint] : []
  );

  // Whatever draws shares one chunk with the play screen, and a game's parts one with its cartridge.
  for (const entry of lazy) {
    const cartridge = /^src\/games\/\w+\//.exec(entry)?.[0].concat("cartridge.ts");
    const parent = cartridge ?? (draws(entry) ? play : main);
    imports.set(entry, [main, parent].filter((file) => file !== entry));
  }

  const small = Object.values((await trial()).outputs)
    .filter(({ entryPoint, bytes }) => !entryPoint && bytes < SMALL_BYTES)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .filter((file) => !lazy.includes(file) && !file.startsWith("src/games/") && !draws(file));
  const firstEntries = lazy.filter((entry) => entry === play || entry.endsWith("/cartridge.ts"));
  const first = new Set(firstEntries.flatMap((entry) => [...neededBy(plain, entry)]));
  imports.set(main, small.filter((file) => first.has(file)));

  // The other small parts make two chunks: what follows a game's link soon, and all the rest.
  const rest = small.filter((file) => !first.has(file) && !COURSE_CODE.test(file));
  const following = new Set(soon.flatMap((entry) => [...neededBy(plain, entry)]));
  for (const isSoon of [true, false]) {
    const chunk = rest.filter((file) => following.has(file) === isSoon);
    for (const entry of lazy) {
      const needed = neededBy(plain, entry);
      if (chunk.some((file) => needed.has(file))) imports.get(entry)!.push(...chunk);
    }
  }
  return plugin;
}
