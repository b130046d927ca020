/** Answers each request: from the API or the site, with the usual headers and a line in the log. */

import { problem } from "../api/answering.ts";
import { Refusal } from "../failures.ts";
import type { Api } from "../api/api.ts";
import type { ConnectionInfo, Handler } from "./listener.ts";
import { log, loggable } from "../process/log.ts";
import type { Settings } from "../process/settings.ts";
import type { Editions } from "../site/editions.ts";
import { site } from "../site/site.ts";

/** The site says itself what it may load, and who may frame it. A group's address must not leak as a referrer. */
const SITE_HEADERS = {
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "permissions-policy": "camera=(), geolocation=(), microphone=()",
};

/** Over plain HTTP a browser ignores these, and complains of the second. */
const HTTPS_HEADERS = {
  "strict-transport-security": "max-age=15552000",
  "cross-origin-opener-policy": "same-origin",
};

const API_TARGET = /^\/(api\/|healthz(\?|$))/;

/** The path and query. */
function targetOf(url: string): string {
  return url.slice(url.indexOf("/", "https://".length));
}

/** Ours are far shorter, and mending a damaged link takes the square of its length. */
const MAX_TARGET = 2048;

export function createHandler(api: Api, settings: Settings, editions: Editions): Handler {
  const pages = site({
    api: async (path) => await api.app.request(path),
    admitReads: api.admitReads,
    settings,
  }, editions);
  const headers = Object.entries({
    ...SITE_HEADERS,
    ...(settings.publicUrl?.startsWith("https:") && HTTPS_HEADERS),
  });

  async function servePage(request: Request, info: ConnectionInfo): Promise<Response> {
    const response = await pages.fetch(request, info);
    for (const [name, value] of headers) {
      if (!response.headers.has(name)) response.headers.set(name, value);
    }
    return response;
  }

  function route(
    request: Request,
    target: string,
    info: ConnectionInfo,
  ): Response | Promise<Response> {
    if (target.length > MAX_TARGET) {
      const message = `An address is at most ${MAX_TARGET} characters.`;
      return problem(new Refusal(414, message, { code: "too-large" }));
    }
    return API_TARGET.test(target) ? api.app.fetch(request, info) : servePage(request, info);
  }

  return async (request, info) => {
    const { method, url } = request;
    const started = performance.now();
    const target = targetOf(url);
    // Hono would drop the body of an answer to HEAD, and its length with it.
    const routed = method === "HEAD" ? new Request(url, { headers: request.headers }) : request;
    const response = await route(routed, target, info);
    const ms = Math.round(performance.now() - started);
    log(`${method} ${loggable(target)} ${response.status} ${ms} ms`);
    return response;
  };
}
