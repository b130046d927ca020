/** Makes the folder that the server serves: `public/`, and `bundle.json`, which describes it. */

import * as esbuild from "esbuild";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { games } from "../games/rules.ts";
import { type Bundle, renderDocument } from "../pages/document.tsx";
import { bundleClient, bundleHostPage, bundleServiceWorker, ROOT } from "./bundle.ts";
import { licenceNotices } from "./licences.ts";
import { webManifest } from "./web_manifest.ts";

/** Contents by address. */
type Files = Map<string, Uint8Array>;

const COMPRESSIBLE = /\.(js|css|html|svg|txt|webmanifest)$/;

/** What a phone keeps for offline play. Large icons and screenshots matter only to installing. */
const PRECACHED = /^\/(assets\/|shell\.html|manifest\.webmanifest|licences\.txt|icons\/icon\.svg)/;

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
    ({ stdout }) => stdout.trim(),
    () => `built ${new Date().toISOString().slice(0, 10)}`,
  );
}

export async function build(dist: string): Promise<void> {
  const client = await bundleClient();
  const host = await bundleHostPage();
  const files: Files = new Map([...client.files, ...host.files]);
  const bundle: Bundle = { ...client.bundle, host: host.bundle, version: await version() };
  await addFolder(files, join(ROOT, "static"));
  files.set("/shell.html", encode(renderDocument(bundle, {})));
  files.set("/manifest.webmanifest", encode(webManifest(games.map(({ about }) => about))));
  // The worker's own packages are among the licences, which are among what it keeps.
  const { sources } = await bundleServiceWorker([]);
  files.set("/licences.txt", encode(await licenceNotices([...client.sources, ...sources])));

  const precache = [...files].filter(([url]) => PRECACHED.test(url)).map(([url, contents]) => ({
    url,
    revision: url.startsWith("/assets/") ? null : createHash("md5").update(contents).digest("hex"),
  }));
  const worker = await bundleServiceWorker(precache);
  files.set("/service_worker.js", worker.script);
  await esbuild.stop();

  await Deno.remove(join(dist, "public"), { recursive: true }).catch((error: unknown) => {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  });
  await Promise.all(
    [...files].map(([url, contents]) => write(join(dist, "public", url), contents)),
  );
  await Deno.writeTextFile(join(dist, "bundle.json"), JSON.stringify(bundle));
}
