/** Reads and writes a folder of built files. */

import { Buffer } from "node:buffer";
import { readdir } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

/** Contents by address. */
export type Files = Map<string, Uint8Array>;

const COMPRESSIBLE = /\.(js|css|html|svg|txt|webmanifest)$/;

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

export async function readFiles(folder: string): Promise<Files> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name)).sort();
  return new Map(paths.map((path) => [
    `/${relative(folder, path).replaceAll("\\", "/")}`,
    Deno.readFileSync(path),
  ]));
}

export async function writeFile(path: string, contents: Uint8Array): Promise<void> {
  await Deno.mkdir(dirname(path), { recursive: true });
  await Deno.writeFile(path, contents);
}

/** The files with their compressed twins. That takes most of a build, so `earlier` lends its own. */
export async function compressed(files: Files, earlier: Files): Promise<Files> {
  const all = new Map(files);
  await Promise.all([...files].map(async ([path, contents]) => {
    if (!COMPRESSIBLE.test(path)) return;
    const isSame = earlier.has(path) && Buffer.compare(earlier.get(path)!, contents) === 0;
    const lent = (twin: string): Uint8Array | undefined => isSame ? earlier.get(twin) : undefined;
    const [br, gz] = [`${path}.br`, `${path}.gz`];
    all.set(br, lent(br) ?? await promisify(brotliCompress)(contents));
    all.set(gz, lent(gz) ?? await promisify(gzip)(contents, { level: 9 }));
  }));
  return all;
}

/** Leaves the folder with these files, and no other. */
export async function replaceFiles(folder: string, files: Files): Promise<void> {
  await Deno.remove(folder, { recursive: true }).catch((error: unknown) => {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  });
  for (const [path, contents] of files) await writeFile(join(folder, path), contents);
}
