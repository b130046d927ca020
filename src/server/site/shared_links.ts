/** Serves what people link to: boards, runs, groups and the daily challenge, and their previews. */

import { type Context, Hono } from "hono";
import { type Read, ReadFailure } from "../../pages/boards/read.ts";
import { SHARE_ORIGIN_PATH, type ShareOrigin } from "../../pages/boards/share_origin.ts";
import type { NotFound } from "../../pages/missing.tsx";
import { publicOrigin, shareOrigin } from "../address.ts";
import { hash } from "../codes.ts";
import { createPreviews, PreviewsBusy } from "../previews/previews.ts";
import type { Settings } from "../settings.ts";
import { missingPage } from "./arcade_pages.tsx";
import { findPage, type Found } from "./board_pages.tsx";
import type { SendPage } from "./html.ts";

const PREVIEW_PATH = /^\/preview(\/.+)\.png$/;
const PREVIEW_LIFE_SECONDS = 60;
const RETRY_SECONDS = 5;

const UNAVAILABLE: NotFound = {
  title: "The scores did not load",
  advice: "The server cannot read them just now. Try again in a moment; the games still play.",
};

function readerOf(api: (path: string) => Promise<Response>): Read {
  return async (path) => {
    const response = await api(`/api/v1${path}`);
    if (!response.ok) throw new ReadFailure(path, response.status);
    return await response.json();
  };
}

function versionOf({ card }: Found): string {
  return hash(JSON.stringify(card)).slice(0, 12);
}

/** Chat apps keep a picture by its address, so the address changes when the standings do. */
function previewPath(found: Found): string {
  const [path, query] = found.path.split("?");
  return `/preview${path}.png?${query ? `${query}&` : ""}v=${versionOf(found)}`;
}

export function sharedLinks(
  api: (path: string) => Promise<Response>,
  send: SendPage,
  settings: Settings,
): Hono {
  const read = readerOf(api);
  const previews = createPreviews();

  function sendPage(c: Context, found: Found): Response {
    const origin = publicOrigin(c, settings);
    const preview = { url: origin + found.path, image: origin + previewPath(found) };
    return send(c, { ...found.page, preview });
  }

  async function sendPreview(c: Context, found: Found): Promise<Response> {
    const etag = `"${versionOf(found)}"`;
    const headers = {
      "Cache-Control": `${
        found.page.secret ? "private" : "public"
      }, max-age=${PREVIEW_LIFE_SECONDS}`,
      ETag: etag,
    };
    if (c.req.header("If-None-Match")?.includes(etag)) return c.body(null, 304, headers);
    const png = await previews.render(found.card);
    return c.body(png, 200, { ...headers, "Content-Type": "image/png" });
  }

  const app = new Hono();
  app.get(SHARE_ORIGIN_PATH, (c) => {
    const answer: ShareOrigin = {
      origin: shareOrigin(c, settings),
      configured: !!settings.publicUrl,
    };
    return c.json(answer, 200, { "Cache-Control": "no-cache" });
  });
  app.get("*", async (c, next) => {
    const { pathname, searchParams } = new URL(c.req.url);
    const pictured = PREVIEW_PATH.exec(pathname)?.[1];
    try {
      const found = await findPage(read, pictured ?? pathname, searchParams);
      if (!found) return next();
      if (!("page" in found)) return send(c, missingPage(found), 404);
      if (found.page.secret) c.header("X-Robots-Tag", "noindex");
      return pictured ? await sendPreview(c, found) : sendPage(c, found);
    } catch (error) {
      if (!(error instanceof ReadFailure || error instanceof PreviewsBusy)) throw error;
      c.header("Retry-After", String(RETRY_SECONDS));
      return pictured ? c.text(error.message, 503) : send(c, missingPage(UNAVAILABLE), 503);
    }
  });
  return app;
}
