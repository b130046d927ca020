/** The keys that a player cannot choose in Settings, and why. */

import { type Binding, type KeyMap, keyName, type KeyPress, rebind } from "./keys.ts";
import { say } from "./words.ts";

/** By the key's place or by what it says, since a system can move these about. */
const RESERVED: readonly (readonly [RegExp, string])[] = [
  [/^Escape$/, say.escapeIsTaken()],
  [/^Tab$/, say.tabIsTaken()],
  [/^Digit[1-5]$/, say.digitsAreTaken()],
  [/^(Control|Meta|Alt|OS|ContextMenu|Fn|F\d)/, say.shortcutKey()],
  [/^(Caps|Num|Scroll)Lock$/, say.lockKey()],
];

/** Pause is heard in the menus too, so it cannot have a key that works them. */
const MENU_KEY = /^(Enter|NumpadEnter|Space|Arrow\w+|Numpad[2468]|Shift\w+)$/;

/** Why the binding cannot have the pressed key, in a player's words; or nothing, if it can. */
export function keyRefusal(keys: KeyMap, binding: Binding, press: KeyPress): string | undefined {
  const reserved = RESERVED.find(([names]) => names.test(press.code) || names.test(press.key));
  if (reserved) return `${reserved[1]} ${say.chooseAnother()}`;
  if (!press.code || press.code === "Unidentified") {
    return `${say.unknownKey()} ${say.chooseAnother()}`;
  }
  const { pause } = rebind(keys, binding, press);
  if (pause === keys.pause || !MENU_KEY.test(pause)) return undefined;
  return binding === "pause"
    ? `${say.menuKey({ key: keyName(pause) })} ${say.chooseAnother()}`
    : say.pauseKey({ key: keyName(keys.pause) });
}
