/** Lets esbuild read the sources with their messages compiled. */

import type { Plugin } from "esbuild";
import { readSource } from "./sources.ts";

export const compiledWords: Plugin = {
  name: "compiled-words",
  setup(build): void {
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => ({
      contents: await readSource(path),
      loader: path.endsWith(".tsx") ? "tsx" : "ts",
    }));
  },
};
