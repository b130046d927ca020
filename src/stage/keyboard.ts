/** Keys as commands, heard on the window so that focus does not matter. */

import { type Control, DIRECTIONS, type Send } from "./commands.ts";
import type { Seating } from "./device.ts";
import { actionBinding, type Binding, findBinding, isKey } from "./keys.ts";

interface Meaning {
  readonly seat: number;
  readonly control: Control;
}

/** What each binding means in this seating. A player alone has both sets of directions. */
function meaningsOf({ controls, players }: Seating): Map<Binding, Meaning> {
  const meanings = new Map<Binding, Meaning>();
  for (const set of [0, 1] as const) {
    for (const control of DIRECTIONS) {
      meanings.set(`${control}${set}`, { seat: set % players, control });
    }
  }
  for (let seat = 0; seat < players; seat++) {
    const binding = actionBinding(controls, seat);
    if (binding) meanings.set(binding, { seat, control: "action" });
  }
  return meanings;
}

/** Whether a key press is the page's to use, rather than a shortcut or typing. */
export function isPlainKey(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, altKey, target } = event;
  return !(ctrlKey || metaKey || altKey || target instanceof HTMLInputElement);
}

export function isPauseKey(event: KeyboardEvent, { keys }: Seating): boolean {
  return !event.repeat && (event.key === "Escape" || isKey(event, keys.pause));
}

/** Listens until the signal, and then lets go of every key that is held. */
export function listenToKeys(seating: Seating, send: Send, signal: AbortSignal): void {
  const meanings = meaningsOf(seating);
  const held = new Map<string, Meaning>();

  function release(code: string): void {
    const meaning = held.get(code);
    held.delete(code);
    if (meaning) send(meaning.seat, { kind: "release", control: meaning.control });
  }
  const releaseAll = (): void => [...held.keys()].forEach(release);

  addEventListener("keydown", (event) => {
    const binding = findBinding(event, seating.keys, [...meanings.keys()]);
    const meaning = binding && meanings.get(binding);
    if (!meaning || !isPlainKey(event)) return;
    event.preventDefault();
    if (held.has(event.code)) return;
    held.set(event.code, meaning);
    send(meaning.seat, { kind: "press", control: meaning.control });
  }, { signal });
  addEventListener("keyup", ({ code }) => release(code), { signal });
  addEventListener("blur", releaseAll, { signal });
  signal.addEventListener("abort", releaseAll);
}
