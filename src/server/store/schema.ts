/** The whole schema, as the parts that features bring. */

import { COURSE_SCHEMA } from "./course_schema.ts";
import type { Sql } from "./database.ts";
import { DEVICE_SCHEMA } from "./devices.ts";
import { HOST_SCHEMA } from "./host_rules.ts";
import { LEAGUE_SCHEMA } from "./league_schema.ts";
import { ROOM_SCHEMA } from "./room_schema.ts";
import type { SchemaPart, Table } from "./schema_part.ts";
import { SCORE_SCHEMA } from "./score_schema.ts";

/** Within one migration, the parts take their turns in this order. */
export const SCHEMA: readonly SchemaPart[] = [
  SCORE_SCHEMA,
  HOST_SCHEMA,
  ROOM_SCHEMA,
  DEVICE_SCHEMA,
  COURSE_SCHEMA,
  LEAGUE_SCHEMA,
];

/** Each table that a backup holds, by name. */
export const TABLES: Readonly<Record<string, Table>> = Object.fromEntries(
  SCHEMA.flatMap(({ tables }) => Object.entries(tables)),
);

/** Deletes a player's or a group's rows from every table that says it has some. */
export async function deleteRowsOf(sql: Sql, owner: "player" | "group", id: string): Promise<void> {
  for (const [name, table] of Object.entries(TABLES)) {
    if (table[owner]) await sql(`delete from ${name} where ${table[owner]} = ?`, id);
  }
}

/** The player's rows in the tables that an export lists, by table. */
export async function exportedRows(sql: Sql, id: string): Promise<Record<string, unknown[]>> {
  const rows: Record<string, unknown[]> = {};
  for (const [name, { key, player, exported }] of Object.entries(TABLES)) {
    if (!exported) continue;
    rows[name] = await sql(
      `select ${exported} from ${name} where ${player} = ? order by ${key}`,
      id,
    );
  }
  return rows;
}
