/** Keeps the whole client on the device, and opens every page from there without the network. */

import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import * as addresses from "./pages/addresses.ts";
import { type ModeIds, straighten } from "./pages/damaged_links.ts";
import { LOGIN_PARAMETER, routeOf } from "./pages/routes.ts";
import { chooseLanguage, fileIn, LANGUAGE_PARAMETER } from "./words/languages.ts";

/** Filled in by the build. */
declare const PRECACHE: Record<string, { url: string; revision: string | null }[]>;
declare const MODE_IDS: ModeIds;

/** Deno cannot check the DOM's and a worker's types together, so this names the little we use. */
declare const self: EventTarget & {
  /** Set by a server or an export that has made the shell anew: it changes whenever that does. */
  shellRevision?: string;
  /** Set by an export. */
  plainFiles?: boolean;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

addresses.mountAt({ root: new URL(".", location.href).pathname, files: self.plainFiles });

const offered = Object.keys(PRECACHE);

/** The languages on this device, which the page has listed in the worker's address. */
const listed = location.search.slice(1).split(",").filter((tag) => offered.includes(tag));
const kept = listed.length > 0 ? listed : ["en"];

/** In the language that the server would choose. One that is not kept needs the network. */
async function openPage({ request, url }: { request: Request; url: URL }): Promise<Response> {
  const chosen = await caches.match(addresses.file(""), { cacheName: LANGUAGE_PARAMETER });
  const wishes = [
    url.searchParams.get(LANGUAGE_PARAMETER),
    await chosen?.text(),
    ...navigator.languages,
  ];
  const wanted = chooseLanguage(wishes, offered) ?? "en";
  const fetched = kept.includes(wanted) ? undefined : await fetch(request).catch(() => undefined);
  const language = chooseLanguage([wanted, ...wishes], kept) ?? kept[0];
  return fetched ?? await matchPrecache(addresses.file(fileIn(language, "shell.html"))) ??
    fetch(request);
}

precacheAndRoute(
  kept.flatMap((language) => PRECACHE[language]).map(({ url, revision }) => ({
    url,
    revision: revision && revision + (self.shellRevision ?? ""),
  })),
  { cleanURLs: false },
);

/** The address that a damaged link means. */
function meant(url: URL): string | undefined {
  const pathname = addresses.hasServer() && addresses.innerPath(url);
  const path = pathname && straighten({ pathname, search: url.search }, MODE_IDS);
  return path ? addresses.outerPath(path) : undefined;
}

registerRoute(
  ({ request, url }) => request.mode === "navigate" && meant(url),
  ({ url }) => Promise.resolve(Response.redirect(meant(url)!)),
);

// Only the arcade's own pages get the shell; the API and the previews go to the network.
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && routeOf(url).page !== "missing" &&
    !url.searchParams.has(LOGIN_PARAMETER),
  openPage,
);

self.addEventListener("activate", () => self.clients.claim());

// A new version waits until a page says that no game would be interrupted.
self.addEventListener("message", () => self.skipWaiting());
