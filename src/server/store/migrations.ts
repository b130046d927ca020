/** Brings a database up to the schema, by numbered steps. */

import { randomCode } from "../codes.ts";
import { HostError } from "../failures.ts";
import type { Database, Sql } from "./database.ts";
import { SCHEMA } from "./schema.ts";

/** The number of the last step that this version knows. */
const NEWEST_MIGRATION = Math.max(
  ...SCHEMA.flatMap(({ migrations }) => Object.keys(migrations).map(Number)),
);

/** Throws a `HostError` for a store that a later version has changed. */
export function refuseNewer(database: Database, migration: number): void {
  if (migration <= NEWEST_MIGRATION) return;
  throw new HostError(
    `${database.name} is from a newer version of Swerve (migration ${migration}; this one knows ` +
      `${NEWEST_MIGRATION}). It is left as it is: run the newer version.`,
  );
}

/** The last step that the database has had: 0 if it is empty. Throws unless it can be used. */
export async function migrationOf(database: Database, sql: Sql): Promise<number> {
  const tables = await database.tables(sql);
  if (!tables.includes("state")) return 0;
  const [{ migration }] = await sql<{ migration: number }>("select migration from state");
  refuseNewer(database, migration);
  return migration;
}

/** Takes the missing steps, all or none. Gives whether there were any. */
export async function migrate(database: Database): Promise<boolean> {
  if (await database.read((sql) => migrationOf(database, sql)) === NEWEST_MIGRATION) return false;
  await database.write(async (sql) => {
    // Another server may have taken them since.
    for (let step = await migrationOf(database, sql) + 1; step <= NEWEST_MIGRATION; step++) {
      const statements = SCHEMA.flatMap(({ migrations }) => migrations[step]?.split(";") ?? []);
      for (const statement of statements) await sql(statement);
    }
    await sql("update state set migration = ?", NEWEST_MIGRATION);
    await sql("update state set id = ? where id = ''", randomCode(16));
  });
  return true;
}
