/**
 * Makes an older SQLite file shrink when rows are deleted. `VACUUM` would do that, but Deno allows
 * it only to a process with every permission, so the rows are copied into a new file.
 */

import { realpathSync, renameSync, rmSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { reasonOf } from "../failures.ts";
import { log } from "../process/log.ts";
import { connect, makePrivateFile } from "./sqlite_connection.ts";

function copyEverything(from: DatabaseSync, path: string): void {
  makePrivateFile(path);
  using to = new DatabaseSync(path);
  to.exec("pragma auto_vacuum = full; pragma synchronous = full; begin");
  const objects = from.prepare("select type, name, sql from sqlite_schema where sql is not null");
  for (const { type, name, sql } of objects.all()) {
    to.exec(String(sql));
    if (type !== "table") continue;
    const rows = from.prepare(`select * from ${name}`);
    const insert = to.prepare(`insert into ${name} values (${rows.columns().map(() => "?")})`);
    for (const row of rows.iterate()) insert.run(...Object.values(row));
  }
  to.exec("commit");
}

/** Rewrites the file if need be, all or nothing. A failure is logged, and tried again next time. */
export function makeShrinkable(path: string): void {
  const drafts = [`${path}.draft`, `${path}.draft-journal`];
  const removeDrafts = (): void => drafts.forEach((draft) => rmSync(draft, { force: true }));
  {
    using look = connect(path, true);
    if (look.prepare("pragma auto_vacuum").get()?.auto_vacuum !== 0) return;
  }
  try {
    using old = new DatabaseSync(path);
    // This fails while another process has the file open, and keeps others out until the end.
    old.exec("pragma journal_mode = delete; begin exclusive");
    removeDrafts();
    try {
      copyEverything(old, drafts[0]);
      // Windows cannot replace a file that is open.
      if (Deno.build.os === "windows") old.close();
      renameSync(drafts[0], realpathSync(path));
    } finally {
      removeDrafts();
    }
  } catch (error) {
    log(`${path} cannot be rewritten, so it does not shrink yet: ${reasonOf(error)}`);
  }
}
