/** A month at a time, with the days whose challenge the player took. Any past one can be played. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dailyMode, slug } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import { DAY_MS, dayOf } from "../../protocol/periods.ts";
import { formatDate } from "../../words/intl.ts";
import { say } from "./words.ts";

const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];
const WEEK_MS = WEEKDAYS.length * DAY_MS;

/** A day's month, as `YYYY-MM`. */
function monthOf(day: string): string {
  return day.slice(0, 7);
}

/** The weeks that a month touches, each as its days from Monday on. */
function weeksOf(first: Date): string[][] {
  const month = monthOf(dayOf(first.getTime()));
  const weeks: string[][] = [];
  let monday = first.getTime() - (first.getUTCDay() + 6) % 7 * DAY_MS;
  for (; monthOf(dayOf(monday)) <= month; monday += WEEK_MS) {
    weeks.push(WEEKDAYS.map((at) => dayOf(monday + at * DAY_MS)));
  }
  return weeks;
}

interface Props {
  readonly played: ReadonlySet<string>;
  readonly today: string;
}

/** Each game's course of that day. */
function PlayDay({ day, isToday }: { day: string; isToday: boolean }): JSX.Element {
  const links = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void links.current?.scrollIntoView({ block: "nearest" }), []);
  const games = catalog.map(({ about }) => about).filter((game) => isToday || game.hasCourses);
  const date = formatDate(new Date(day), { dateStyle: "long", timeZone: "UTC" });
  return (
    <div ref={links} class="stack">
      <p class="caption" role="status">{isToday ? date : say.pastDay({ date })}</p>
      <div class="actions wide">
        {games.map((game) => (
          <a
            key={game.id}
            class="button"
            href={addresses.play(slug(dailyMode(game)), { daily: isToday ? "" : day })}
          >
            {game.title}
          </a>
        ))}
      </div>
    </div>
  );
}

export function Calendar({ played, today }: Props): JSX.Element {
  const [monthsBack, setMonthsBack] = useState(0);
  const [chosen, setChosen] = useState<string>();
  const now = new Date(today);
  const first = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsBack));
  const month = monthOf(dayOf(first.getTime()));
  const hasEarlier = dailyNumber(dayOf(first.getTime())) > 1;
  const title = formatDate(first, { month: "long", year: "numeric", timeZone: "UTC" });

  function cell(day: string): JSX.Element {
    if (monthOf(day) !== month) return <td key={day} />;
    return (
      <td
        key={day}
        class={played.has(day) ? "played" : undefined}
        aria-current={day === today ? "date" : undefined}
      >
        <button
          type="button"
          disabled={day > today}
          aria-pressed={day === chosen}
          onClick={() => setChosen(day)}
        >
          {Number(day.slice(-2))}
          {played.has(day) && <span class="unseen">{say.dayPlayed()}</span>}
        </button>
      </td>
    );
  }

  const turn = (label: string, sign: string, by: number, enabled: boolean): JSX.Element => (
    <button
      type="button"
      class="round"
      aria-label={label}
      disabled={!enabled}
      onClick={() => setMonthsBack(monthsBack + by)}
    >
      {sign}
    </button>
  );
  return (
    <section class="card stack calendar" aria-label={say.daysPlayed()}>
      <div class="actions">
        {turn(say.monthBefore(), "‹", 1, hasEarlier)}
        <h2 aria-live="polite">{title}</h2>
        {turn(say.monthAfter(), "›", -1, monthsBack > 0)}
      </div>
      <table>
        <thead>
          <tr>
            {weeksOf(first)[0].map((day) => (
              <th key={day} scope="col">
                {formatDate(new Date(day), { weekday: "short", timeZone: "UTC" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{weeksOf(first).map((days) => <tr key={days[0]}>{days.map(cell)}</tr>)}</tbody>
      </table>
      {chosen
        ? <PlayDay key={chosen} day={chosen} isToday={chosen === today} />
        : <p class="caption">{say.daysPlayedInAll({ count: played.size })} {say.tapDay()}</p>}
    </section>
  );
}
