/** The home screen, with the player's bests, medals and unfinished runs. */

import type { JSX } from "preact";
import { type About, byPlace, formatScore, fullTitle } from "../../engine/about.ts";
import { firstMode, newestRevision } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { Home, type Standing } from "../../pages/home.tsx";
import { formatLocalDate } from "../../words/intl.ts";
import { today } from "../data/clock.ts";
import { nextTourStop, tourMedals } from "../data/course_scores.ts";
import { currentPlayer } from "../data/players.ts";
import { headOf, latestSavedRun } from "../data/saved_runs.ts";
import { bestMedal, bestRuns } from "../data/scores.ts";
import { News } from "../news/news.tsx";
import { navigate, useTitle } from "../ui/navigation.ts";
import { PlayerChips } from "../ui/player_chips.tsx";
import { say } from "./words.ts";

function pausedIn(owner: string, game: About): Standing["paused"] {
  const saved = latestSavedRun(owner, game.id);
  if (!saved) return undefined;
  const { mode: modeId, origin } = headOf(saved);
  const mode = game.modes.find(({ id }) => id === modeId);
  if (!mode) return undefined;
  const title = fullTitle(game, mode);
  const labels: Record<string, string> = {
    fresh: say.continueGame({ game: title }),
    race: say.continueRace({ game: title }),
    [today()]: say.continueToday({ game: title }),
  };
  if (labels[origin]) return { address: saved.address, label: labels[origin] };
  const day = formatLocalDate(new Date(origin), { dateStyle: "medium", timeZone: "UTC" });
  return {
    address: addresses.play(`${game.id}/${mode.id}`, { daily: origin }),
    label: say.continueDay({ day }),
  };
}

function bestIn(owner: string, game: About): string | undefined {
  const gameMode = firstMode(game);
  const [best] = bestRuns(owner, gameMode);
  if (!best) return undefined;
  const score = formatScore(gameMode.mode.ranking, best.score);
  return best.revision === newestRevision(gameMode.mode)
    ? say.best({ score })
    : say.earlierBest({ score });
}

function standing(game: About): Standing {
  const owner = currentPlayer().key;
  return {
    best: bestIn(owner, game),
    medalIn: (mode) => bestMedal(owner, { game, mode }),
    paused: pausedIn(owner, game),
  };
}

export default function HomeScreen(): JSX.Element {
  useTitle();
  const { key } = currentPlayer();
  const touring = byPlace(catalog).flatMap((game) => game.hasCourses ? game.id : []);
  const tour = { medals: tourMedals(key), next: nextTourStop(key, touring) };
  return (
    <Home games={catalog} standing={standing} tour={tour}>
      <News />
      <PlayerChips onOwn={() => navigate(addresses.me())} />
    </Home>
  );
}
