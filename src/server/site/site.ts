/** Everything outside the API: the built client, the pages and their previews. */

import { type Context, Hono } from "hono";
import { join } from "node:path";
import type { Bundle } from "../../pages/document.tsx";
import { problem } from "../api/answering.ts";
import type { Settings } from "../settings.ts";
import { arcadePages, missingPage } from "./arcade_pages.tsx";
import { staticFiles } from "./files.ts";
import { contentSecurity, pageSender } from "./html.ts";
import { sharedLinks } from "./shared_links.ts";

/** What a page or a preview counts as against its sender's limit. It reads the API about so often. */
const READS_PER_PAGE = 5;

interface Options {
  /** Answers a GET of the API without leaving the process. */
  readonly api: (path: string) => Promise<Response>;
  /** Throws a 429 for a sender who has read too much. */
  readonly admitReads: (c: Context, reads: number) => void;
  readonly settings: Settings;
  /** The folder that the build made. */
  readonly dist: string;
}

export function site({ api, admitReads, settings, dist }: Options): Hono {
  const bundle: Bundle = JSON.parse(Deno.readTextFileSync(join(dist, "bundle.json")));
  const send = pageSender(bundle);
  const app = new Hono();
  app.use(contentSecurity(bundle, settings));
  app.get("*", staticFiles(join(dist, "public")));
  app.get("*", arcadePages(send));
  app.use((c, next) => {
    admitReads(c, READS_PER_PAGE);
    return next();
  });
  app.route("/", sharedLinks(api, send, settings));
  app.all("*", (c) => send(c, missingPage(), 404));
  app.onError(problem);
  return app;
}
