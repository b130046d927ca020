/** What may be a player's or a group's name. */

import { say } from "./reasons.ts";

const MAX_NAME_GRAPHEMES = 20;
export const MAX_NAME_BYTES = 256;
/** Longer text is refused as it is, since normalising takes the square of a stack of accents. */
const MAX_TYPED_LENGTH = 4 * MAX_NAME_BYTES;

/** These would turn the text after a name around. Direction marks, which do not, stay. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{P}\p{S}]/u;

/** The form in which a name is checked, kept and shown. */
export function normalizeName(text: string): string {
  if (text.length > MAX_TYPED_LENGTH) return text;
  return text.replace(DIRECTION_OVERRIDES, "").normalize("NFC").replace(/\p{Zs}+/gu, " ")
    .replace(/^ | $/g, "");
}

/** Why a normalised name is refused, or nothing if it is good. */
export function nameProblem(name: string): string | undefined {
  if (new TextEncoder().encode(name).length > MAX_NAME_BYTES) {
    return say.nameTooLarge({ most: MAX_NAME_BYTES });
  }
  if (CONTROL.test(name)) return say.nameWithControls();
  if (!VISIBLE.test(name)) return say.nameInvisible();
  // Counting is slow, and a grapheme is at least one code unit.
  if (name.length <= MAX_NAME_GRAPHEMES) return undefined;
  if ([...new Intl.Segmenter().segment(name)].length > MAX_NAME_GRAPHEMES) {
    return say.nameTooLong({ most: MAX_NAME_GRAPHEMES });
  }
  return undefined;
}
