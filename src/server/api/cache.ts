/** Keeps each public answer until a commit changes something that it shows, or the UTC day ends. */

import { LRUCache } from "lru-cache";
import { DAY_MS } from "../../protocol/periods.ts";
import { alters, EVERYTHING, partsOf, type Topic, type TopicParts } from "../store/changes.ts";
import type { Store } from "../store/store.ts";
import type { Prepared } from "./answering.ts";

/** Requests this close together share one look at what other processes have committed. */
const SHARED_LOOK_MS = 2;
/** All requests wait for a look, so a busy server looks less often: each answer puts it off. */
const LATER_LOOK_MS = 0.2;
const LATEST_LOOK_MS = 50;
const MAX_BYTES = 8 * 1024 * 1024;
/** What an answer takes beyond its body and address, and what each of its topics does. */
const ANSWER_BYTES = 1024;
const TOPIC_BYTES = 64;

/** An answer that names nothing that it shows is not kept, so no commit can find it stale. */
export interface Cacheable {
  readonly answer: Prepared;
  readonly shows: readonly Topic[];
}

interface Entry {
  readonly answer: Prepared;
  readonly shows: readonly TopicParts[];
}

export interface AnswerCache {
  /** The kept answer if it still holds, or else a new one. */
  get(target: string, make: () => Promise<Cacheable>): Promise<Prepared>;
}

function bytesOf({ answer, shows }: Entry, target: string): number {
  return target.length + answer.bytes + ANSWER_BYTES + shows.length * TOPIC_BYTES;
}

/** A cache that listens to the store's commits. */
export function answerCache(store: Store): AnswerCache {
  const kept = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    sizeCalculation: bytesOf,
    onInsert: index,
    dispose: unindex,
  });
  const targetsShowing = new Map<Topic, Set<string>>();
  /** For each answer that is being made, what has changed since it was begun. */
  const changedMeanwhile = new Set<TopicParts[]>();
  const making = new Map<string, Promise<Prepared>>();
  let day = 0;
  let lookedAt = -Infinity;
  let askedSinceLook = 0;
  let looking: Promise<void> | undefined;

  function index({ shows }: Entry, target: string): void {
    for (const [topic] of shows) {
      targetsShowing.getOrInsertComputed(topic, () => new Set()).add(target);
    }
  }

  function unindex({ shows }: Entry, target: string): void {
    for (const [topic] of shows) {
      const targets = targetsShowing.get(topic);
      targets?.delete(target);
      if (targets?.size === 0) targetsShowing.delete(topic);
    }
  }

  function forget(changed: readonly Topic[]): void {
    for (const change of changed.map(partsOf)) {
      for (const missed of changedMeanwhile) missed.push(change);
      const [subject] = change;
      if (subject === EVERYTHING) kept.clear();
      for (const target of targetsShowing.get(subject) ?? []) {
        if (alters(change, kept.peek(target)!.shows)) kept.delete(target);
      }
    }
  }

  async function look(): Promise<void> {
    await store.catchUp().finally(() => looking = undefined);
    lookedAt = performance.now();
    askedSinceLook = 0;
    const today = Math.floor(Date.now() / DAY_MS);
    if (today !== day) forget([EVERYTHING]);
    day = today;
  }

  function isCurrent(): boolean {
    const lasts = Math.min(SHARED_LOOK_MS + askedSinceLook++ * LATER_LOOK_MS, LATEST_LOOK_MS);
    return !looking && performance.now() - lookedAt < lasts;
  }

  async function makeAndKeep(target: string, make: () => Promise<Cacheable>): Promise<Prepared> {
    const missed: TopicParts[] = [];
    changedMeanwhile.add(missed);
    const { answer, shows: topics } = await make().finally(() => changedMeanwhile.delete(missed));
    const shows = topics.map(partsOf);
    const outdated = missed.some((change) => alters(change, shows));
    if (shows.length > 0 && !outdated) kept.set(target, { answer, shows });
    return answer;
  }

  store.onCommit(forget);
  return {
    async get(target, make): Promise<Prepared> {
      if (!isCurrent()) await (looking ??= look());
      // Whoever asks while it is being made waits for that. If it fails, its asker is told why.
      if (making.has(target)) await making.get(target)!.catch(() => {});
      const found = kept.get(target);
      if (found) return found.answer;
      const made = makeAndKeep(target, make).finally(() => making.delete(target));
      making.set(target, made);
      return await made;
    },
  };
}
