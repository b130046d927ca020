/** Where a run that has just been sent leaves its player: on its board, and in their groups. */

import type { Receipt } from "../../protocol/answers.ts";
import type { PlacedRun } from "./bests.ts";
import { describeEntries, groupStandings, publicStandings } from "./boards.ts";
import type { Sql } from "./database.ts";
import { lastJoined, publicNames } from "./groups.ts";
import { boardName, mainScope } from "./scopes.ts";

async function onBoard(sql: Sql, run: PlacedRun): Promise<Receipt["standing"]> {
  const scope = mainScope(run);
  const standings = publicStandings(sql, boardName(run, scope));
  const best = await standings.placeOf(run.player);
  if (!best || best > run.place) return null;
  const bestRank = await standings.rankOf(best);
  // The player's own best is among those ahead of a worse run, and is no rival to it.
  const runRank = best === run.place ? bestRank : await standings.rankOf(run.place) - 1;
  const ahead = await standings.beside(best, "<", 1);
  const [above = null] = await publicNames(sql, await describeEntries(sql, ahead, bestRank - 1));
  const board = (["daily", "seed"] as const).find((kind) => kind in scope) ?? "all";
  return { board, runRank, bestRank, above };
}

async function inGroups(sql: Sql, run: PlacedRun): Promise<Receipt["groups"]> {
  const places: Receipt["groups"] = [];
  for (const group of await lastJoined(sql, run.player)) {
    const standings = await groupStandings(sql, run, mainScope(run), group);
    const own = await standings.placeOf(run.player);
    if (!own) continue;
    const { code, name } = group;
    places.push({ code, name, rank: await standings.rankOf(own), of: standings.size });
  }
  return places;
}

/** A fresh run is placed on the all-time board, a daily one on its day's, a race on its seed's. */
export async function readStanding(
  sql: Sql,
  run: PlacedRun,
): Promise<Pick<Receipt, "standing" | "groups">> {
  return { standing: await onBoard(sql, run), groups: await inGroups(sql, run) };
}
