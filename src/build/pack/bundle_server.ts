/** Bundles the server and the commands, since Deno runs no TypeScript under `node_modules`. */

import * as esbuild from "esbuild";
import { cpSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { ROOT } from "../bundle.ts";
import { licenceNotices } from "../licences.ts";

/** How the source names a file or folder that it reads, or the script of a thread or a process. */
const NEIGHBOUR = /new URL\("([^"]+)", ?import\.meta\.url\)/g;

/** The bundled CommonJS packages ask for `node:` built-ins with it. */
const REQUIRE =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/**
 * Writes `cli.js`, the scripts that it starts, and the `swerve` command. All code is bundled, since
 * a thread of a global install could import no package. npm installs only fonts and other data.
 */
export async function bundleServer(folder: string): Promise<void> {
  const scripts = new Map([["cli.js", join(ROOT, "src/cli/main.ts")]]);
  const sources: string[] = [];

  /** Gives its name in the package, where a folder is copied and a script is bundled by itself. */
  function bring(from: string, neighbour: string): string {
    const source = resolve(dirname(from), neighbour);
    const name = relative(ROOT, source).replace(/[/\\]/g, "-").replace(/\.ts$/, ".js");
    if (neighbour.endsWith(".ts")) scripts.set(name, source);
    else cpSync(source, join(folder, name), { recursive: true });
    return neighbour.endsWith("/") ? `${name}/` : name;
  }

  const forPackage: esbuild.Plugin = {
    name: "for-package",
    setup(build): void {
      build.onLoad({ filter: /\.ts$|harfbuzzjs.*js$/ }, async ({ path }) => ({
        loader: "ts",
        contents: (await Deno.readTextFile(path))
          .replaceAll("deno task swerve", "swerve").replaceAll("deno task share", "swerve share")
          .replace(NEIGHBOUR, (_, name) => `new URL("./${bring(path, name)}", import.meta.url)`),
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
      plugins: [forPackage],
    });
    sources.push(...Object.keys(metafile.inputs));
  }
  await esbuild.stop();
  await Deno.writeTextFile(join(folder, "licences.txt"), await licenceNotices(sources, "server"));
  await Deno.copyFile(new URL("swerve.js", import.meta.url), join(folder, "swerve.js"));
}
