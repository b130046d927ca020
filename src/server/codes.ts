/** Random codes, hashes, and moments for files' names. */

import { createHash } from "node:crypto";

/** Crockford's base 32: no letter that looks like a digit. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** Each character holds five random bits. */
export function randomCode(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** The first 128 bits of the text's SHA-256, in hex. */
export function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

/** The present moment, as a file's name may hold it on any system. */
export function fileMoment(): string {
  return new Date().toISOString().replaceAll(":", "");
}
