/** Answers each request: from the API or the site, with the usual headers and a line in the log. */

import type { Prepared } from "../api/answering.ts";
import type { Api } from "../api/api.ts";
import type { ConnectionInfo, Handler } from "./listener.ts";
import { log, loggable } from "../process/log.ts";
import type { Settings } from "../process/settings.ts";
import { site } from "../site/site.ts";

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
function targetOf(url: string): string {
  return url.slice(url.indexOf("/", "https://".length));
}

function logAnswer(method: string, url: string, status: number, ms: number): void {
  log(`${method} ${loggable(targetOf(url))} ${status} ${ms} ms`);
}

export function createHandler(api: Api, settings: Settings): Handler {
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

  async function servePage(request: Request, info: ConnectionInfo): Promise<Response> {
    const response = await pages.fetch(request, info);
    for (const [name, value] of headers) {
      if (!response.headers.has(name)) response.headers.set(name, value);
    }
    return response;
  }

  async function serve(request: Request, info: ConnectionInfo): Promise<Response> {
    const { method, url } = request;
    const started = performance.now();
    // Hono would drop the body of an answer to HEAD, and its length with it.
    const routed = method === "HEAD" ? new Request(request, { method: "GET" }) : request;
    const isApi = API_TARGET.test(targetOf(url));
    const response = await (isApi ? api.app.fetch(routed, info) : servePage(routed, info));
    logAnswer(method, url, response.status, Math.round(performance.now() - started));
    return response;
  }

  const poll: Handler["poll"] = (url, ifNoneMatch) => {
    function give(answer: Prepared | undefined): string | undefined {
      if (!answer) return undefined;
      const { status, text } = answer.written(ifNoneMatch);
      logAnswer("GET", url, status, 0);
      return text;
    }
    const answer = api.peek(url);
    return answer instanceof Promise ? answer.then(give) : give(answer);
  };
  return Object.assign(serve, { poll });
}
