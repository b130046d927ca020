/** The pages that need nothing from the store. */

import type { MiddlewareHandler } from "hono";
import { fullTitle } from "../../engine/about.ts";
import { findMode } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import type { Page } from "../../pages/document.tsx";
import { Home } from "../../pages/home.tsx";
import { Loading } from "../../pages/loading.tsx";
import { Missing, NO_PAGE, type NotFound } from "../../pages/missing.tsx";
import { matchRoute, type Route } from "../../pages/routes.ts";
import type { SendPage } from "./html.ts";

const TITLES: Partial<Record<Route["page"], string>> = {
  watch: "Replay",
  me: "Players and groups",
  settings: "Settings",
};

export function missingPage(notFound: NotFound = NO_PAGE): Page {
  return { title: notFound.title, body: <Missing {...notFound} /> };
}

function playPage([gameId, modeId]: Route["parts"]): Page | undefined {
  const found = findMode(games, { game: gameId, mode: modeId });
  if (!found) return undefined;
  const { game, mode } = found;
  const title = fullTitle(game, mode);
  const description = modeId ? mode.blurb : game.blurb;
  return { title, description, needs: ["play", game.id], body: <Loading title={title} /> };
}

function pageAt({ page, parts }: Route): Page | undefined {
  if (page === "home") return { body: <Home games={games} /> };
  if (page === "play") return playPage(parts);
  const title = TITLES[page];
  return title ? { title, needs: ["pages"], body: <Loading title={title} /> } : undefined;
}

export function arcadePages(send: SendPage): MiddlewareHandler {
  return async (c, next) => {
    const page = pageAt(matchRoute(c.req.path));
    return page ? send(c, page) : await next();
  };
}
