/**
 * Each player's runs that no later run of theirs has beaten, by mode, revision and origin.
 *
 * A player's best since any moment is among these, and they are few however much the player plays.
 * So a group's board, whose contest may start at any moment, never goes through its members' runs.
 */

import { COURSE_MODE } from "../../engine/modes.ts";
import type { ModeRevision } from "../modes.ts";
import type { Sql, Value } from "./database.ts";

/** A run, as far as boards need to know it. */
export interface PlacedRun extends ModeRevision {
  readonly player: string;
  readonly seed: number;
  /** `fresh`, `race` or a daily challenge's day. */
  readonly origin: string;
  readonly place: string;
  /** When it arrived. */
  readonly at: number;
  /** When it ended, which is earlier if it waited on a phone. */
  readonly played: number;
}

const SAME_KIND = "player = ? and origin = ? and game = ? and mode = ? and revision = ?";

/** Each course has bests of its own, which have its seed in the origin's place. */
function kindOf({ player, origin, game, mode, revision, seed }: PlacedRun): Value[] {
  const isCourse = mode === COURSE_MODE.id && origin === "race";
  return [player, isCourse ? String(seed) : origin, game, mode, revision];
}

/** Takes runs in any order. Gives when the player last played a better one, or -1 if never. */
export async function addBest(sql: Sql, run: PlacedRun): Promise<number> {
  const { place, at, played } = run;
  const others = await sql<Pick<PlacedRun, "place" | "at" | "played">>(
    `select place, at, played from bests where ${SAME_KIND}`,
    ...kindOf(run),
  );
  const better = others.filter((other) => other.place <= place);
  if (!better.some((other) => other.at >= at && other.played >= played)) {
    await sql(
      "insert into bests values (?, ?, ?, ?, ?, ?, ?, ?)",
      ...kindOf(run),
      place,
      at,
      played,
    );
  }
  if (better.length < others.length) {
    await sql(
      `delete from bests where ${SAME_KIND} and place > ? and at <= ? and played <= ?`,
      ...kindOf(run),
      ...[place, at, played],
    );
  }
  return better.reduce((latest, other) => Math.max(latest, other.played), -1);
}

/** The runs that it had beaten come back only when the player is relisted. */
export async function removeBest(sql: Sql, run: PlacedRun): Promise<void> {
  await sql(`delete from bests where ${SAME_KIND} and place = ?`, ...kindOf(run), run.place);
}
