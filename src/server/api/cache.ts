/** Keeps public answers until the store changes, by whichever process, or the UTC day does. */

import { DAY_MS } from "../../protocol/periods.ts";
import { stateOf, type Store } from "../store/store.ts";
import type { Prepared } from "./answering.ts";

/**
 * Each request looks at the store's version, unless they come faster than one in this time. Those
 * share a look, and so may miss another process's change for up to `MAX_TRUST_MS`.
 */
const CROWD_GAP_MS = 0.5;
const MAX_TRUST_MS = 50;
const MAX_BYTES = 4 * 1024 * 1024;
/** What an answer takes beyond its body and address. */
const ENTRY_BYTES = 1024;

export interface AnswerCache {
  /** The answer, if it can be given without a look at the store. */
  peek(target: string): Prepared | undefined;
  /** The kept answer if it still holds, or else a new one. */
  get(target: string, make: () => Promise<Prepared>): Promise<Prepared>;
}

export function answerCache(store: Store): AnswerCache {
  let kept = { stamp: "", bytes: 0, answers: new Map<string, Prepared>() };
  let look = { at: -Infinity, commits: 0, uses: 0, pending: false, done: Promise.resolve() };

  function trusted(): boolean {
    const trustMs = Math.min(MAX_TRUST_MS, ++look.uses * CROWD_GAP_MS);
    return look.commits === store.commits && performance.now() - look.at < trustMs;
  }

  function lookAgain(): void {
    const next = {
      at: performance.now(),
      commits: store.commits,
      uses: 0,
      pending: true,
      done: store.read(stateOf).then(({ version }) => {
        const stamp = `${version} ${Math.floor(Date.now() / DAY_MS)}`;
        if (stamp !== kept.stamp) kept = { stamp, bytes: 0, answers: new Map() };
        next.pending = false;
      }),
    };
    look = next;
  }

  return {
    peek(target): Prepared | undefined {
      const found = kept.answers.get(target);
      return found && !look.pending && trusted() ? found : undefined;
    },
    async get(target, make): Promise<Prepared> {
      if (!trusted()) lookAgain();
      await look.done;
      // An answer goes among those of the version seen before it was made, never a later one's.
      const shelf = kept;
      const found = shelf.answers.get(target);
      if (found) return found;
      const made = await make();
      shelf.bytes += made.bytes + target.length + ENTRY_BYTES;
      if (shelf.bytes <= MAX_BYTES) shelf.answers.set(target, made);
      else Object.assign(shelf, { bytes: 0, answers: new Map() });
      return made;
    },
  };
}
