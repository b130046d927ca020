/** Keeps the whole client on the device, and opens every page from there without the network. */

import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import * as addresses from "./pages/addresses.ts";
import { type ModeIds, straighten } from "./pages/damaged_links.ts";
import { routeOf } from "./pages/routes.ts";

/** Filled in by the build. */
declare const PRECACHE: { url: string; revision: string | null }[];
declare const MODE_IDS: ModeIds;

/** Deno cannot check the DOM's and a worker's types together, so this names the little we use. */
declare const self: EventTarget & {
  /** Set by a server whose arcade has a name of its own. */
  arcadeName?: string;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

precacheAndRoute(
  PRECACHE.map(({ url, revision }) => ({
    url,
    revision: revision && revision + (self.arcadeName ?? ""),
  })),
  { cleanURLs: false },
);

registerRoute(
  ({ request, url }) => request.mode === "navigate" && straighten(url, MODE_IDS),
  ({ url }) => Promise.resolve(Response.redirect(straighten(url, MODE_IDS)!)),
);

// Only the arcade's own pages get the shell; the API and the previews go to the network.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && routeOf(url).page !== "missing",
  createHandlerBoundToURL(addresses.file("shell.html")),
);

self.addEventListener("activate", () => self.clients.claim());

// A new version waits until a page says that no game would be interrupted.
self.addEventListener("message", () => self.skipWaiting());
