/** Which key does what, and what each key is called, on any layout of keyboard. */

import type { Controls, Direction } from "./commands.ts";
import { say } from "./words.ts";

/** A direction for seat 0 or 1, one of the games' actions, the second seat's action, or pause. */
export type Binding = `${Direction}${0 | 1}` | "Space" | "Y" | "H" | "action1" | "pause";

/**
 * A key is an `event.code`, which is a place on the keyboard, so W A S D hold their shape on
 * AZERTY. The sign that it typed when it was chosen may follow a space: `Semicolon ö`. Or a key is
 * one letter, found wherever the layout puts it, as `Y` on QWERTZ.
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

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  Space: say.spaceKey(),
  Enter: say.enterKey(),
};

/** One sign of a layout with Latin letters. */
const LATIN = /^[!-ɏ]$/;

/** The sign that the player's layout has at each place, as far as it is known. */
const signs = new Map<string, string>();

/** The key for a seat's action, if the mode has one. */
export function actionBinding({ action }: Controls, seat: number): Binding | undefined {
  return action && (seat === 0 ? action.key : "action1");
}

/** Where a pressed key is, and what it says. */
export type KeyPress = Pick<KeyboardEvent, "key" | "code">;

/** Whether the press is of this very key. */
export function isKey(press: KeyPress, key: string): boolean {
  if (key.length > 1) return press.code === key.split(" ")[0];
  if (LATIN.test(press.key) || press.key === "Dead") return press.key.toLowerCase() === key;
  // A layout with no Latin letters, such as Russian, falls back to the letter's usual place.
  return press.code === `Key${key.toUpperCase()}`;
}

/**
 * Which of these bindings a press means. A key that none of them has stands for the key that it
 * says: the number pad's Enter, or its ← with Num Lock off.
 */
export function findBinding<Among extends Binding>(
  press: KeyPress,
  keys: KeyMap,
  among: readonly Among[],
): Among | undefined {
  return among.find((binding) => isKey(press, keys[binding])) ??
    among.find((binding) => keys[binding] === press.key);
}

/** The number that a press chooses in a menu, if any. A key that has a job in play chooses none. */
export function menuNumber(press: KeyPress, keys: KeyMap): number | undefined {
  if (Object.values(keys).some((key) => isKey(press, key))) return undefined;
  // On AZERTY the top row types other signs, so its places count too. The pad's do not: with Num
  // Lock off, its keys are arrows.
  const digit = /^(\d)$/.exec(press.key) ?? /^Digit(\d)$/.exec(press.code);
  return digit ? Number(digit[1]) : undefined;
}

function keyOf({ key, code }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const typesSign = /^\S$/.test(key) && !/^(Digit|Numpad)/.test(code);
  return typesSign ? `${code} ${key}` : code;
}

/** Gives a binding the pressed key. Whatever had that key gets the binding's old one. */
export function rebind(keys: KeyMap, binding: Binding, press: KeyPress): KeyMap {
  const swapped = Object.entries(keys).filter(([, old]) => isKey(press, old))
    .map(([other]) => [other, keys[binding]]);
  return { ...keys, ...Object.fromEntries(swapped), [binding]: keyOf(press) };
}

/** Tells `keyName` what the layout has at a place. */
export function learnSign(code: string, sign: string): void {
  if (LATIN.test(sign) && !/^(Digit|Numpad)/.test(code)) signs.set(code, sign);
}

/** What the key's cap says, or else its place in words. */
export function keyName(key: string): string {
  const [code, chosenSign] = key.split(" ");
  const sign = key.length === 1 ? key : signs.get(code) ?? chosenSign;
  // The capital of ß is two letters.
  if (sign) return sign === "ß" ? sign : sign.toUpperCase();
  return NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}
