/** Works out what a person changed in highscores.txt, and makes the store follow. */

import type { ModeRevision } from "../modes.ts";
import type { Sql } from "../store/database.ts";
import {
  addImport,
  deleteImport,
  type FileRow,
  type Highscore,
  knownCopies,
  readHighscoreList,
  rowKey,
} from "../store/highscores.ts";

function quote({ name, score }: FileRow): string {
  return `${JSON.stringify(name ?? "")} ${score}`;
}

/**
 * Whether the file is the written one with changes, rather than another that was copied over it: it
 * has nothing new, or half the old rows, or the same names.
 */
function isEdit(written: readonly FileRow[], found: readonly FileRow[]): boolean {
  const keys = new Set(written.map(rowKey));
  const kept = found.filter((row) => keys.has(rowKey(row))).length;
  const names = (rows: readonly FileRow[]): string =>
    rows.map(({ name }) => name).sort().join("\n");
  const samePeople = found.every(({ name }) => name) && names(found) === names(written);
  return kept === found.length || 2 * kept >= written.length || samePeople;
}

async function takeRemovals(
  sql: Sql,
  rules: ModeRevision,
  written: readonly Highscore[],
  found: readonly FileRow[],
  keepCopy: () => void,
): Promise<string[]> {
  const left = Map.groupBy(found, rowKey);
  const listed = new Set((await readHighscoreList(sql, rules)).map((r) => r.run ?? r.imported));
  const notes: string[] = [];
  // From the last, so that of two equal rows it is the imported one that goes.
  for (const row of written.toReversed()) {
    // After a crash the file may be newer than its note, and lack a row that was only pushed out.
    if (left.get(rowKey(row))?.pop() || !listed.has(row.run ?? row.imported)) continue;
    if (row.imported) {
      keepCopy();
      await deleteImport(sql, row.imported);
      notes.push(`removed the row ${quote(row)}. It is still in highscores.before-*.txt`);
    } else if (row.score > 0) {
      // An editor that was open while a run arrived drops it unseen, so a run takes a command.
      notes.push(
        `the row ${quote(row)} stays. To remove it: deno task swerve hide runs --id ${row.run}`,
      );
    }
  }
  return notes;
}

async function takeAdditions(
  sql: Sql,
  written: readonly FileRow[],
  found: readonly FileRow[],
  keepCopy: () => void,
): Promise<string[]> {
  const before = Map.groupBy(written, rowKey);
  const notes: string[] = [];
  let added = 0;
  for (const [key, rows] of Map.groupBy(found, rowKey)) {
    const shown = before.get(key)?.length ?? 0;
    const known = Math.max(shown, await knownCopies(sql, rows[0]));
    if (rows.length > shown && known > shown) {
      notes.push(`the row ${quote(rows[0])} has been here before, and is not imported again.`);
    }
    for (const row of rows.slice(known)) {
      if (added++ === 0) keepCopy();
      await addImport(sql, row);
    }
  }
  return added > 0 ? [...notes, `imported ${added} ${added === 1 ? "row" : "rows"}.`] : notes;
}

/**
 * Compares the rows in the file with those last written there, and gives lines for the log. To take
 * the same edit twice, as after a crash, changes nothing more. `keep` is called to save the
 * `original` file before a row is imported, and the rows as they were `before` one is deleted: what
 * looks like an edit may be another file.
 */
export async function takeEdits(
  sql: Sql,
  rules: ModeRevision,
  written: readonly Highscore[],
  found: readonly FileRow[],
  keep: (copy: "original" | "before") => void,
): Promise<string[]> {
  const removals = isEdit(written, found)
    ? await takeRemovals(sql, rules, written, found, () => keep("before"))
    : [];
  return [...removals, ...await takeAdditions(sql, written, found, () => keep("original"))];
}
