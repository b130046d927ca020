/** Keeps checked runs, and enters them on the boards that take them. */

import type { Ranking } from "../../engine/about.ts";
import type { Receipt, RunRecord } from "../../protocol/answers.ts";
import { DAILY_OPEN_DAYS, DAY_MS, dayOf } from "../../protocol/periods.ts";
import { Refusal } from "../failures.ts";
import type { Contest } from "../modes.ts";
import type { Sql } from "./database.ts";
import { enter, placeOn, rankOf, withdraw } from "./entries.ts";
import { placeOf } from "./places.ts";
import { boardName, boardsOf } from "./scopes.ts";

/** A run whose replay has been played through. */
export interface CheckedRun extends Contest {
  /** It follows from the rules, seed and inputs, so a copy has the same. */
  readonly id: string;
  readonly seed: number;
  /** `fresh`, `race` or a daily challenge's day. */
  readonly origin: string;
  readonly ranking: Ranking;
  readonly score: number;
  readonly ticks: number;
  readonly badge: string | null;
  readonly replay: string;
}

interface Owner {
  readonly id: string;
  readonly listed: number;
  readonly hidden: number;
}

function refuseOutOfSeason(origin: string, now: number): void {
  if (origin === "fresh" || origin === "race") return;
  if (origin > dayOf(now)) throw new Refusal(422, `The challenge of ${origin} is still to come.`);
  if (origin < dayOf(now - DAILY_OPEN_DAYS * DAY_MS)) {
    throw new Refusal(422, `The challenge of ${origin} closed ${DAILY_OPEN_DAYS} days after it.`);
  }
}

/** Gives whether the run counts on the main boards. */
async function insertRun(sql: Sql, owner: Owner, run: CheckedRun, at: number): Promise<boolean> {
  const [{ last }] = await sql<{ last: number | null }>("select max(number) as last from runs");
  const number = (last ?? 0) + 1;
  const place = placeOf(run.ranking, run, number);
  const shown = owner.listed === 1 && owner.hidden === 0;
  const ranked = shown && run.origin === "fresh";
  await sql(
    "insert into runs values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?)",
    ...[number, run.id, owner.id, run.game, run.mode, run.revision, run.seed, run.origin],
    ...[run.score, run.ticks, run.badge, place, at, Number(ranked), run.replay],
  );
  if (shown) {
    for (const board of boardsOf({ ...run, at })) await enter(sql, board, owner.id, place);
  }
  return ranked;
}

/** Keeps a run, once however often its player sends it. The first to send it owns it. */
export async function addRun(
  sql: Sql,
  owner: Owner,
  run: CheckedRun,
  now: number,
): Promise<{ isNew: boolean; receipt: Receipt }> {
  const [kept] = await sql<{ player: string; ranked: number }>(
    "select player, ranked from runs where id = ?",
    run.id,
  );
  if (kept && kept.player !== owner.id) {
    throw new Refusal(
      409,
      "Another player sent this very run first, move for move.",
    );
  }
  if (!kept) refuseOutOfSeason(run.origin, now);
  const ranked = kept ? kept.ranked : await insertRun(sql, owner, run, now);
  const board = boardName(run, { period: "all", at: now });
  const best = ranked ? await placeOn(sql, board, owner.id) : undefined;
  const rank = best ? await rankOf(sql, board, best) : null;
  return { isNew: !kept, receipt: { id: run.id, score: run.score, ticks: run.ticks, rank } };
}

/** Throws a 404 for a run that is unknown or hidden. */
export async function readRun(sql: Sql, id: string): Promise<RunRecord> {
  const [run] = await sql<RunRecord>(
    `select runs.id, player, name, game, mode, revision, score, ticks, replay
    from runs join players on players.id = player
    where runs.id = ? and runs.hidden = 0 and players.hidden = 0`,
    id,
  );
  if (!run) throw new Refusal(404, "There is no such run. Its player may have deleted it.");
  return run;
}

/** Makes the public boards agree with a player and their runs, after either is hidden or shown. */
export async function relist(sql: Sql, player: string): Promise<void> {
  await withdraw(sql, player);
  await sql("update runs set ranked = 0 where player = ? and ranked = 1", player);
  const shown = await sql(
    "select 1 from players where id = ? and listed = 1 and hidden = 0",
    player,
  );
  if (shown.length === 0) return;
  await sql(
    "update runs set ranked = 1 where player = ? and origin = 'fresh' and hidden = 0",
    player,
  );
  const runs = await sql<Contest & { seed: number; origin: string; at: number; place: string }>(
    `select game, mode, revision, seed, origin, at, place from runs
    where player = ? and hidden = 0 order by place desc`,
    player,
  );
  // Worst first, so that each board is left with the best.
  const bests = new Map(runs.flatMap((run) => boardsOf(run).map((board) => [board, run.place])));
  for (const [board, place] of bests) await enter(sql, board, player, place);
}
