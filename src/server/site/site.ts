/** Everything outside the API: the built client, the pages and their previews. */

import { Hono } from "hono";
import { join } from "node:path";
import { games } from "../../games/rules.ts";
import { modeIds, straighten } from "../../pages/damaged_links.ts";
import type { Bundle } from "../../pages/document.tsx";
import { problem } from "../api/answering.ts";
import { HOST_PAGE, missingPage } from "./arcade_pages.tsx";
import { staticFiles } from "./files.ts";
import { contentSecurity, pageSender } from "./html.ts";
import { sharedLinks, type Sources } from "./shared_links.ts";

/** `dist` is the folder that the build made. */
export function site({ dist, ...sources }: Sources & { readonly dist: string }): Hono {
  const { settings } = sources;
  const bundle: Bundle = JSON.parse(Deno.readTextFileSync(join(dist, "bundle.json")));
  const send = pageSender(bundle, settings.arcadeName);
  const modes = modeIds(games);
  const app = new Hono();
  app.use(contentSecurity(bundle, settings));
  app.get("*", staticFiles(join(dist, "public"), bundle, settings.arcadeName));
  app.get("*", async (c, next) => {
    const meant = straighten(new URL(c.req.url), modes);
    return meant ? c.redirect(meant) : await next();
  });
  const sendHostPage = pageSender({ ...bundle, ...bundle.host }, settings.arcadeName);
  app.on("GET", ["/host", "/host/"], (c) => sendHostPage(c, HOST_PAGE));
  app.route("/", sharedLinks(sources, send));
  app.all("*", (c) => send(c, missingPage(), 404));
  app.onError(problem);
  return app;
}
