/**
 * The tables of players, runs, boards and groups. A row is:
 *
 * - `state`, `changes`: the store's id, migration and version; what a recent commit changed.
 * - `players`: a public id, a name, and whether they are listed or hidden.
 * - `secrets`, `deleted_secrets`: the hash of a device's secret; that of a deleted player's.
 * - `transfers`, `recoveries`: the hash of a player's latest code of that kind.
 * - `runs`: a replay, deflated if long, and its result. Its id hashes the rules, seed and inputs.
 * - `entries`, `blocks`: a player's best on a public board; the size of a stretch of that board.
 * - `bests`: a run that is better than all its player's later ones. After 5, 9, 3 and 7: 9 and 7.
 * - `relisting`: how far the boards have followed a change to a player.
 * - `groups`, `members`, `removed_members`, `old_codes`: a group; a player in it or kept out; a link
 *   that it once had.
 * - `imports`, `written`: a row that a person put in highscores.txt; the hash of one that the server
 *   wrote.
 */

import type { SchemaPart } from "./schema_part.ts";

/** Part of migration 2: fills `bests` from the runs. */
export const FILL_BESTS = `insert into bests
  select player, origin, game, mode, revision, place, at, at from (
    select player, origin, game, mode, revision, place, at,
      min(place) over (partition by player, origin, game, mode, revision order by at desc) as best
    from runs where hidden = 0
  ) as with_later where place = best`;

export const SCORE_SCHEMA: SchemaPart = {
  migrations: {
    1: `create table state (id text not null, migration integer not null, version bigint not null);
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

    2: `create table changes (slot integer primary key, version bigint not null, topics text not null);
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
    create index old_codes_by_group on old_codes (group_id)`,

    3: `alter table runs add column cleared integer;
    create index furthest_runs on runs (player, game, mode, revision, cleared)
      where cleared is not null;
    create index badged_runs on runs (player, game, mode, revision, ticks) where badge is not null`,
  },
  // A deleted player's own row, runs and places go in slices: see relisting.ts.
  tables: {
    players: { key: ["id"] },
    runs: { key: ["number"] },
    entries: { key: ["player", "board"] },
    blocks: { key: ["board", "start"] },
    bests: { key: ["player", "origin", "game", "mode", "revision", "place"] },
    relisting: { key: ["player"] },
    secrets: { key: ["hash"], player: "player", standing: true },
    transfers: { key: ["player"], player: "player", standing: true },
    recoveries: { key: ["player"], player: "player", standing: true },
    groups: { key: ["id"], group: "id", standing: true },
    members: { key: ["group_id", "player"], group: "group_id", player: "player", standing: true },
    removed_members: {
      key: ["group_id", "player"],
      group: "group_id",
      player: "player",
      standing: true,
    },
    old_codes: { key: ["code"], group: "group_id", standing: true },
    imports: { key: ["id"] },
    // Copies of highscores.txt outlive a restore, and so must the memory of them.
    written: { key: ["hash"], lasting: true },
    deleted_secrets: { key: ["hash"] },
  },
};
