/** Works out what a person changed in highscores.txt, and makes the store follow. */

import type { Contest } from "../modes.ts";
import type { Sql } from "../store/database.ts";
import {
  addImport,
  deleteImport,
  type Highscore,
  knownCopies,
  readHighscoreList,
  type Row,
  rowKey,
} from "../store/highscores.ts";

function quote({ name, score }: Row): string {
  return `${JSON.stringify(name ?? "")} ${score}`;
}

/**
 * Compares the rows in the file with those last written there, and gives lines for the log. To take
 * the same edit twice, as after a crash, changes nothing more.
 */
export async function takeEdits(
  sql: Sql,
  contest: Contest,
  written: readonly Highscore[],
  found: readonly Row[],
): Promise<string[]> {
  const before = Map.groupBy(written.filter(({ score }) => score > 0), rowKey);
  const after = Map.groupBy(found, rowKey);
  const listed = new Set((await readHighscoreList(sql, contest)).map((r) => r.run ?? r.imported));
  const notes: string[] = [];

  for (const [key, rows] of before) {
    const missing = rows.slice(0, Math.max(0, rows.length - (after.get(key)?.length ?? 0)));
    // A row that has left the ten since may be missing only because the file is newer than its note.
    for (const row of missing.filter(({ run, imported }) => listed.has(run ?? imported))) {
      if (row.imported) await deleteImport(sql, row.imported);
      // An editor that was open while a run arrived drops it unseen, so a run takes a command.
      notes.push(
        row.imported
          ? `removed the row ${quote(row)}.`
          : `the row ${
            quote(row)
          } stays, since it is run ${row.run}. \`deno task swerve\` can hide it.`,
      );
    }
  }

  let added = 0;
  for (const [key, rows] of after) {
    const accounted = Math.max(before.get(key)?.length ?? 0, await knownCopies(sql, rows[0]));
    for (const row of rows.slice(accounted)) await addImport(sql, row);
    added += Math.max(0, rows.length - accounted);
  }
  if (added > 0) notes.push(`imported ${added} ${added === 1 ? "row" : "rows"}.`);
  return notes;
}
