/** Makes link previews off the request thread, and keeps the latest. */

import { LRUCache } from "lru-cache";
import type { Card } from "./card.ts";

export { type Card, CARD_HEIGHT, CARD_WIDTH } from "./card.ts";

/** Pictures waiting or being drawn. */
export const MAX_QUEUE = 16;
const MAX_CACHE_BYTES = 8 * 1024 * 1024;

/** WebAssembly's memory never shrinks, so a worker with nothing to do is ended. */
const IDLE_MS = 10_000;

/** Too many pictures are waiting to be drawn. Ask again in a few seconds. */
export class PreviewsBusy extends Error {
  override name = "PreviewsBusy";
}

export interface Previews {
  /** The card as a PNG. Rejects with `PreviewsBusy` when the queue is full. */
  render(card: Card): Promise<Uint8Array<ArrayBuffer>>;
  close(): void;
}

type Png = Uint8Array<ArrayBuffer>;

export function createPreviews(): Previews {
  const cache = new LRUCache<string, Png>({
    maxSize: MAX_CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
  });
  /** In the order in which the worker answers. */
  const queue = new Map<string, PromiseWithResolvers<Png>>();
  let worker: Worker | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function stop(reason = "The previews were closed."): void {
    clearTimeout(idle);
    worker?.terminate();
    worker = undefined;
    for (const job of queue.values()) job.reject(new Error(reason));
    queue.clear();
  }

  function start(): Worker {
    const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    started.onmessage = ({ data }: MessageEvent<Png | Error>): void => {
      if (started !== worker) return;
      const [[key, job]] = queue;
      queue.delete(key);
      if (data instanceof Error) job.reject(data);
      else {
        cache.set(key, data);
        job.resolve(data);
      }
      if (queue.size === 0) idle = setTimeout(stop, IDLE_MS);
    };
    started.onerror = (event): void => {
      event.preventDefault();
      if (started === worker) stop(`The previews' worker failed: ${event.message}`);
    };
    return started;
  }

  function render(card: Card): Promise<Png> {
    const key = JSON.stringify(card);
    const cached = cache.get(key);
    if (cached) return Promise.resolve(cached);
    if (!queue.has(key)) {
      if (queue.size >= MAX_QUEUE) {
        return Promise.reject(new PreviewsBusy("Too many previews are waiting to be drawn."));
      }
      clearTimeout(idle);
      (worker ??= start()).postMessage(card);
      queue.set(key, Promise.withResolvers());
    }
    return queue.get(key)!.promise;
  }

  return { render, close: () => stop() };
}
