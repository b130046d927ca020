/** The last copy of each page's data that this device saw, for when the server cannot be asked. */

import { keysUnder, read, remove, type Shape, write } from "./storage.ts";

/** Together these keep copies to about a tenth of the storage, which is for the scores. */
export const MAX_COPIES = 20;
const MAX_COPY_LENGTH = 24_000;

/** A copy that has not changed is written again only this often, to keep its age true. */
const RESTAMP_MS = 30_000;

const PREFIX = "seen.";
const SHAPE: Shape = { data: "object", at: "number" };

export interface Copy<Data> {
  readonly data: Data;
  /** When the server gave it, in milliseconds since 1970. */
  readonly at: number;
}

export function lastCopy<Data>(key: string): Copy<Data> | undefined {
  return read<Copy<Data>>(PREFIX + key, SHAPE);
}

export function dropCopy(key: string): void {
  remove(PREFIX + key);
}

export function dropAllCopies(): void {
  keysUnder(PREFIX).forEach(remove);
}

/** Past the limit, the oldest make way. */
export function keepCopy<Data>(key: string, copy: Copy<Data>): void {
  const text = JSON.stringify(copy.data);
  const old = lastCopy(key);
  if (text.length > MAX_COPY_LENGTH) return old && dropCopy(key);
  if (old && copy.at - old.at < RESTAMP_MS && JSON.stringify(old.data) === text) return;
  write(PREFIX + key, copy);
  if (old) return;
  const at = (record: string): number => read<Copy<unknown>>(record, SHAPE)?.at ?? 0;
  keysUnder(PREFIX).map((record) => ({ record, at: at(record) })).sort((a, b) => b.at - a.at)
    .slice(MAX_COPIES).forEach(({ record }) => remove(record));
}
