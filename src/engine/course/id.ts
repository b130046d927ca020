/** A course's id, which is a hash of its code. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** 64 bits: too many to search for a course that takes another's id. */
const ID_DIGITS = 16;

export function courseId(code: string): string {
  return bytesToHex(sha256(utf8ToBytes(code))).slice(0, ID_DIGITS);
}
