/** Makes the folder that the server serves: `public/`, and `bundle.json`, which describes it. */

import * as esbuild from "esbuild";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { VERSION } from "../environment.ts";
import { games } from "../games/rules.ts";
import { type Bundle, renderDocument } from "../pages/document.tsx";
import { webManifest } from "../pages/web_manifest.ts";
import { fileIn } from "../words/languages.ts";
import { PRODUCT_NAME } from "../words/reader.ts";
import { readerOf, speakingTo } from "../words/reading.ts";
import {
  bundleHostPage,
  bundleServiceWorker,
  clientBundler,
  type Precache,
  ROOT,
} from "./bundle.ts";
import { licenceNotices } from "./licences.ts";
import { describe, findings } from "./words/check.ts";
import { type Folders, languagesOf, readFolders, translationsOf } from "./words/folders.ts";
import { sourcesIn } from "./words/sources.ts";

/** Contents by address. */
type Files = Map<string, Uint8Array>;

const COMPRESSIBLE = /\.(js|css|html|svg|txt|webmanifest)$/;

/** What a phone keeps for offline play. Large icons and screenshots matter only to installing. */
const PRECACHED = /^\/(assets\/|shell\.|manifest\.|licences\.txt|icons\/icon\.svg)/;

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

async function addFolder(files: Files, folder: string, root: string = folder): Promise<void> {
  for await (const entry of Deno.readDir(folder)) {
    const path = join(folder, entry.name);
    if (entry.isDirectory) await addFolder(files, path, root);
    else files.set("/" + relative(root, path).replaceAll("\\", "/"), await Deno.readFile(path));
  }
}

async function write(path: string, contents: Uint8Array): Promise<void> {
  await Deno.mkdir(dirname(path), { recursive: true });
  await Deno.writeFile(path, contents);
  if (!COMPRESSIBLE.test(path)) return;
  await Deno.writeFile(`${path}.br`, await promisify(brotliCompress)(contents));
  await Deno.writeFile(`${path}.gz`, await promisify(gzip)(contents, { level: 9 }));
}

/** An image or an archive has no history to ask. */
function version(): Promise<string> {
  return promisify(execFile)("git", ["log", "-1", "--format=%h of %cs"], { cwd: ROOT }).then(
    ({ stdout }) => `${VERSION} (${stdout.trim()})`,
    () => VERSION,
  );
}

function precacheOf(files: Files): Precache[string] {
  return [...files].filter(([url]) => PRECACHED.test(url)).map(([url, contents]) => ({
    url: url.slice(1),
    revision: url.startsWith("/assets/") ? null : createHash("md5").update(contents).digest("hex"),
  }));
}

/** `folders` are the messages, from which it makes the client once for each language. */
export async function build(dist: string, folders: Folders = readFolders()): Promise<void> {
  const faults = [...findings(folders)].filter(({ breaks }) => breaks);
  if (faults.length > 0) throw new Error(faults.map(describe).join("\n"));
  const languages = languagesOf(folders);
  const english = sourcesIn("en", folders);
  const bundleClient = await clientBundler(english, languages);
  const about = { languages, version: await version() };

  const common: Files = new Map();
  await addFolder(common, join(ROOT, "static"));
  const files: Files = new Map();
  const bundles = new Map<string, Bundle>();
  const precache: Precache = {};
  for (const language of languages) {
    const read = language === "en" ? english : sourcesIn(language, folders);
    const [client, host] = await Promise.all([bundleClient(read), bundleHostPage(read)]);
    if (language === "en") {
      // The worker's own packages are among the licences, which are among what it keeps.
      const { sources } = await bundleServiceWorker(english, {});
      common.set("/licences.txt", encode(await licenceNotices([...client.sources, ...sources])));
    }
    const words = translationsOf(folders, language);
    const hostScript = fileIn(language, "/host/page.js");
    const bundle: Bundle = { ...client.bundle, ...about, hostScript, words };
    const own: Files = new Map([...common, ...client.files, [hostScript, host]]);
    speakingTo(readerOf(language, words, PRODUCT_NAME), () => {
      const manifest = webManifest(games.map(({ about }) => about));
      own.set(fileIn(language, "/shell.html"), encode(renderDocument(bundle, {})));
      own.set(fileIn(language, "/manifest.webmanifest"), encode(manifest));
    });
    bundles.set(language, bundle);
    precache[language] = precacheOf(own);
    own.forEach((contents, url) => files.set(url, contents));
  }
  files.set("/service_worker.js", (await bundleServiceWorker(english, precache)).script);
  await esbuild.stop();

  await Deno.remove(join(dist, "public"), { recursive: true }).catch((error: unknown) => {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  });
  await Promise.all(
    [...files].map(([url, contents]) => write(join(dist, "public", url), contents)),
  );
  for (const [language, bundle] of bundles) {
    await Deno.writeTextFile(join(dist, fileIn(language, "bundle.json")), JSON.stringify(bundle));
  }
}
