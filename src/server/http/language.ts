/** The languages that a request's sender would like. */

import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import { parseAccept } from "hono/utils/accept";
import * as addresses from "../../pages/addresses.ts";
import { LANGUAGE_PARAMETER } from "../../words/languages.ts";

/** The one that their device has kept, and then their browser's, best first. */
export function languageWishes(c: Context): (string | undefined)[] {
  const accepted = parseAccept(c.req.header("Accept-Language") ?? "").filter(({ q }) => q > 0);
  return [getCookie(c, addresses.ownName(LANGUAGE_PARAMETER)), ...accepted.map(({ type }) => type)];
}
