/** The log on standard output. It is written in batches, so a slow reader holds up no request. */

import { setTimeout as sleep } from "node:timers/promises";

const FLUSH_MS = 20;
/** Lines are dropped once this many characters wait for a reader that has stopped. */
const MAX_WAITING = 4_000_000;
const MAX_PATH = 200;

/**
 * What follows `group`, `room` or `transfers`; anything as long as a code or a secret; and all from
 * the first character that no path of ours has, such as a `#` that a chat app has made `%23`.
 */
const PRIVATE = /(?<=\/(?:groups?|rooms?|transfers)\/+)(?!claim$)[^/]+|\w{20,}|[^\w./-].*/gis;
/** Most paths plainly hold none of those, and this is ten times as quick to find out. */
const HARMLESS = /^(?:\/(?!group|room|transfers)[a-z\d.-]{0,19}){1,8}$/;

let waiting = "";
let flushing: Promise<void> | undefined;
let stampMs = 0;
let stamp = "";

async function flush(): Promise<void> {
  while (waiting) {
    await sleep(FLUSH_MS);
    let bytes = new TextEncoder().encode(waiting);
    waiting = "";
    try {
      while (bytes.length > 0) bytes = bytes.subarray(await Deno.stdout.write(bytes));
    } catch {
      // A log on a full disk or a closed pipe must not stop the games.
    }
  }
  flushing = undefined;
}

/** Adds a line, after the time. */
export function log(line: string): void {
  if (waiting.length > MAX_WAITING) return;
  const now = Date.now();
  if (now !== stampMs) stamp = new Date(stampMs = now).toISOString();
  waiting += `${stamp} ${line}\n`;
  flushing ??= flush();
}

/** Resolves once every line so far is written, or after a second if nobody reads them. */
export async function logWritten(): Promise<void> {
  await Promise.race([flushing, sleep(1000, undefined, { ref: false })]);
}

/** A request's path as the log may hold it: with no query, code or secret. */
export function loggable(target: string): string {
  if (HARMLESS.test(target)) return target;
  const path = target.split("?", 1)[0].slice(0, MAX_PATH);
  return path.replace(PRIVATE, "*");
}
