/** The home screen, with the player's bests. */

import type { JSX } from "preact";
import { type About, formatScore, scoreDigits } from "../../engine/about.ts";
import { catalog } from "../../games/catalog.ts";
import { Home, type Standing } from "../../pages/home.tsx";
import { dayOf } from "../../protocol/periods.ts";
import { currentPlayer } from "../data/players.ts";
import { latestSavedRun } from "../data/saved_runs.ts";
import { dailyBest, tenBest } from "../data/scores.ts";
import { useTitle } from "../ui/navigation.ts";
import { PlayerChips } from "../ui/player_chips.tsx";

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

export default function HomeScreen(): JSX.Element {
  useTitle();
  return (
    <Home games={catalog} standing={standing}>
      <PlayerChips />
    </Home>
  );
}
