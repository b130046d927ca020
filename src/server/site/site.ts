/** Everything outside the API: the built client, the pages and their previews. */

import { Hono } from "hono";
import { join } from "node:path";
import * as addresses from "../../pages/addresses.ts";
import { games } from "../../games/rules.ts";
import { modeIds, straighten } from "../../pages/damaged_links.ts";

import { problem } from "../api/answering.ts";
import { hostPage, missingPage } from "./arcade_pages.tsx";
import { currentBundle, type Editions, inReadersLanguage } from "./editions.ts";
import { staticFiles } from "./files.ts";
import { contentSecurity, pageSender } from "./html.ts";
import { sharedLinks, type Sources } from "./shared_links.ts";

export function site(sources: Sources, editions: Editions): Hono {
  const { settings } = sources;
  const send = pageSender(() => currentBundle(editions));
  const modes = modeIds(games);
  const app = new Hono();
  app.use(inReadersLanguage(editions), contentSecurity(editions, settings));
  app.get("*", staticFiles(join(settings.distDir, "public"), editions, settings));
  app.get("*", async (c, next) => {
    const meant = straighten(new URL(c.req.url), modes);
    return meant ? c.redirect(addresses.outerPath(meant)) : await next();
  });
  const sendHostPage = pageSender(() => {
    const bundle = currentBundle(editions);
    return { ...bundle, script: bundle.hostScript };
  });
  app.on("GET", ["/host", "/host/"], (c) => sendHostPage(c, hostPage()));
  app.route("/", sharedLinks(sources, send));
  app.all("*", (c) => send(c, missingPage(), 404));
  app.onError(problem);
  return app;
}
