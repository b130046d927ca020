/**
 * The device's memory: one localStorage key for each record, so that two tabs never overwrite each
 * other's. Where storage is full or forbidden, records last as long as the page does.
 * docs/playing.md lists the records.
 */

import { useLayoutEffect, useReducer } from "preact/hooks";

/** The number is the version of every record's format. */
const PREFIX = "swerve.1.";

const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

function changed(): void {
  for (const listener of listeners) listener();
}

addEventListener("storage", changed);

/** Storage throws when it is full, and at any touch where the browser forbids it. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The type of each field that a record is useless without. */
export type Shape = Readonly<Record<string, "string" | "number" | "boolean" | "object">>;

/** A record, unless it is absent or damaged. A damaged one is left where it is. */
export function read<Stored extends object>(key: string, shape: Shape): Stored | undefined {
  return attempt(() => {
    const record = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "");
    const whole = Object.entries(shape).every(([field, type]) =>
      typeof record[field] === type && record[field] !== null
    );
    return whole && record && typeof record === "object" ? record : undefined;
  });
}

/** The keys that start with the prefix. */
export function keysUnder(prefix: string): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
}

/** The whole records whose keys start with the prefix, in no order. */
export function readAll<Stored extends object>(prefix: string, shape: Shape): Stored[] {
  return keysUnder(prefix).flatMap((key) => read<Stored>(key, shape) ?? []);
}

/** Says whether the record will outlast the page. */
export function write(key: string, record: object): boolean {
  const text = JSON.stringify(record);
  unsaved.set(key, text);
  attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
  changed();
  return isSaved(key);
}

export function isSaved(key: string): boolean {
  return !unsaved.has(key);
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  changed();
}

/** Renders the component again when any record changes, in this tab or another, and counts that. */
export function useStorage(): number {
  const [changes, refresh] = useReducer((count: number, _: void) => count + 1, 0);
  useLayoutEffect(() => {
    listeners.add(refresh);
    return () => void listeners.delete(refresh);
  }, []);
  return changes;
}

/** Random hex digits. Unlike `randomUUID`, this works over plain HTTP. */
export function randomHex(digits: number): string {
  return [...crypto.getRandomValues(new Uint8Array(digits / 2))]
    .map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
