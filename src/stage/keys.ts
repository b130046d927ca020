/** Which key does what, and what each key is called. */

import type { Controls, Direction } from "./commands.ts";

/** A direction for seat 0 or 1, one of the games' actions, the second seat's action, or pause. */
export type Binding = `${Direction}${0 | 1}` | "Space" | "Y" | "H" | "action1" | "pause";

/**
 * A key is an `event.code`, which is a place on the keyboard, so W A S D hold their shape on
 * AZERTY. Or it is one letter, found wherever the layout puts it, as `Y` on QWERTZ.
 */
export type KeyMap = Readonly<Record<Binding, string>>;

export const DEFAULT_KEYS: KeyMap = {
  up0: "KeyW",
  left0: "KeyA",
  down0: "KeyS",
  right0: "KeyD",
  up1: "ArrowUp",
  left1: "ArrowLeft",
  down1: "ArrowDown",
  right1: "ArrowRight",
  Space: "Space",
  Y: "y",
  H: "h",
  action1: "Enter",
  pause: "p",
};

const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
};

/** The key for a seat's action, if the mode has one. */
export function actionBinding({ action }: Controls, seat: number): Binding | undefined {
  return action && (seat === 0 ? action.key : "action1");
}

type Press = Pick<KeyboardEvent, "key" | "code">;

export function isKey(event: Press, key: string): boolean {
  if (key.length > 1) return event.code === key;
  // A layout with no Latin letters, such as Russian, falls back to the letter's usual place.
  return /^[ -~]$/.test(event.key)
    ? event.key.toLowerCase() === key
    : event.code === `Key${key.toUpperCase()}`;
}

/** Gives a binding the pressed key. Whatever had that key gets the binding's old one. */
export function rebind(keys: KeyMap, binding: Binding, press: Press): KeyMap {
  const key = /^[a-z]$/i.test(press.key) ? press.key.toLowerCase() : press.code;
  const swapped = Object.entries(keys).filter(([, old]) => isKey(press, old))
    .map(([other]) => [other, keys[binding]]);
  return { ...keys, ...Object.fromEntries(swapped), [binding]: key };
}

export function keyName(key: string): string {
  if (key.length === 1) return key.toUpperCase();
  return ARROWS[key] ?? key.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}
