/** Does long work in short slices with rests between, so that other requests are answered meanwhile. */

import { setTimeout as sleep } from "node:timers/promises";
import { keyedQueue } from "../process/queues.ts";
import type { Sql } from "./database.ts";
import type { Store } from "./store.ts";

/** A slice takes no further step after this long. */
const SLICE_MS = 3;
const LONGEST_REST_MS = 20;

const enqueue = keyedQueue();
let restedAt = 0;

/** Runs one slice, after a rest as long as the last took. All long work shares the one pace. */
export function paced<Result>(slice: () => Promise<Result>): Promise<Result> {
  return enqueue("", async () => {
    await sleep(Math.max(0, restedAt - performance.now()));
    const started = performance.now();
    const result = await slice();
    restedAt = performance.now() + Math.min(performance.now() - started, LONGEST_REST_MS);
    return result;
  });
}

/** Repeats a step until it says that it is done, or a slice's time is up. Gives which. */
export async function fillSlice(step: () => Promise<boolean>): Promise<boolean> {
  const deadline = performance.now() + SLICE_MS;
  do {
    if (await step()) return true;
  } while (performance.now() < deadline);
  return false;
}

/** Repeats a small write until it gives true. Each slice is a commit of its own. */
export async function writeInSlices(
  store: Store,
  step: (sql: Sql) => Promise<boolean>,
): Promise<void> {
  let done = false;
  while (!done) done = await paced(() => store.write((sql) => fillSlice(() => step(sql))));
}
