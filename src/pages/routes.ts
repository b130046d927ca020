/** Which page an address means, for the server, the client and the service worker. */

import { innerPath } from "./addresses.ts";

const PATTERNS = {
  home: /^\/$/,
  challenge: /^\/play\/([^/]+)\/course\/?$/,
  play: /^\/play\/([^/]+)(?:\/([^/]+))?\/?$/,
  board: /^\/board\/([^/]+)\/([^/]+)\/?$/,
  run: /^\/run\/([^/]+)\/?$/,
  watch: /^\/watch\/?$/,
  daily: /^\/daily\/?$/,
  tour: /^\/tour(?:\/([^/]+)(?:\/([^/]+))?)?\/?$/,
  course: /^\/course(?:\/([^/]+))?\/?$/,
  make: /^\/make(?:\/([^/]+))?\/?$/,
  group: /^\/group\/([^/]+)\/?$/,
  room: /^\/room(?:\/([^/]+))?\/?$/,
  invite: /^\/invite\/?$/,
  friends: /^\/friends\/?$/,
  me: /^\/me\/?$/,
  settings: /^\/settings\/?$/,
};

/** Each has its screen in `src/client/screens.tsx`. */
export type PageName = keyof typeof PATTERNS | "missing";

/** A page, and what its address says. */
export interface Route {
  readonly page: PageName;
  /** The path's variable parts in order, still percent-encoded. */
  readonly parts: readonly (string | undefined)[];
}

/** `/host` is no such page: it has a script of its own, which no player loads. */
export function matchRoute(path: string): Route {
  for (const [page, pattern] of Object.entries(PATTERNS)) {
    const match = pattern.exec(path);
    if (match) return { page: page as PageName, parts: match.slice(1) };
  }
  return { page: "missing", parts: [] };
}

/** The same for a whole address, wherever the arcade lives. */
export function routeOf(url: Pick<URL, "pathname" | "search">): Route {
  return matchRoute(innerPath(url) ?? "");
}

/** A page with this in its query comes from the network, so that a proxy can ask for its login. */
export const LOGIN_PARAMETER = "login";
