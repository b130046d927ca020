/** Takes the path of `PUBLIC_URL` off each request, so that no route has to know of it. */

import type { IncomingMessage, ServerResponse } from "node:http";

/** Says whether the request is the arcade's. A container's health check knows no path. */
export function enterArcade(request: IncomingMessage, root: string): boolean {
  const target = request.url ?? "";
  if (!target.startsWith(root)) return root === "/" || /^\/healthz(\?|$)/.test(target);
  request.url = target.slice(root.length - 1);
  return true;
}

/** Leads home from the root, and from the path with no slash, or a full stop, at its end. */
export function answerOutside(
  { url = "" }: IncomingMessage,
  out: ServerResponse,
  root: string,
): void {
  const [, path, query] = /^([^?]*)(.*)$/s.exec(url)!;
  const bare = (text: string): string => text.toLowerCase().replace(/\W{1,4}$/, "");
  if (path === "/" || bare(path) === bare(root)) {
    out.writeHead(302, { Location: root + query }).end();
  } else {
    out.writeHead(404, { "Content-Type": "text/plain" })
      .end(`The arcade is at ${root}. A proxy must pass that path on unchanged.\n`);
  }
}
