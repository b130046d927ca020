/** The schema, as numbered steps. A released step never changes: add another. */

import { randomCode } from "../codes.ts";
import { HostError } from "../failures.ts";
import type { Database, Sql } from "./database.ts";
import { HOST_SCHEMA } from "./host_rules.ts";
import { ROOM_SCHEMA } from "./room_schema.ts";

/** Part of step 2: fills `bests` from the runs. */
export const FILL_BESTS = `insert into bests
  select player, origin, game, mode, revision, place, at, at from (
    select player, origin, game, mode, revision, place, at,
      min(place) over (partition by player, origin, game, mode, revision order by at desc) as best
    from runs where hidden = 0
  ) as with_later where place = best`;

/** Step 1 is at index 0. docs/storage.md says what each table holds. */
const MIGRATIONS: readonly string[] = [
  `create table state (id text not null, migration integer not null, version bigint not null);
  insert into state values ('', 0, 0);

  create table players (
    id text primary key, name text not null, listed integer not null, hidden integer not null
  ) without rowid;
  create table secrets (hash text primary key, player text not null) without rowid;
  create index secrets_by_player on secrets (player);
  create table transfers (
    player text primary key, hash text not null unique, expires bigint not null, claimant text
  );

  create table runs (
    number integer primary key, id text not null unique, player text not null,
    game text not null, mode text not null, revision integer not null,
    seed bigint not null, origin text not null,
    score integer not null, ticks integer not null, badge text, place text not null,
    at bigint not null, hidden integer not null, ranked integer not null, replay text not null
  );
  create index runs_by_player on runs (player, game, mode, revision, place);
  create index best_runs on runs (game, mode, revision, place) where ranked = 1;

  create table entries (
    player text, board text, place text not null, primary key (player, board)
  ) without rowid;
  create index entries_in_order on entries (board, place);
  create table blocks (
    board text, start text, size integer not null, primary key (board, start)
  ) without rowid;

  create table groups (
    id text primary key, code text not null unique, name text not null, maker text not null,
    since bigint
  );
  create index groups_by_maker on groups (maker);
  create table members (group_id text, player text, primary key (group_id, player)) without rowid;
  create index members_by_player on members (player);

  create table imports (
    id text primary key, number integer not null unique, name text, score bigint not null
  );
  create index best_imports on imports (score desc, number);
  create table written (hash text primary key, copies integer not null) without rowid`,

  `create table changes (slot integer primary key, version bigint not null, topics text not null);
  create table relisting (
    player text primary key, done integer not null, deleting integer not null
  ) without rowid;
  create table deleted_secrets (hash text primary key) without rowid;
  create table recoveries (player text primary key, hash text not null unique, made bigint not null);

  alter table runs add column played bigint;
  drop index runs_by_player;
  create index runs_by_player on runs (player, number);
  create index runs_by_seed on runs (seed, player);
  create table bests (
    player text, origin text, game text, mode text, revision integer, place text,
    at bigint not null, played bigint not null,
    primary key (player, origin, game, mode, revision, place)
  ) without rowid;
  ${FILL_BESTS};

  alter table groups add column closed integer not null default 0;
  alter table groups add column nicknames integer not null default 0;
  alter table members add column joined bigint not null default 0;
  create table removed_members (
    group_id text, player text, primary key (group_id, player)
  ) without rowid;
  create index removals_by_player on removed_members (player);
  create table old_codes (code text primary key, group_id text not null) without rowid;
  create index old_codes_by_group on old_codes (group_id);

  ${HOST_SCHEMA};
  ${ROOM_SCHEMA}`,
];

/** The number of the last step that this version knows. */
export const NEWEST_MIGRATION = MIGRATIONS.length;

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
    for (const step of MIGRATIONS.slice(await migrationOf(database, sql))) {
      for (const statement of step.split(";")) await sql(statement);
    }
    await sql("update state set migration = ?", NEWEST_MIGRATION);
    await sql("update state set id = ? where id = ''", randomCode(16));
  });
  return true;
}
