/** The pages that need nothing from the store. */

import type { MiddlewareHandler } from "hono";
import { fullTitle } from "../../engine/about.ts";
import { games } from "../../games/rules.ts";
import type { Page } from "../../pages/document.tsx";
import { Home } from "../../pages/home.tsx";
import { Loading } from "../../pages/loading.tsx";
import { type Absence, Missing, NO_PAGE } from "../../pages/missing.tsx";
import { matchRoute, type Route } from "../../pages/routes.ts";
import type { SendPage } from "./html.ts";

const abouts = games.map(({ about }) => about);

const TITLES: Partial<Record<Route["page"], string>> = {
  watch: "Replay",
  me: "Players and groups",
  settings: "Settings",
};

export function missingPage(absence: Absence = NO_PAGE): Page {
  return { title: absence.title, body: <Missing {...absence} /> };
}

function playPage([gameId, modeId]: Route["parts"]): Page | undefined {
  const game = abouts.find(({ id }) => id === gameId);
  const mode = modeId ? game?.modes.find(({ id }) => id === modeId) : game?.modes[0];
  if (!game || !mode) return undefined;
  const title = fullTitle(game, mode);
  const description = modeId ? mode.blurb : game.blurb;
  return { title, description, needs: ["play", game.id], body: <Loading title={title} /> };
}

function pageAt({ page, parts }: Route): Page | undefined {
  if (page === "home") return { body: <Home games={abouts} /> };
  if (page === "play") return playPage(parts);
  const title = TITLES[page];
  return title ? { title, needs: ["lobby"], body: <Loading title={title} /> } : undefined;
}

export function arcadePages(send: SendPage): MiddlewareHandler {
  return async (c, next) => {
    const page = pageAt(matchRoute(c.req.path));
    return page ? send(c, page) : await next();
  };
}
