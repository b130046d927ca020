/** Serves the built client from memory, so that no address can reach any other file. */

import type { MiddlewareHandler } from "hono";
import { getMimeType } from "hono/utils/mime";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { PRODUCT_NAME, setArcadeName } from "../../pages/arcade_name.ts";
import { type Bundle, renderDocument } from "../../pages/document.tsx";

const ENCODINGS = [["br", ".br"], ["gzip", ".gz"]];

interface File {
  readonly contents: Uint8Array<ArrayBuffer>;
  readonly etag: string;
}

function fileOf(contents: File["contents"]): File {
  return { contents, etag: `"${createHash("md5").update(contents).digest("base64url")}"` };
}

function* readFolder(folder: string, address: string): Generator<[string, File]> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) {
      yield* readFolder(join(folder, name), `${address}/${name}`);
      continue;
    }
    yield [`${address}/${name}`, fileOf(Deno.readFileSync(join(folder, name)))];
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
 * The build does not know the arcade's name, so the files that hold it are made again here. The
 * service worker's copy of the name makes phones fetch the other two anew when it changes.
 */
function rename(files: Map<string, File>, bundle: Bundle, name: string): void {
  const textOf = (path: string): string => new TextDecoder().decode(files.get(path)?.contents);
  setArcadeName(name);
  const manifest = { ...JSON.parse(textOf("/manifest.webmanifest")), name, short_name: name };
  const renamed = {
    "/shell.html": renderDocument(bundle, {}),
    "/manifest.webmanifest": JSON.stringify(manifest),
    "/service_worker.js": `self.arcadeName=${JSON.stringify(name)};${textOf("/service_worker.js")}`,
  };
  for (const [path, text] of Object.entries(renamed)) {
    files.set(path, fileOf(new TextEncoder().encode(text)));
    files.set(`${path}.br`, fileOf(new Uint8Array(brotliCompressSync(text))));
    files.set(`${path}.gz`, fileOf(new Uint8Array(gzipSync(text))));
  }
}

/** Passes on an address that is no file's. */
export function staticFiles(folder: string, bundle: Bundle, arcadeName: string): MiddlewareHandler {
  const files = new Map(readFolder(folder, ""));
  if (arcadeName !== PRODUCT_NAME) rename(files, bundle, arcadeName);
  return async (c, next) => {
    const { path } = c.req;
    const plain = files.get(path);
    const type = getMimeType(path);
    if (!plain || !type || path.endsWith(".gz")) return await next();
    const [encoding, suffix] =
      ENCODINGS.find(([name, suffix]) =>
        files.has(path + suffix) && acceptsEncoding(c.req.header("Accept-Encoding"), name)
      ) ?? [undefined, ""];
    const { contents, etag } = files.get(path + suffix) ?? plain;
    const hashed = path.startsWith("/assets/");
    c.header("Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
    c.header("Vary", "Accept-Encoding");
    c.header("ETag", etag);
    if (c.req.header("If-None-Match")?.includes(etag)) return c.body(null, 304);
    c.header("Content-Encoding", encoding);
    return c.body(contents, 200, { "Content-Type": type });
  };
}
