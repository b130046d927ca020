/** The home screen, with the player's bests. It warms the stage up while they choose. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type About, formatScore, scoreDigits } from "../../engine/about.ts";
import { catalog } from "../../games/catalog.ts";
import { Home, type Standing } from "../../pages/home.tsx";
import { dayOf } from "../../protocol/periods.ts";
import { currentPlayer } from "../data/players.ts";
import { latestSavedRun } from "../data/saved_runs.ts";
import { dailyBest, tenBest } from "../data/scores.ts";
import { useStorage } from "../data/storage.ts";
import { useTitle } from "../navigation.ts";
import { PlayerChips } from "../player_chips.tsx";

/** The home screen's own font and picture come first. */
const WARM_UP_DELAY_MS = 300;

function standing(game: About): Standing {
  const owner = currentPlayer().key;
  const [mode] = game.modes;
  const [best] = tenBest(owner, game.id, mode);
  const today = dailyBest(owner, game.id, mode, dayOf(Date.now()));
  return {
    best: best && formatScore(mode.ranking, best.score),
    today: today && scoreDigits(mode.ranking, today.score),
    paused: latestSavedRun(owner, game.id)?.address,
  };
}

async function warmUp(): Promise<void> {
  const [play] = await Promise.all([import("./play.tsx"), ...catalog.map(({ load }) => load())]);
  play.warmUp();
}

export default function HomeScreen(): JSX.Element {
  useTitle();
  useStorage();
  useEffect(() => {
    // Whatever fails here is tried again, and explained, when a game is chosen.
    const timer = setTimeout(() => warmUp().catch(() => {}), WARM_UP_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Home games={catalog} standing={standing}>
      <PlayerChips />
    </Home>
  );
}
