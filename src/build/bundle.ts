/** Runs esbuild over the client and the service worker. */

import * as esbuild from "esbuild";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { games } from "../games/rules.ts";
import { modeIds } from "../pages/damaged_links.ts";
import type { Bundle } from "../pages/document.tsx";
import { exportingGlobally, importingGlobally } from "./core_script.ts";
import { fewChunks } from "./few_chunks.ts";
import { leanKaboom } from "./lean_kaboom.ts";
import { compiledWords, type ReadSource } from "./words/sources.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  charset: "utf8",
  target: ["chrome108", "safari16", "firefox125"],
  // Whole licences are served at /licences.txt instead.
  legalComments: "none",
  // few_chunks.ts adds such imports, and a package with no side effects needs none.
  logOverride: { "ignored-bare-import": "silent" },
} satisfies esbuild.BuildOptions;

export const MAIN = "src/client/main.tsx";

export const STYLES = ["pages", "game_link"];

/**
 * Chrome then compiles a file on another thread as it arrives, not piece by piece in the first
 * frame. Inside a page it would do so on the main thread, so the core does not say it.
 */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n";

/** A part that the server can name ahead: `pages`, or a feature or a game by its folder. */
const PART = /^src\/(?:client|games)\/(\w+)(?:\.ts|\/\w*screen\.tsx|\/cartridge\.ts)$/;

/** Styles that a script imports as text are minified and lowered like the others. */
export const stylesAsText: esbuild.Plugin = {
  name: "styles-as-text",
  setup(build): void {
    build.onLoad({ filter: /\.css$/ }, async ({ path, with: attributes }) => {
      if (attributes.type !== "text") return undefined;
      const options = { loader: "css", minify: true, target: OPTIONS.target } as const;
      const { code } = await esbuild.transform(await Deno.readTextFile(path), options);
      return { contents: code, loader: "text" };
    });
  },
};

const addressOf = (path: string): string => `/assets/${basename(path)}`;

function withImports(outputs: esbuild.Metafile["outputs"], path: string): string[] {
  const imports = outputs[path].imports.filter(({ kind }) => kind === "import-statement");
  return [...new Set([path, ...imports.flatMap((other) => withImports(outputs, other.path))])];
}

type Built = esbuild.BuildResult<typeof OPTIONS>;

export interface Client {
  /** By address. */
  readonly files: Map<string, Uint8Array>;
  readonly bundle: Omit<Bundle, "hostScript" | "version" | "languages" | "words">;
  /** The source files that went in. */
  readonly sources: string[];
}

/** Plans the chunks once, and gives what bundles the client from any language's sources. */
export async function clientBundler(
  english: ReadSource,
  languages: readonly string[],
): Promise<(read: ReadSource) => Promise<Client>> {
  const run = (chunks: (read: ReadSource) => esbuild.Plugin, read = english): Promise<Built> =>
    esbuild.build({
      ...OPTIONS,
      define: { LANGUAGES: JSON.stringify(languages) },
      entryPoints: [MAIN, ...STYLES.map((name) => `src/client/${name}.css`)],
      outdir: "assets",
      publicPath: "/assets",
      entryNames: "[name]-[hash]",
      chunkNames: "[hash]",
      format: "esm",
      splitting: true,
      jsx: "automatic",
      jsxImportSource: "preact",
      loader: { ".woff2": "file" },
      plugins: [leanKaboom, stylesAsText, chunks(read), compiledWords(read)],
    });
  const chunks = await fewChunks(
    ROOT,
    {
      main: MAIN,
      play: "src/client/play/play_screen.tsx",
      soon: ["src/client/play/after_ready.ts", "src/client/home/home_screen.tsx"],
    },
    run,
  );
  return async (read) => clientOf(await run(chunks, read));
}

function clientOf({ outputFiles, metafile: { inputs, outputs } }: Built): Client {
  const parts: Record<string, string[]> = {};
  let core = "";
  for (const [path, { entryPoint = "" }] of Object.entries(outputs)) {
    const part = PART.exec(entryPoint);
    const addresses = withImports(outputs, path).map(addressOf);
    // All of the main entry's code is in the chunk that it shares, so its own file can be skipped.
    if (entryPoint === MAIN) core = addresses[1];
    if (part) parts[part[1].replaceAll("_", "-")] = addresses;
  }

  const [pages, gameLink] = STYLES.map((name) =>
    outputFiles.find(({ path }) => new RegExp(`^${name}-\\w+\\.css$`).test(basename(path)))!
  );
  const served = outputFiles.filter((file) => file !== pages && file !== gameLink);
  const files = new Map(served.map(({ path, contents, text }) => {
    const address = addressOf(path);
    if (!address.endsWith(".js")) return [address, contents];
    const code = address === core
      ? exportingGlobally(text)
      : COMPILE_AT_ONCE + importingGlobally(text, core);
    // Files find each other wherever the arcade lives.
    return [address, new TextEncoder().encode(code.replaceAll('"/assets/', '"./'))];
  }));
  return {
    files,
    bundle: {
      styles: pages.text.trim(),
      gameStyles: gameLink.text.trim(),
      script: core,
      core: exportingGlobally(served.find(({ path }) => addressOf(path) === core)!.text),
      parts,
    },
    sources: Object.keys(inputs),
  };
}

/** The host's page shares no chunk with the client, and lies outside `/assets`, which phones keep. */
export async function bundleHostPage(read: ReadSource): Promise<Uint8Array> {
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: ["src/client/host/main.tsx"],
    plugins: [stylesAsText, compiledWords(read)],
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  return outputFiles[0].contents;
}

/** The script inside each page of the plain files. */
export async function bundlePlainStart(editions: object): Promise<string> {
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: ["src/client/plain_start.ts"],
    define: { EDITIONS: JSON.stringify(editions) },
    format: "esm",
  });
  await esbuild.stop();
  return outputFiles[0].text;
}

/** By language, what a phone keeps for offline play. */
export type Precache = Record<string, { url: string; revision: string | null }[]>;

export async function bundleServiceWorker(
  read: ReadSource,
  precache: Precache,
): Promise<{ script: Uint8Array; sources: string[] }> {
  const { outputFiles, metafile } = await esbuild.build({
    ...OPTIONS,
    entryPoints: ["src/service_worker.ts"],
    plugins: [compiledWords(read)],
    define: {
      PRECACHE: JSON.stringify(precache),
      MODE_IDS: JSON.stringify(modeIds(games)),
      "process.env.NODE_ENV": '"production"',
    },
  });
  return { script: outputFiles[0].contents, sources: Object.keys(metafile.inputs) };
}
