/** A month at a time, with the days whose challenge the player took. Days are UTC. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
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

export function Calendar({ played, today }: Props): JSX.Element {
  const [monthsBack, setMonthsBack] = useState(0);
  const now = new Date(today);
  const first = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsBack));
  const month = monthOf(dayOf(first.getTime()));
  const hasEarlier = [...played].some((day) => monthOf(day) < month);
  const title = formatDate(first, { month: "long", year: "numeric", timeZone: "UTC" });

  function cell(day: string): JSX.Element {
    if (monthOf(day) !== month) return <td key={day} />;
    return (
      <td
        key={day}
        class={played.has(day) ? "played" : undefined}
        aria-current={day === today ? "date" : undefined}
      >
        {Number(day.slice(-2))}
        {played.has(day) && <span class="unseen">{say.dayPlayed()}</span>}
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
      <p class="caption">{say.daysPlayedInAll({ count: played.size })}</p>
    </section>
  );
}
