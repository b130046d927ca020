/**
 * Closes a league's weeks, and stores their tables. No timer does it: a week is closed just before
 * the first thing that would read or alter it, so it holds what it held when its time ran out.
 */

import { addDays, dayOf, firstOpenWeek, weekOf } from "../../protocol/periods.ts";
import { HostError } from "../failures.ts";
import { NO_CHANGES } from "./changes.ts";
import type { Sql } from "./database.ts";
import { pointsByWeek } from "./league_points.ts";
import type { Store } from "./store.ts";

/** The first week that is not closed. A league begins in the week of its first member. */
export async function openFrom(sql: Sql, group: string, now: number): Promise<string> {
  const [league] = await sql<{ week: string }>(
    "select open_from as week from leagues where group_id = ?",
    group,
  );
  if (league) return league.week;
  const [{ joined }] = await sql<{ joined: number | null }>(
    "select min(joined) as joined from members where group_id = ?",
    group,
  );
  return weekOf(dayOf(joined ?? now));
}

/** Call it before any change to the group's members. */
export async function closeWeeks(sql: Sql, group: string, now: number): Promise<void> {
  const [from, until] = [await openFrom(sql, group, now), firstOpenWeek(now)];
  if (from >= until) return;
  for (const [week, table] of await pointsByWeek(sql, group, from, addDays(until, -7))) {
    await sql("insert into league_weeks values (?, ?)", group, week);
    await sql(
      `insert into league_points values ${[...table].map(() => "(?, ?, ?, ?)")}`,
      ...[...table].flatMap((row) => [group, week, ...row]),
    );
  }
  await sql(
    `insert into leagues values (?, ?)
    on conflict (group_id) do update set open_from = excluded.open_from`,
    group,
    until,
  );
}

/** Call it before keeping a player's try at that day's challenge. */
export async function closeWeeksBefore(
  sql: Sql,
  player: string,
  day: string,
  now: number,
): Promise<void> {
  if (day >= firstOpenWeek(now)) return;
  const groups = await sql<{ id: string }>(
    "select group_id as id from members where player = ?",
    player,
  );
  for (const { id } of groups) await closeWeeks(sql, id, now);
}

/** Call it before reading the groups' leagues. A store that takes no writes can still be read. */
export async function closeDueWeeks(
  store: Store,
  groups: readonly { readonly id: string }[],
  now: number,
): Promise<void> {
  for (const { id } of groups) {
    if (await store.read((sql) => openFrom(sql, id, now)) >= firstOpenWeek(now)) continue;
    await store.write((sql) => closeWeeks(sql, id, now), NO_CHANGES).catch((error) => {
      if (!(error instanceof HostError)) throw error;
    });
  }
}
