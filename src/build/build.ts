/** Makes the folder that the server serves: `public/`, and `bundle.json`, which describes it. */

import * as esbuild from "esbuild";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { settingText, VERSION } from "../environment.ts";
import { games } from "../games/rules.ts";
import { type Bundle, renderDocument } from "../pages/document.tsx";
import { webManifest } from "../pages/web_manifest.ts";
import { HostError } from "../server/failures.ts";
import { chooseLanguage, fileIn } from "../words/languages.ts";
import { PRODUCT_NAME } from "../words/reader.ts";
import { readerOf, speakingTo } from "../words/reading.ts";
import {
  bundleHostPage,
  bundleServiceWorker,
  clientBundler,
  type Precache,
  ROOT,
} from "./bundle.ts";
import { compressed, encode, type Files, readFiles, replaceFiles } from "./files.ts";
import { licenceNotices } from "./licences.ts";
import { describe, findings } from "./words/check.ts";
import { type Folders, languagesOf, readFolders, translationsOf } from "./words/folders.ts";
import { sourcesIn } from "./words/sources.ts";

/** What a phone keeps for offline play. Large icons and screenshots matter only to installing. */
const PRECACHED = /^\/(assets\/|shell\.|manifest\.|licences\.txt|icons\/icon\.svg)/;

/** Written last: a digest of all that the build was made from. */
const STAMP = "sources.txt";

/** An image or an archive has no history to ask. */
function version(): Promise<string> {
  return promisify(execFile)("git", ["log", "-1", "--format=%h, %cs"], { cwd: ROOT }).then(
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

/** The messages of English and of `BUILD_LANGUAGES`, or of every language if that is not set. */
function chosenFolders(): Folders {
  const folders = readFolders();
  const offered = languagesOf(folders);
  const wishes = settingText(Deno.env.get("BUILD_LANGUAGES"))?.match(/[^\s,]+/g) ?? offered;
  const chosen = wishes.map((wish) => {
    const language = chooseLanguage([wish], offered);
    if (language) return language;
    throw new HostError(`BUILD_LANGUAGES may list ${offered.join(", ")}, not "${wish}".`);
  });
  return new Map([...folders].map(([folder, texts]) => [
    folder,
    Object.fromEntries(
      Object.entries(texts).filter(([tag]) => tag === "en" || chosen.includes(tag)),
    ),
  ]));
}

/** `folders` are the messages, from which it makes the client once for each language. */
export async function build(dist: string, folders: Folders = chosenFolders()): Promise<void> {
  const faults = [...findings(folders)].filter(({ breaks }) => breaks);
  if (faults.length > 0) throw new Error(faults.map(describe).join("\n"));
  const languages = languagesOf(folders);
  const english = sourcesIn("en", folders);
  const bundleClient = await clientBundler(english, languages);
  const about = { languages, version: await version() };

  const common = await readFiles(join(ROOT, "static"));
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

  // Nothing is taken over from a build that was cut short.
  const [stamp, folder] = [join(dist, STAMP), join(dist, "public")];
  const earlier = existsSync(stamp) && existsSync(folder) ? await readFiles(folder) : new Map();
  await rm(stamp, { force: true });
  await replaceFiles(folder, await compressed(files, earlier));
  for (const [language, bundle] of bundles) {
    await Deno.writeTextFile(join(dist, fileIn(language, "bundle.json")), JSON.stringify(bundle));
  }
}

async function digestOfSources(): Promise<string> {
  const digest = createHash("sha256").update(
    `${await version()} ${Deno.env.get("BUILD_LANGUAGES")}`,
  );
  for (const folder of ["src", "static"]) {
    for (const [path, contents] of await readFiles(join(ROOT, folder))) {
      digest.update(`${path} ${contents.length}\n`).update(contents);
    }
  }
  for (const name of ["deno.json", "deno.lock"]) {
    digest.update(await Deno.readFile(join(ROOT, name)));
  }
  return digest.digest("hex");
}

/** Builds, unless the folder holds a whole build of these very sources. */
export async function buildIfChanged(dist: string): Promise<void> {
  // Another build into this folder goes first, and may leave nothing to do.
  using turn = await Deno.open(join(dist, ".lock"), { write: true, create: true });
  await turn.lock(true);
  const digest = await digestOfSources();
  const built = await Deno.readTextFile(join(dist, STAMP)).catch(() => undefined);
  const isThere = ["bundle.json", "public/shell.html"].every((name) =>
    existsSync(join(dist, name))
  );
  if (built === digest && isThere) return;
  await build(dist);
  await Deno.writeTextFile(join(dist, STAMP), digest);
}
