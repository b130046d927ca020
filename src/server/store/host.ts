/** What the host's tools do to players and runs. A running server follows at once. */

import { nameProblem, normalizeName } from "../../protocol/name.ts";
import { Refusal } from "../failures.ts";
import { hidePlayer } from "./players.ts";
import { changeInBulk } from "./relisting.ts";
import { hideRun } from "./runs.ts";
import type { Store } from "./store.ts";

export interface RecentRun {
  readonly id: string;
  /** When it arrived, in milliseconds since 1970. */
  readonly at: number;
  readonly player: string;
  readonly name: string;
  readonly game: string;
  readonly mode: string;
  /** `fresh`, `race` or a daily challenge's day. */
  readonly origin: string;
  readonly score: number;
  readonly ticks: number;
  /** What the host has hidden, if anything. */
  readonly hidden: "player" | "run" | null;
}

/** The newest runs first, hidden ones too. */
export function recentRuns(store: Store, limit: number): Promise<RecentRun[]> {
  return store.read((sql) =>
    sql(
      `select runs.id, at, player, name, game, mode, origin, score, ticks,
        case when players.hidden = 1 then 'player' when runs.hidden = 1 then 'run' end as hidden
      from runs join players on players.id = player order by number desc limit ?`,
      limit,
    )
  );
}

/** Hides a player from everyone else, or restores them. Throws a `Refusal` for an unknown id. */
export function setPlayerHidden(store: Store, id: string, hidden: boolean): Promise<void> {
  return changeInBulk(store, [id], (sql) => hidePlayer(sql, id, hidden));
}

/** Hides a run, or restores it. Throws a `Refusal` for an unknown id. */
export function setRunHidden(store: Store, id: string, hidden: boolean): Promise<void> {
  return changeInBulk(store, [id], (sql) => hideRun(sql, id, hidden));
}

/** Throws a `Refusal` for an unknown id or a bad name. */
export function renamePlayer(store: Store, id: string, text: string): Promise<void> {
  return store.write(async (sql) => {
    const name = normalizeName(text);
    const problem = nameProblem(name);
    if (problem) throw new Refusal(400, problem);
    const found = await sql("update players set name = ? where id = ? returning id", name, id);
    if (found.length === 0) throw new Refusal(404, `There is no player ${id}.`);
  });
}
