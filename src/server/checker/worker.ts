/** Checks replays on a thread of its own, and answers in the order asked. */

import { type Check, check } from "./check.ts";

/** A fault is a bug in a game's rules, with its stack. */
export type WorkerReply = Check | { readonly fault: string };

function answer(text: string): WorkerReply {
  try {
    return check(text);
  } catch (error) {
    return { fault: error instanceof Error && error.stack || String(error) };
  }
}

self.onmessage = ({ data }: MessageEvent<string>) => self.postMessage(answer(data));
