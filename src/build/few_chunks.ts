/**
 * esbuild makes a chunk for each set of entry points that shares some code: forty for one page, each
 * a round trip on a phone. Imports added at build time make those sets equal, so the chunks merge.
 */

import type { Metafile, Plugin } from "esbuild";
import { join } from "node:path";

/** A shared chunk smaller than this costs more as a request than as part of the main one. */
const SMALL_BYTES = 6000;

/** For each source file, the files that it is made to import. */
type Imports = Map<string, string[]>;

function addImports(root: string, imports: Imports): Plugin {
  const byPath = new Map([...imports].map(([file, added]) => [join(root, file), added]));
  return {
    name: "few-chunks",
    setup(build): void {
      build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        const added = byPath.get(path)?.map((file) =>
          `import ${JSON.stringify(join(root, file))};`
        );
        return added && {
          contents: added.join("") + await Deno.readTextFile(path),
          loader: path.endsWith(".tsx") ? "tsx" : "ts",
        };
      });
    },
  };
}

/** Builds three times: to find the lazy entry points, then the small chunks, then for good. */
export async function withFewChunks<Result extends { metafile: Metafile }>(
  root: string,
  main: string,
  build: (plugin: Plugin) => Promise<Result>,
): Promise<Result> {
  const imports: Imports = new Map();
  const outputs = async (): Promise<Metafile["outputs"][string][]> =>
    Object.values((await build(addImports(root, imports))).metafile.outputs);

  for (const { entryPoint } of await outputs()) {
    if (entryPoint && entryPoint !== main) imports.set(entryPoint, [main]);
  }
  const small = (await outputs()).filter(({ entryPoint, bytes }) =>
    !entryPoint && bytes < SMALL_BYTES
  );
  imports.set(main, small.flatMap(({ inputs }) => Object.keys(inputs)));
  return await build(addImports(root, imports));
}
