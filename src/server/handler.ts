/** Answers each request: from the API or the site, with the usual headers and a line in the log. */

import type { Api } from "./api/api.ts";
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

const API_TARGET = /^\/(api\/|healthz(\?|$))/;

/** The path and query. */
function targetOf({ url }: Request): string {
  return url.slice(url.indexOf("/", "https://".length));
}

function logged(request: Request, response: Response, ms: number): Response {
  log(`${request.method} ${loggable(targetOf(request))} ${response.status} ${ms} ms`);
  return response;
}

export function createHandler(api: Api, settings: Settings): Deno.ServeHandler<Deno.NetAddr> {
  const pages = site({
    api: async (path) => await api.app.request(path),
    admitReads: api.admitReads,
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

  async function serve(request: Request, info: Deno.ServeHandlerInfo): Promise<Response> {
    const started = performance.now();
    const response =
      await (API_TARGET.test(targetOf(request))
        ? api.app.fetch(request, info)
        : servePage(request, info));
    return logged(request, response, Math.round(performance.now() - started));
  }

  // Most requests are polls of a board, which would spend longer being routed than answered.
  return (request, info) => {
    const kept = request.method === "GET" && api.kept(request);
    return kept ? logged(request, kept, 0) : serve(request, info);
  };
}
