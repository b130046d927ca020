/** Serves the built client from memory, so that no address can reach any other file. */

import type { MiddlewareHandler } from "hono";
import { getMimeType } from "hono/utils/mime";
import { createHash } from "node:crypto";
import { join } from "node:path";

const ENCODINGS = [["br", ".br"], ["gzip", ".gz"]];

interface File {
  readonly contents: Uint8Array<ArrayBuffer>;
  readonly etag: string;
}

function* readFolder(folder: string, address: string): Generator<[string, File]> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) {
      yield* readFolder(join(folder, name), `${address}/${name}`);
      continue;
    }
    const contents = Deno.readFileSync(join(folder, name));
    const etag = `"${createHash("md5").update(contents).digest("base64url")}"`;
    yield [`${address}/${name}`, { contents, etag }];
  }
}

/** Whether a request's `Accept-Encoding` allows this encoding. */
export function acceptsEncoding(header: string | undefined, encoding: string): boolean {
  return (header ?? "").split(",").some((offer) => {
    const [name, weight = "q=1"] = offer.trim().split(/\s*;\s*/);
    return name === encoding && Number(weight.slice(2)) > 0;
  });
}

export function staticFiles(folder: string): MiddlewareHandler {
  const files = new Map(readFolder(folder, ""));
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
