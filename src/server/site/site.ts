/** Everything outside the API: the built client, the pages and their previews. */

import { Hono } from "hono";
import { join } from "node:path";
import type { Bundle } from "../../pages/document.tsx";
import type { Settings } from "../settings.ts";
import { arcadePages, missingPage } from "./arcade_pages.tsx";
import { staticFiles } from "./files.ts";
import { contentSecurity, pageSender } from "./html.ts";
import { sharedLinks } from "./shared_links.ts";

interface Options {
  /** Answers a GET of the API without leaving the process. */
  readonly api: (path: string) => Promise<Response>;
  readonly settings: Settings;
  /** The folder that the build made. */
  readonly dist: string;
}

export function site({ api, settings, dist }: Options): Hono {
  const bundle: Bundle = JSON.parse(Deno.readTextFileSync(join(dist, "bundle.json")));
  const send = pageSender(bundle);
  const app = new Hono();
  app.use(contentSecurity(bundle, settings));
  app.get("*", staticFiles(join(dist, "public")));
  app.get("*", arcadePages(send));
  app.route("/", sharedLinks(api, send, settings));
  app.all("*", (c) => send(c, missingPage(), 404));
  return app;
}
