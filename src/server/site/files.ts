/** Serves the built client from memory, so that no address can reach any other file. */

import type { MiddlewareHandler } from "hono";
import { getMimeType } from "hono/utils/mime";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

import { games } from "../../games/rules.ts";
import { renderDocument } from "../../pages/document.tsx";
import { webManifest } from "../../pages/web_manifest.ts";
import { fileIn } from "../../words/languages.ts";
import { PRODUCT_NAME } from "../../words/reader.ts";
import { speakingTo } from "../../words/reading.ts";
import type { Settings } from "../process/settings.ts";
import type { Editions } from "./editions.ts";

const ENCODINGS = [["br", ".br"], ["gzip", ".gz"]];

interface File {
  readonly contents: Uint8Array<ArrayBuffer>;
  /** Made when it is first asked for. Most files are of a language that nobody here reads. */
  etag?: string;
}

function* readFolder(folder: string, address: string): Generator<[string, File]> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) {
      yield* readFolder(join(folder, name), `${address}/${name}`);
      continue;
    }
    yield [`${address}/${name}`, { contents: Deno.readFileSync(join(folder, name)) }];
  }
}

/** Whether a request's `Accept-Encoding` allows this encoding. */
export function acceptsEncoding(header: string | undefined, encoding: string): boolean {
  return (header ?? "").split(",").some((offer) => {
    const [name, weight = "q=1"] = offer.split(";").map((part) => part.trim());
    return name === encoding && Number(weight.slice(2)) > 0;
  });
}

/**
 * The build knows none of the settings, so the files that depend on them are made again here. The
 * service worker's copy of them makes phones fetch those anew, with their headers, after a change.
 */
function remake(files: Map<string, File>, editions: Editions, settings: Settings): void {
  const { arcadeName, root, frameAncestors } = settings;
  if (arcadeName === PRODUCT_NAME && root === "/" && frameAncestors.length === 0) return;
  const worker = "/service_worker.js";
  const revision = JSON.stringify([arcadeName, ...frameAncestors].join(" "));
  const code = new TextDecoder().decode(files.get(worker)?.contents);
  const remade = new Map([[worker, `self.shellRevision=${revision};${code}`]]);
  for (const [language, { bundle, reader }] of editions) {
    speakingTo(reader, () => {
      const manifest = webManifest(games.map(({ about }) => about));
      remade.set(fileIn(language, "/manifest.webmanifest"), manifest);
      remade.set(fileIn(language, "/shell.html"), renderDocument(bundle, {}));
    });
  }
  for (const [path, text] of remade) {
    files.set(path, { contents: new TextEncoder().encode(text) });
    files.set(`${path}.br`, { contents: new Uint8Array(brotliCompressSync(text)) });
    files.set(`${path}.gz`, { contents: new Uint8Array(gzipSync(text)) });
  }
}

/** Passes on an address that is no file's. */
export function staticFiles(
  folder: string,
  editions: Editions,
  settings: Settings,
): MiddlewareHandler {
  const files = new Map(readFolder(folder, ""));
  remake(files, editions, settings);
  return async (c, next) => {
    const { path } = c.req;
    const plain = files.get(path);
    const type = getMimeType(path);
    if (!plain || !type || path.endsWith(".gz")) return await next();
    const [encoding, suffix] =
      ENCODINGS.find(([name, suffix]) =>
        files.has(path + suffix) && acceptsEncoding(c.req.header("Accept-Encoding"), name)
      ) ?? [undefined, ""];
    const file = files.get(path + suffix) ?? plain;
    const etag = file.etag ??= `"${createHash("md5").update(file.contents).digest("base64url")}"`;
    const hashed = path.startsWith("/assets/");
    c.header("Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
    c.header("Vary", "Accept-Encoding");
    c.header("ETag", etag);
    if (c.req.header("If-None-Match")?.includes(etag)) return c.body(null, 304);
    c.header("Content-Encoding", encoding);
    return c.body(file.contents, 200, { "Content-Type": type });
  };
}
