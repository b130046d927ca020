/**
 * The device's one store. Records are held in memory and written through to localStorage, one key
 * each, so that two tabs never overwrite each other's. Where storage is full or forbidden, records
 * last as long as the page does. The keys, after their prefix:
 *
 * - `preferences`, `practice`, `learnt.*`: switches and keys, practice's speed, hints already seen.
 * - `player.KEY`, `current`: a player's secret and name, and whose turn it is.
 * - `of.KEY.score.ID`, `of.KEY.replay.ID`: a finished run. A clear has its course's id and medal.
 * - `of.KEY.paused.GAME.MODE.ORIGIN`: a saved run. Against the robot, `.SKILL` follows.
 * - `of.KEY.draft.*`, `of.KEY.editing.GAME`: the player's own courses, and the one in the editor.
 * - `of.KEY.tried.GAME.DAY`, `of.KEY.news`: crashes at a day's course; the news that was seen.
 * - `of.KEY.played.*`, `of.KEY.ahead.*`: games played, the level reached, the next names to beat.
 * - `of.KEY.looks`, `of.KEY.scenery.GAME`: the chosen rewards.
 * - `of.KEY.room`, `of.KEY.recovery`: the last room, and a recovery code that was made here.
 * - `claim`, `of.KEY.bests_due`: a move from another device that is under way.
 * - `device`, `device_kept`, `of.KEY.heard`: the device's key, whom its cookie keeps, and the last
 *   restore heard of.
 * - `tally.*`, `seen.*`: two-player wins for three hours, and pages' last copies.
 * - `clock`, `persist`, `invitation`: the server's clock, the last ask for lasting storage, an
 *   invitation.
 */

import * as addresses from "../../pages/addresses.ts";

/** The number is the version of every record's format. */
const storagePrefix = (): string => addresses.ownName("swerve.1.");

const records = new Map<string, unknown>();

/** The keys of the records that localStorage did not take. */
const unsaved = new Set<string>();
const listeners = new Set<() => void>();

/** Tells the listeners that what a screen shows may be out of date. */
export function announceChange(): void {
  for (const listener of listeners) listener();
}

/** Storage throws when it is full, and at any touch where the browser forbids it. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function load(storageKey: string): void {
  const key = storageKey.slice(storagePrefix().length);
  if (!storageKey.startsWith(storagePrefix()) || unsaved.has(key)) return;
  const text = localStorage.getItem(storageKey);
  if (text === null) records.delete(key);
  else records.set(key, attempt(() => JSON.parse(text)));
}

function loadAll(): void {
  const known = [...records.keys()].map((key) => storagePrefix() + key);
  attempt(() => new Set([...known, ...Object.keys(localStorage)]).forEach(load));
}

/** Reads localStorage, and follows what other tabs do to it. */
export function openStore(): void {
  loadAll();
  addEventListener("storage", ({ key }) => {
    if (key === null) loadAll();
    else load(key);
    announceChange();
  });
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    loadAll();
    announceChange();
  });
}

/** Calls the listener after any record changes, in this tab or another. Gives a way to stop. */
export function onStoreChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The type of each field that a record is useless without. */
export type Shape = Readonly<Record<string, "string" | "number" | "boolean" | "object">>;

/** A record, unless it is absent or damaged. A damaged one is left where it is. */
export function read<Stored extends object>(key: string, shape: Shape): Stored | undefined {
  const record = records.get(key) as Record<string, unknown> | null | undefined;
  if (!record || typeof record !== "object") return undefined;
  const whole = Object.entries(shape).every(([field, type]) =>
    typeof record[field] === type && record[field] !== null
  );
  return whole ? record as Stored : undefined;
}

/** The keys that start with the prefix. */
export function keysUnder(prefix: string): string[] {
  return [...records.keys()].filter((key) => key.startsWith(prefix));
}

/** The whole records whose keys start with the prefix, in no order. */
export function readAll<Stored extends object>(prefix: string, shape: Shape): Stored[] {
  return keysUnder(prefix).flatMap((key) => read<Stored>(key, shape) ?? []);
}

function save(key: string): void {
  localStorage.setItem(storagePrefix() + key, JSON.stringify(records.get(key)));
  unsaved.delete(key);
}

/** Says whether the record will outlast the page. */
export function write(key: string, record: object): boolean {
  // A copy, which is just what a reload would read.
  records.set(key, JSON.parse(JSON.stringify(record)));
  unsaved.add(key);
  attempt(() => save(key));
  announceChange();
  return isSaved(key);
}

/** Whether the record, if there is one, will outlast the page. */
export function isSaved(key: string): boolean {
  return !unsaved.has(key);
}

/** Tries again what storage did not take. Says whether a reload would now lose nothing. */
export function saveAll(): boolean {
  attempt(() => unsaved.forEach(save));
  return unsaved.size === 0;
}

export function remove(key: string): void {
  records.delete(key);
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(storagePrefix() + key));
  announceChange();
}

/** Firefox asks its user each time, so this is how often a browser is asked. */
const PERSIST_EVERY_MS = 7 * 24 * 60 * 60 * 1000;

/** Asks the browser not to clear this site's storage by itself. Plain HTTP has no way to ask. */
export function askToPersist(): void {
  const asked = read<{ at: number }>("persist", { at: "number" });
  if (asked && Math.abs(Date.now() - asked.at) < PERSIST_EVERY_MS) return;
  write("persist", { at: Date.now() });
  navigator.storage?.persist().catch(() => {});
}

/** Random hex digits. Unlike `randomUUID`, this works over plain HTTP. */
export function randomHex(digits: number): string {
  return [...crypto.getRandomValues(new Uint8Array(digits / 2))]
    .map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
