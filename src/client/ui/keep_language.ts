/** Keeps the language that an address has named, for the server and for the service worker. */

import * as addresses from "../../pages/addresses.ts";
import { KEPT_SECONDS, LANGUAGE_PARAMETER } from "../../words/languages.ts";
import { reader } from "../../words/reader.ts";

/** The name then leaves the address, so that Back or a shared link chooses nothing again. */
export async function keepLanguage(): Promise<void> {
  const url = new URL(location.href);
  const named = url.searchParams.get(LANGUAGE_PARAMETER)?.toLowerCase();
  const { language } = reader();
  url.search = url.search.slice(1).split("&")
    .filter((pair) => !pair.startsWith(`${LANGUAGE_PARAMETER}=`)).join("&");
  history.replaceState(history.state, "", url);
  // The arcade may not have that language, or not without a network.
  if (named?.split(/[-_]/)[0] !== language.split("-")[0]) return;
  const root = addresses.file("");
  const cookie = `${addresses.ownName(LANGUAGE_PARAMETER)}=${language}`;
  // The server has set the same cookie, unless the service worker answered. That reads no cookies.
  if (!document.cookie.split("; ").includes(cookie)) {
    document.cookie = `${cookie}; path=${root}; max-age=${KEPT_SECONDS}; samesite=lax`;
  }
  const cache = await globalThis.caches?.open(LANGUAGE_PARAMETER);
  await cache?.put(root, new Response(language));
}
