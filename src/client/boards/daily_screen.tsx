/** Today's challenge, with the viewer's tries, their streak and a result to share. */

import type { JSX } from "preact";
import { catalog } from "../../games/catalog.ts";
import { hasServer } from "../../pages/addresses.ts";
import { type DailyData, DailyPage, loadDaily } from "../../pages/boards/daily.tsx";
import { say as boards } from "../../pages/boards/words.ts";
import { DAY_MS } from "../../protocol/periods.ts";
import { now, today } from "../data/clock.ts";
import { currentPlayer } from "../data/players.ts";
import { scoresOf } from "../data/scores.ts";
import { daysPlayed, streakOf } from "../data/streak.ts";
import { ShareDaily } from "../share/daily_result.tsx";
import { addStyles } from "../ui/add_styles.ts";
import { Freshness } from "../ui/freshness.tsx";
import { type ScreenProps, useTitle } from "../ui/navigation.ts";
import { OVERVIEW_POLL_MS, useLive } from "../ui/use_live.ts";
import { Calendar } from "./calendar.tsx";
import styles from "./daily.css" with { type: "text" };
import { DayPicture, OwnCourse } from "./own_course.tsx";
import { OwnDay } from "./own_day.tsx";
import { usePlace } from "./use_place.ts";
import { say } from "./words.ts";

addStyles(styles);

function countdown(): string {
  const minutes = Math.ceil((DAY_MS - now() % DAY_MS) / 60_000);
  return say.nextStartsIn({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

function streakWords(played: ReadonlySet<string>, day: string): string {
  const length = streakOf(played, day);
  if (length === 0) return say.playToStartStreak();
  return played.has(day) ? say.streak({ days: length }) : say.streakAtStake({ days: length });
}

export default function DailyScreen({ data }: ScreenProps): JSX.Element {
  useTitle(boards.dailyTitle());
  const player = currentPlayer();
  const waiting = scoresOf(player.key).filter(({ status }) => status === "waiting");
  const day = today();
  const first = data as DailyData | undefined;
  const live = useLive({
    key: `/daily ${day}`,
    first: first?.day === day ? first : undefined,
    load: (read) => loadDaily(read, catalog, day, player.id),
    everyMs: OVERVIEW_POLL_MS,
    watching: `${player.id} ${waiting.length}`,
  });
  usePlace(live.data && "daily");
  const played = daysPlayed(player.key);
  return (
    <DailyPage
      games={catalog}
      day={day}
      cards={live.data?.cards}
      viewer={player.id}
      picture={({ game }) => game.hasCourses && <DayPicture game={game} day={day} />}
      ownDay={(gameMode) =>
        gameMode.game.hasCourses
          ? <OwnCourse game={gameMode.game} owner={player.key} day={day} />
          : <OwnDay gameMode={gameMode} owner={player.key} day={day} />}
      actions={
        <>
          <p class="gap">{streakWords(played, day)}</p>
          <ShareDaily owner={player.key} day={day} />
        </>
      }
      status={hasServer()
        ? <Freshness live={live} hint={countdown()} />
        : <p class="caption">{countdown()}</p>}
      calendar={<Calendar key={player.key} played={played} today={day} />}
    />
  );
}
