/** Keeps each public answer until a commit changes something that it shows, or the UTC day ends. */

import { DAY_MS } from "../../protocol/periods.ts";
import { EVERYTHING, type Topic } from "../store/changes.ts";
import type { Store } from "../store/store.ts";
import type { Prepared } from "./answering.ts";

/** Requests this close together share one look at what other processes have committed. */
const SHARED_LOOK_MS = 2;
const MAX_BYTES = 8 * 1024 * 1024;
/** What an answer takes beyond its body and address, and what each of its topics does. */
const ANSWER_BYTES = 1024;
const TOPIC_BYTES = 64;

/** An answer that names nothing that it shows is not kept. */
export interface Cacheable {
  readonly answer: Prepared;
  readonly shows: readonly Topic[];
}

export interface AnswerCache {
  /** The kept answer if it still holds: at once, unless a look at the store is due. */
  peek(target: string): Prepared | undefined | Promise<Prepared | undefined>;
  /** The kept answer if it still holds, or else a new one. */
  get(target: string, make: () => Promise<Cacheable>): Promise<Prepared>;
}

function bytesOf(target: string, { answer, shows }: Cacheable): number {
  return target.length + answer.bytes + ANSWER_BYTES + shows.length * TOPIC_BYTES;
}

/** A cache that listens to the store's commits. */
export function answerCache(store: Store): AnswerCache {
  /** Oldest first. */
  const kept = new Map<string, Cacheable>();
  const targetsShowing = new Map<Topic, Set<string>>();
  /** For each answer that is being made, what has changed since it was begun. */
  const changedMeanwhile = new Set<Set<Topic>>();
  let bytes = 0;
  let day = 0;
  let lookedAt = -Infinity;
  let looking: Promise<void> | undefined;

  function drop(target: string): void {
    const entry = kept.get(target);
    if (!entry) return;
    kept.delete(target);
    bytes -= bytesOf(target, entry);
    for (const topic of entry.shows) {
      const targets = targetsShowing.get(topic);
      targets?.delete(target);
      if (targets?.size === 0) targetsShowing.delete(topic);
    }
  }

  function keep(target: string, entry: Cacheable): void {
    drop(target);
    kept.set(target, entry);
    bytes += bytesOf(target, entry);
    for (const topic of entry.shows) {
      targetsShowing.set(topic, (targetsShowing.get(topic) ?? new Set<string>()).add(target));
    }
    for (const oldest of kept.keys()) {
      if (bytes <= MAX_BYTES) break;
      drop(oldest);
    }
  }

  function forget(changed: readonly Topic[]): void {
    for (const topic of changed) {
      for (const missed of changedMeanwhile) missed.add(topic);
      const targets = topic === EVERYTHING ? kept.keys() : targetsShowing.get(topic);
      for (const target of targets ?? []) drop(target);
    }
  }

  async function look(): Promise<void> {
    await store.catchUp().finally(() => looking = undefined);
    lookedAt = performance.now();
    const today = Math.floor(Date.now() / DAY_MS);
    if (today !== day) forget([EVERYTHING]);
    day = today;
  }

  const isCurrent = (): boolean => performance.now() - lookedAt < SHARED_LOOK_MS;

  store.onCommit(forget);
  return {
    peek(target): ReturnType<AnswerCache["peek"]> {
      const answer = kept.get(target)?.answer;
      if (!answer || isCurrent()) return answer;
      // If the store fails, `get` will say why.
      return (looking ??= look()).then(() => kept.get(target)?.answer, () => undefined);
    },
    async get(target, make): Promise<Prepared> {
      if (!isCurrent()) await (looking ??= look());
      const found = kept.get(target);
      if (found) return found.answer;
      const missed = new Set<Topic>();
      changedMeanwhile.add(missed);
      const made = await make().finally(() => changedMeanwhile.delete(missed));
      const outdated = missed.has(EVERYTHING) || made.shows.some((topic) => missed.has(topic));
      if (made.shows.length > 0 && !outdated) keep(target, made);
      return made.answer;
    },
  };
}
