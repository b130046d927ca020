/** The keys that a player cannot choose in Settings, and why. */

import { type Binding, type KeyMap, keyName, type KeyPress, rebind } from "./keys.ts";

/** By the key's place or by what it says, since a system can move these about. */
const RESERVED: readonly (readonly [RegExp, string])[] = [
  [/^Escape$/, "Esc always pauses or goes back."],
  [/^Tab$/, "Tab moves from one button to the next."],
  [/^Digit[1-5]$/, "The keys 1 to 5 choose from the menus."],
  [/^(Control|Meta|Alt|OS|ContextMenu|Fn|F\d)/, "That key belongs to the browser's shortcuts."],
  [/^(Caps|Num|Scroll)Lock$/, "That key changes what other keys do."],
];

/** Pause is heard in the menus too, so it cannot have a key that works them. */
const MENU_KEY = /^(Enter|NumpadEnter|Space|Arrow\w+|Numpad[2468]|Shift\w+)$/;

/** Why the binding cannot have the pressed key, in a player's words; or nothing, if it can. */
export function keyRefusal(keys: KeyMap, binding: Binding, press: KeyPress): string | undefined {
  const reserved = RESERVED.find(([names]) => names.test(press.code) || names.test(press.key));
  if (reserved) return `${reserved[1]} Choose another key.`;
  if (!press.code || press.code === "Unidentified") {
    return "The browser cannot tell which key that is. Choose another key.";
  }
  const { pause } = rebind(keys, binding, press);
  if (pause === keys.pause || !MENU_KEY.test(pause)) return undefined;
  return binding === "pause"
    ? `${keyName(pause)} works the menus, so it cannot also pause. Choose another key.`
    : `${keyName(keys.pause)} pauses the game. Give Pause another key first.`;
}
