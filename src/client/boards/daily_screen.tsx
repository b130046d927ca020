/** Today's challenge, with the viewer's tries, their streak and a result to share. */

import type { JSX } from "preact";
import { formatScore } from "../../engine/about.ts";
import {
  DAILY_BLURB,
  DAILY_TITLE,
  dailyBoards,
  type DailyData,
  DailyPage,
  loadDaily,
} from "../../pages/boards/daily.tsx";
import type { GameMode } from "../../engine/modes.ts";
import { DAY_MS, dayOf } from "../../protocol/periods.ts";
import { dailyResultText } from "../share/daily_text.ts";
import { Freshness } from "../ui/freshness.tsx";
import { catalog } from "../../games/catalog.ts";
import { OVERVIEW_POLL_MS, useLive } from "../ui/use_live.ts";
import { ShareButton } from "../share/share_button.tsx";
import { streak } from "../data/streak.ts";
import { currentPlayer } from "../data/players.ts";
import { dailyBest, type Score, scoresOf } from "../data/scores.ts";
import { type ScreenProps, useTitle } from "../ui/navigation.ts";

function countdown(now: number): string {
  const minutes = Math.ceil((DAY_MS - now % DAY_MS) / 60_000);
  return `The next starts in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`;
}

export default function DailyScreen({ data }: ScreenProps): JSX.Element {
  useTitle(DAILY_TITLE);
  const player = currentPlayer();
  const scores = scoresOf(player.key);
  // Each poll renders again, answered or not, so the day turns over by itself.
  const day = dayOf(Date.now());
  const first = data as DailyData | undefined;
  const live = useLive({
    key: `/daily ${day}`,
    first: first?.day === day ? first : undefined,
    load: (read) => loadDaily(read, catalog, day, player.id),
    everyMs: OVERVIEW_POLL_MS,
    watching: `${player.id} ${scores.filter(({ status }) => status === "waiting").length}`,
  });

  const bestIn = ({ game, mode }: GameMode): Score | undefined =>
    dailyBest(player.key, game.id, mode, day);
  function detail(gameMode: GameMode): string | undefined {
    const best = bestIn(gameMode);
    const note = { waiting: ", waiting to be sent", refused: ", refused", sent: "" };
    return best &&
      `Your best: ${formatScore(gameMode.mode.ranking, best.score)}${note[best.status]}`;
  }
  const [result, ...others] = dailyBoards(catalog, day).flatMap((gameMode) =>
    bestIn(gameMode) ?? []
  );
  const days = streak(scores, day);
  return (
    <DailyPage
      games={catalog}
      day={day}
      cards={live.data?.cards}
      viewer={player.id}
      detail={detail}
      actions={
        <>
          <p class="gap">
            {days === 0 ? "Play to start a streak" : `🔥 ${days}-day streak`}
            {days > 0 && !result && ": play to keep it"}
          </p>
          <ShareButton
            path="/daily"
            title={DAILY_TITLE}
            text={result ? dailyResultText(result, ...others) : DAILY_BLURB}
          />
        </>
      }
      status={<Freshness live={live} hint={countdown(Date.now())} />}
    />
  );
}
