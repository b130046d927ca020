/** Serves the pages that people link to, and their previews. */

import { type Context, Hono } from "hono";
import * as addresses from "../../pages/addresses.ts";
import { type Read, ReadFailure } from "../../pages/boards/read.ts";
import { SHARE_ORIGIN_FILE, type ShareOrigin } from "../../pages/boards/share_origin.ts";
import type { NotFound } from "../../pages/missing.tsx";
import { LANGUAGE_PARAMETER } from "../../words/languages.ts";
import { reader } from "../../words/reader.ts";
import { publicOrigin, shareOrigin } from "../http/address.ts";
import { hash } from "../codes.ts";
import { cardWords } from "../previews/card.ts";
import { type Card, createPreviews, PreviewsBusy } from "../previews/previews.ts";
import type { Settings } from "../process/settings.ts";
import { findArcadePage, missingPage } from "./arcade_pages.tsx";
import { findPage } from "./board_pages.tsx";
import type { Found } from "./cards.ts";
import { courseSvg } from "./course_pictures.ts";
import type { SendPage } from "./html.ts";
import { say } from "./words.ts";

/** A page's picture is at `/preview`, its path and `.png`. The home page's path is `/index`. */
const PREVIEW_PATH = /^\/preview(\/.+)\.png$/;
const PREVIEW_LIFE_SECONDS = 60;
/** A course never changes, but the host may hide it. */
const PICTURE_LIFE_SECONDS = 3600;
const RETRY_SECONDS = 5;

/** What a page or a preview counts as against its sender's limit. It reads the API about so often. */
const READS_PER_PAGE = 5;

const UNAVAILABLE: NotFound = {
  get title(): string {
    return say.scoresDidNotLoad();
  },
  get advice(): string {
    return say.serverCannotReadThemJust();
  },
};

export interface Sources {
  /** Answers a GET of the API without leaving the process. */
  readonly api: (path: string) => Promise<Response>;
  /** Throws a 429 for a sender who has read too much. */
  readonly admitReads: (c: Context, reads: number) => void;
  readonly settings: Settings;
}

function readerOf(api: Sources["api"]): Read {
  return async (path) => {
    const response = await api(`/api/v1${path}`);
    if (!response.ok) throw new ReadFailure(path, response.status);
    return await response.json();
  };
}

function versionOf(card: Card): string {
  return hash(JSON.stringify(card)).slice(0, 12);
}

/** Chat apps keep a picture by its address, so the address changes when the standings do. */
function previewPath(address: string, card: Card): string {
  const [pathname, query] = address.split("?");
  const path = addresses.innerPath({ pathname, search: "" });
  const name = path === "/" ? "/index" : path;
  const { language } = reader();
  const spoken = language !== "en" && `${LANGUAGE_PARAMETER}=${language}`;
  const parameters = [query, spoken, `v=${versionOf(card)}`].filter(Boolean).join("&");
  return addresses.file(`preview${name}.png?${parameters}`);
}

/** Passes on an address that is no page's. */
export function sharedLinks({ api, admitReads, settings }: Sources, send: SendPage): Hono {
  const read = readerOf(api);
  const previews = createPreviews();

  function sendPage(c: Context, { path, page, card }: Found): Response {
    if (page.secret) c.header("X-Robots-Tag", "noindex");
    const origin = publicOrigin(c, settings);
    const preview = card &&
      {
        url: origin + path,
        image: origin + previewPath(path, { ...card, words: cardWords(card) }),
      };
    return send(c, { ...page, preview });
  }

  async function sendPreview(c: Context, { page, card }: Found): Promise<Response> {
    if (!card) return send(c, missingPage(), 404);
    if (page.secret) c.header("X-Robots-Tag", "noindex");
    const etag = `"${versionOf({ ...card, words: cardWords(card) })}"`;
    const headers = {
      "Cache-Control": `${page.secret ? "private" : "public"}, max-age=${PREVIEW_LIFE_SECONDS}`,
      ETag: etag,
    };
    if (c.req.header("If-None-Match")?.includes(etag)) return c.body(null, 304, headers);
    const png = await previews.render({ ...card, words: cardWords(card) });
    return c.body(png, 200, { ...headers, "Content-Type": "image/png" });
  }

  const app = new Hono();
  app.get(`/${SHARE_ORIGIN_FILE}`, (c) => {
    const answer: ShareOrigin = {
      origin: shareOrigin(c, settings),
      configured: !!settings.publicUrl,
    };
    return c.json(answer, 200, { "Cache-Control": "no-cache" });
  });
  app.get("/picture/:file{[\\da-f]+\\.svg}", async (c) => {
    admitReads(c, 1);
    const answer = await api(`/api/v1/courses/${c.req.param("file").split(".")[0]}`);
    if (!answer.ok) return c.body(null, 404);
    const headers = {
      "Content-Type": "image/svg+xml",
      "Cache-Control": `private, max-age=${PICTURE_LIFE_SECONDS}`,
    };
    return c.body(courseSvg(await answer.json()), 200, headers);
  });
  app.get("*", async (c, next) => {
    const { pathname, searchParams } = new URL(c.req.url);
    const pictured = PREVIEW_PATH.exec(pathname)?.[1].replace(/^\/index$/, "/");
    const plain = findArcadePage(pictured ?? pathname, searchParams);
    // The games open even for a sender who is past their limit.
    if (plain && !pictured) return sendPage(c, plain);
    admitReads(c, READS_PER_PAGE);
    try {
      const found = plain ?? await findPage(read, pictured ?? pathname, searchParams);
      if (!found) return next();
      if (!("page" in found)) return send(c, missingPage(found), 404);
      return pictured ? await sendPreview(c, found) : sendPage(c, found);
    } catch (error) {
      if (!(error instanceof ReadFailure || error instanceof PreviewsBusy)) throw error;
      c.header("Retry-After", String(RETRY_SECONDS));
      return pictured ? c.text(error.message, 503) : send(c, missingPage(UNAVAILABLE), 503);
    }
  });
  return app;
}
