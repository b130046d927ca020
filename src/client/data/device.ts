/** This browser's key. By it the server knows which players share a device. */

import { randomHex, read, write } from "./storage.ts";

/** As secret as a player's own. It is made when first asked for. */
export function deviceKey(): string {
  const known = read<{ key: string }>("device", { key: "string" });
  if (known) return known.key;
  const key = randomHex(32);
  write("device", { key });
  return key;
}
