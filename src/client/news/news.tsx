/** The player's news, streak and place in their group. It loads after the page that shows it. */

import type { JSX } from "preact";
import { currentPlayer } from "../data/players.ts";
import { daysPlayed } from "../data/streak.ts";
import { lazy } from "../ui/lazy.tsx";

const NewsCards = lazy(async () => (await import("./news_cards.tsx")).NewsCards);

/** It arrives late, so put it where it moves no button. A new player has none, and loads nothing. */
export function News(): JSX.Element | null {
  const { id, key } = currentPlayer();
  return id || daysPlayed(key).size > 0 ? <NewsCards key={key} /> : null;
}
