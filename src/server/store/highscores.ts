/** The ten best runs of a mode, and the rows that people have put in highscores.txt. */

import type { Deeds } from "../../engine/medals.ts";
import { hash, randomCode } from "../codes.ts";
import type { ModeRevision } from "../modes.ts";
import type { Sql } from "./database.ts";
import { publicNames } from "./groups.ts";

export const HIGHSCORE_ROWS = 10;

/** The mode whose high scores are also a file. */
export const FILE_MODE = { game: "dodge-em", mode: "classic" } as const;

/** A line of the file. */
export interface FileRow {
  readonly name: string | null;
  readonly score: number;
}

/** A row, with the id of either its run or its import. */
export interface Highscore extends FileRow, Partial<Omit<Deeds, "score">> {
  readonly run: string | null;
  readonly imported: string | null;
}

function isFileMode({ game, mode }: Pick<ModeRevision, "game" | "mode">): boolean {
  return game === FILE_MODE.game && mode === FILE_MODE.mode;
}

/** Best first. An imported row stands above a run of the same score, as the older of the two. */
export async function readHighscoreList(sql: Sql, rules: ModeRevision): Promise<Highscore[]> {
  const best = await sql<Highscore & { player: string; name: string }>(
    `select player, name, score, runs.id as run, null as imported, ticks, badge, cleared
    from runs join players on players.id = player
    where game = ? and mode = ? and revision = ? and ranked = 1
    order by place limit ${HIGHSCORE_ROWS}`,
    rules.game,
    rules.mode,
    rules.revision,
  );
  const runs = (await publicNames(sql, best)).map(({ player: _, ...row }) => row);
  if (!isFileMode(rules)) return runs;
  const imports = await sql<Highscore>(
    `select name, score, null as run, id as imported from imports
    order by score desc, number limit ${HIGHSCORE_ROWS}`,
  );
  return [...imports, ...runs].sort((a, b) => b.score - a.score).slice(0, HIGHSCORE_ROWS);
}

/** Equal for rows that read the same. A hash, so that it can outlive a deleted player's name. */
export function rowKey({ name, score }: FileRow): string {
  return hash(`${score}\t${name ?? ""}`);
}

/** How many rows like this one the store can account for: imported, or once written for a run. */
export async function knownCopies(sql: Sql, row: FileRow): Promise<number> {
  const [{ copies }] = await sql<{ copies: number }>(
    `select (select count(*) from imports where score = ? and coalesce(name, '') = ?)
      + coalesce((select copies from written where hash = ?), 0) as copies`,
    row.score,
    row.name ?? "",
    rowKey(row),
  );
  return copies;
}

/** Notes the runs' rows before they go in a file, so that they are never taken for a person's. */
export async function noteWritten(sql: Sql, list: readonly Highscore[]): Promise<void> {
  for (const [key, rows] of Map.groupBy(list.filter(({ run }) => run), rowKey)) {
    await sql(
      `insert into written values (?, ?) on conflict (hash)
      do update set copies = excluded.copies where written.copies < excluded.copies`,
      key,
      rows.length,
    );
  }
}

export async function addImport(sql: Sql, { name, score }: FileRow): Promise<void> {
  await sql(
    "insert into imports values (?, (select coalesce(max(number), 0) + 1 from imports), ?, ?)",
    randomCode(12),
    name,
    score,
  );
}

export async function deleteImport(sql: Sql, id: string): Promise<void> {
  await sql("delete from imports where id = ?", id);
}
