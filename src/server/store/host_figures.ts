/** How the store stands: what it holds, what came today, and when it was last backed up. */

import type { StoreFigures } from "../../protocol/host.ts";
import { DAY_MS } from "../../protocol/periods.ts";
import type { Settings } from "../process/settings.ts";
import { NO_CHANGES } from "./changes.ts";
import { runsSince } from "./host_search.ts";
import type { Store } from "./store.ts";

const SQLITE_BYTES = "select page_count * page_size from pragma_page_count, pragma_page_size";
const POSTGRES_BYTES = "select pg_database_size(current_database())";

/** Its cost grows with today's runs, which it reads in slices. */
export async function readFigures(store: Store, { databaseUrl }: Settings): Promise<StoreFigures> {
  const players = new Set<string>();
  let runsToday = 0;
  for await (const { player } of runsSince(store, Math.floor(Date.now() / DAY_MS) * DAY_MS)) {
    players.add(player);
    runsToday++;
  }
  const [totals] = await store.read((sql) =>
    sql<Pick<StoreFigures, "players" | "bytes" | "lastBackup">>(
      `select (select count(*) from arrivals) as players,
        (${databaseUrl ? POSTGRES_BYTES : SQLITE_BYTES}) as bytes,
        (select at from last_backup) as "lastBackup"`,
    )
  );
  return { ...totals, playersToday: players.size, runsToday };
}

/** It never fails: a backup is good even from a store that can no longer be written. */
export async function noteBackup(store: Store): Promise<void> {
  await store.write(
    (sql) =>
      sql(
        "insert into last_backup values (1, ?) on conflict (id) do update set at = excluded.at",
        Date.now(),
      ),
    NO_CHANGES,
  ).catch(() => {});
}
