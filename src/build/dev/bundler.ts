/** Builds the client for `deno task dev`: quickly, in English, in one file with its source map. */

import * as esbuild from "esbuild";
import { basename, join } from "node:path";
import { games } from "../../games/rules.ts";
import type { Bundle } from "../../pages/document.tsx";
import { webManifest } from "../../pages/web_manifest.ts";
import { MAIN, OPTIONS, ROOT, STYLES, stylesAsText } from "../bundle.ts";
import { encode, readFiles, replaceFiles } from "../files.ts";
import { leanKaboom } from "../lean_kaboom.ts";
import { readFolders } from "../words/folders.ts";
import { compiledWords, type ReadSource, sourcesIn } from "../words/sources.ts";

const HOST = "src/client/host/main.tsx";

/** Replaces the worker that an ordinary start has left at this address, with its old code. */
const RETIRING_WORKER = `skipWaiting();
onactivate = () => registration.unregister().then(() => clients.matchAll())
  .then((pages) => pages.forEach((page) => page.navigate(page.url.split("#")[0])));`;

const reloadingUpdates: esbuild.Plugin = {
  name: "reloading-updates",
  setup(build): void {
    build.onResolve({ filter: /\/ui\/updates\.ts$/ }, () => ({
      path: join(ROOT, "src/client/ui/updates_dev.ts"),
    }));
  },
};

/** Gives what builds into `dist`. That is told which files have changed, and reads no others again. */
export async function devBundler(dist: string): Promise<(changed: string[]) => Promise<void>> {
  let folders = readFolders();
  const sources = new Map<string, Promise<string>>();
  const read: ReadSource = (path) =>
    sources.get(path) ?? sources.set(path, sourcesIn("en", folders)(path)).get(path)!;
  const context = await esbuild.context({
    ...OPTIONS,
    minify: false,
    metafile: false,
    sourcemap: "linked",
    define: { LANGUAGES: '["en"]' },
    entryPoints: [
      { in: MAIN, out: "main" },
      { in: HOST, out: "host" },
      ...STYLES.map((name) => ({ in: `src/client/${name}.css`, out: name })),
    ],
    outdir: "assets",
    publicPath: "/assets",
    entryNames: "[name]-[hash]",
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".woff2": "file" },
    plugins: [reloadingUpdates, leanKaboom, stylesAsText, compiledWords(read)],
  });

  return async (changed) => {
    for (const path of changed) sources.delete(path);
    if (changed.some((path) => path.endsWith(".json"))) {
      sources.clear();
      folders = readFolders();
    }
    const { outputFiles } = await context.rebuild();
    const [main, host, styles, gameStyles] = ["main", "host", ...STYLES].map((name) =>
      outputFiles.find(({ path }) =>
        basename(path).startsWith(`${name}-`) && !path.endsWith(".map")
      )!
    );
    const files = await readFiles(join(ROOT, "static"));
    for (const { path, contents } of outputFiles) {
      if (path !== main.path) files.set(`/assets/${basename(path)}`, contents);
    }
    // A new name, even when only styles or the server have changed, makes each page reload.
    const script = `/assets/main-${Date.now()}.js`;
    files.set(script, main.contents);
    files.set("/manifest.webmanifest", encode(webManifest(games.map(({ about }) => about))));
    files.set("/service_worker.js", encode(RETIRING_WORKER));
    await replaceFiles(join(dist, "public"), files);
    const bundle: Bundle = {
      styles: styles.text,
      gameStyles: gameStyles.text,
      script,
      core: `import "${script}";`,
      parts: {},
      hostScript: `/assets/${basename(host.path)}`,
      version: "development",
      languages: ["en"],
      words: [],
    };
    await Deno.writeTextFile(join(dist, "bundle.json"), JSON.stringify(bundle));
  };
}
