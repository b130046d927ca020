/** Reads and replaces small files, so that a crash at any moment leaves each one whole. */

import { Buffer } from "node:buffer";

/** The file's first bytes, up to a limit; or nothing, if there is no such file. */
export function readStart(path: string, maxBytes: number): Buffer | undefined {
  try {
    using file = Deno.openSync(path);
    const bytes = Buffer.alloc(Math.min(file.statSync().size, maxBytes));
    let size = 0;
    for (let read; size < bytes.length && (read = file.readSync(bytes.subarray(size)));) {
      size += read;
    }
    return bytes.subarray(0, size);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** Gives the file new text in one step, unless `stillWanted` says no at the last moment. */
export async function replace(
  path: string,
  text: string,
  stillWanted = (): boolean => true,
): Promise<boolean> {
  const draft = `${path}.draft`;
  try {
    await Deno.writeTextFile(draft, text);
    using file = await Deno.open(draft, { write: true });
    await file.sync();
    if (!stillWanted()) return false;
    Deno.renameSync(draft, path);
    return true;
  } finally {
    await Deno.remove(draft).catch(() => {});
  }
}
