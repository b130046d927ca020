/** Bundles the server and the commands, since Deno runs no TypeScript under `node_modules`. */

import * as esbuild from "esbuild";
import { dirname, join, relative, resolve } from "node:path";
import { ROOT } from "../bundle.ts";
import { licenceNotices } from "../licences.ts";

/** How the source names the script of a thread or a process. Each becomes a bundle of its own. */
const SCRIPT = /new URL\("(\.[^"]+\.ts)", import\.meta\.url\)/g;

/** The bundled CommonJS packages ask for `node:` built-ins with it. */
const REQUIRE =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/**
 * Writes `cli.js`, the scripts that it starts, and the `swerve` command. The `external` packages
 * hold files that are read as they are needed, and npm installs them.
 */
export async function bundleServer(folder: string, external: string[]): Promise<void> {
  const scripts = new Map([["cli.js", join(ROOT, "src/cli/main.ts")]]);
  const sources: string[] = [];

  const forPackage: esbuild.Plugin = {
    name: "for-package",
    setup(build): void {
      build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
        loader: "ts",
        contents: (await Deno.readTextFile(path))
          .replaceAll("deno task swerve", "swerve").replaceAll("deno task share", "swerve share")
          .replace(SCRIPT, (_, script) => {
            const source = resolve(dirname(path), script);
            const name = relative(ROOT, source).replace(/[/\\]/g, "-").replace(/ts$/, "js");
            scripts.set(name, source);
            return `new URL("./${name}", import.meta.url)`;
          }),
      }));
    },
  };

  for (const [name, source] of scripts) {
    const { metafile } = await esbuild.build({
      absWorkingDir: ROOT,
      entryPoints: { [name.replace(/\.js$/, "")]: source },
      outdir: folder,
      bundle: true,
      splitting: true,
      metafile: true,
      platform: "node",
      format: "esm",
      jsx: "automatic",
      jsxImportSource: "preact",
      banner: { js: REQUIRE },
      external,
      plugins: [forPackage],
    });
    sources.push(...Object.keys(metafile.inputs));
  }
  await esbuild.stop();
  await Deno.writeTextFile(join(folder, "licences.txt"), await licenceNotices(sources, "server"));
  await Deno.copyFile(new URL("swerve.js", import.meta.url), join(folder, "swerve.js"));
}
