/** The pages that need nothing from the store, most with the card of a link preview. */

import { fullTitle } from "../../engine/about.ts";
import { findMode } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import * as addresses from "../../pages/addresses.ts";
import type { Page } from "../../pages/document.tsx";
import { Home } from "../../pages/home.tsx";
import { Loading } from "../../pages/loading.tsx";
import { Missing, NO_PAGE, type NotFound } from "../../pages/missing.tsx";
import { matchRoute, type Route } from "../../pages/routes.ts";
import { say as places } from "../../pages/words.ts";
import { type Found, homeCard, playCard, roomCard, watchCard } from "./cards.ts";
import { findCoursePage } from "./course_pages.tsx";
import { say } from "./words.ts";

/** The parameters of `/play` that change what it opens. */
const PLAY_PARAMETERS = ["mode", "daily", "race", "practice"];

/** The 404 page. */
export function missingPage(notFound: NotFound = NO_PAGE): Page {
  return { title: notFound.title, body: <Missing {...notFound} /> };
}

/** A page that only the browser can draw, with the part of the client that does so. */
function loadingPage(title: string, needs: string[], description?: string): Page {
  return { title, description, needs, body: <Loading title={title} /> };
}

/** It holds nothing but its script, which asks for all that it shows. */
export function hostPage(): Page {
  return { ...loadingPage(say.host(), []), secret: true };
}

function playPage([gameId, modeId]: Route["parts"], query: URLSearchParams): Found | undefined {
  const found = findMode(games, { game: gameId, mode: modeId });
  if (!found) return undefined;
  const { game, mode } = found;
  if (modeId === game.modes[0].id && game.hasCourses && query.has("daily") && !query.has("race")) {
    return findCoursePage({ page: "challenge", parts: [game.id] });
  }
  const title = fullTitle(game, mode);
  const blurb = modeId ? mode.blurb : game.blurb;
  const kept = [...query].filter(([name]) => PLAY_PARAMETERS.includes(name));
  return {
    path: addresses.play(modeId ? `${game.id}/${mode.id}` : game.id, Object.fromEntries(kept)),
    card: playCard(found, query),
    page: loadingPage(title, ["play", game.id], blurb),
  };
}

/** It is the same whether or not the room exists, so it is no way round the limit on guesses. */
function roomPage([code]: Route["parts"]): Found {
  const invitation = say.everyonePlaysSameGame();
  if (!code || !/^[A-Z\d]{6}$/.test(code)) {
    const page = loadingPage(say.playWithFriends(), ["rooms"], invitation);
    return { path: addresses.room(), card: roomCard(games), page };
  }
  const page = { ...loadingPage(say.joinRoom({ code }), ["rooms"], invitation), secret: true };
  return { path: addresses.room(code), card: roomCard(games, code), page };
}

/** Nothing, if the path is of another kind or names no game. */
export function findArcadePage(path: string, query: URLSearchParams): Found | undefined {
  const { page, parts } = matchRoute(path);
  switch (page) {
    case "home":
      return {
        path: addresses.home(),
        card: homeCard(games),
        page: { needs: ["home"], body: <Home games={games} /> },
      };
    case "play":
      return playPage(parts, query);
    case "tour":
    case "course":
    case "challenge":
    case "make":
      return findCoursePage({ page, parts }, query.get("daily"));
    case "room":
      return roomPage(parts);
    case "watch":
      return {
        path: addresses.watch(),
        card: watchCard(games),
        page: loadingPage(say.replay(), ["pages"], say.watchThisRunThenRaceIts()),
      };
    case "invite":
      return {
        path: addresses.invite(),
        card: homeCard(games),
        page: loadingPage(say.youAreInvited(), []),
      };
    case "friends":
      return { path: addresses.friends(), page: loadingPage(places.friends(), ["pages"]) };
    case "me":
      return { path: addresses.me(), page: loadingPage(places.me(), ["pages"]) };
    case "settings":
      return { path: addresses.settings(), page: loadingPage(say.settings(), ["pages"]) };
  }
}
