/** Answers each request: from the API or the site, with the usual headers and a line in the log. */

import type { Hono } from "hono";
import { problem } from "./api/answering.ts";
import { log, loggable } from "./log.ts";
import type { Settings } from "./settings.ts";
import { site } from "./site/site.ts";

/** The site sets its own content security policy. A group's address must not leak as a referrer. */
const SITE_HEADERS = {
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "referrer-policy": "no-referrer",
  "permissions-policy": "camera=(), geolocation=(), microphone=()",
};

/** Over plain HTTP a browser ignores these, and complains of the second. */
const HTTPS_HEADERS = {
  "strict-transport-security": "max-age=15552000",
  "cross-origin-opener-policy": "same-origin",
};

export function createHandler(api: Hono, settings: Settings): Deno.ServeHandler<Deno.NetAddr> {
  const pages = site({
    api: async (path) => await api.request(path),
    settings,
    dist: settings.distDir,
  });
  const headers = Object.entries({
    ...SITE_HEADERS,
    ...(settings.publicUrl?.startsWith("https:") && HTTPS_HEADERS),
  });

  async function servePage(request: Request, info: Deno.ServeHandlerInfo): Promise<Response> {
    const response = await pages.fetch(request, info);
    for (const [name, value] of headers) {
      if (!response.headers.has(name)) response.headers.set(name, value);
    }
    return response;
  }

  // Not Hono middleware: that would make every answer wait for a promise, the cached ones too.
  return (request, info) => {
    const started = performance.now();
    const { method, url } = request;
    const target = url.slice(url.indexOf("/", "https://".length));
    function logged(response: Response): Response {
      const ms = Math.round(performance.now() - started);
      log(`${method} ${loggable(target)} ${response.status} ${ms} ms`);
      return response;
    }
    const response = /^\/(api\/|healthz(\?|$))/.test(target)
      ? api.fetch(request, info)
      : servePage(request, info).catch(problem);
    return response instanceof Promise ? response.then(logged) : logged(response);
  };
}
