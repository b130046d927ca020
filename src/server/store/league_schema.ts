/**
 * The tables of leagues, ended contests and streaks, and the indexes that news is read by. A row is:
 *
 * - `leagues`, `league_weeks`, `league_points`: a group's first open week; a closed week; a member's
 *   points in it.
 * - `contests`, `contest_runs`: an ended contest; a run on its final tables.
 * - `tried_days`: a day whose challenge a player tried, which no run shows.
 */

import type { SchemaPart } from "./schema_part.ts";

const OF_MEMBER = { group: "group_id", player: "player", standing: true } as const;

/** A week goes by its Monday. A league's weeks before `open_from` are closed. */
export const LEAGUE_SCHEMA: SchemaPart = {
  migrations: {
    3: `create table leagues (group_id text primary key, open_from text not null) without rowid;
    create table league_weeks (group_id text, week text, primary key (group_id, week)) without rowid;
    create table league_points (
      group_id text, week text, player text, points integer not null,
      primary key (group_id, week, player)
    ) without rowid;
    create index league_leaders on league_points (group_id, week, points);
    create index league_points_by_player on league_points (player);

    create table contests (
      group_id text, began bigint, ended bigint not null, primary key (group_id, began)
    ) without rowid;
    create table contest_runs (
      group_id text, began bigint, run text, player text not null,
      primary key (group_id, began, run)
    ) without rowid;
    create index contest_runs_by_player on contest_runs (player);

    create table tried_days (player text, day text, primary key (player, day)) without rowid;
    create index recent_bests on bests (player, at);
    create index recent_clears on bests (origin, at) where mode = 'course'`,
  },
  tables: {
    leagues: { key: ["group_id"], group: "group_id", standing: true },
    league_weeks: { key: ["group_id", "week"], group: "group_id", standing: true },
    league_points: {
      ...OF_MEMBER,
      key: ["group_id", "week", "player"],
      exported: ["week", "points"],
    },
    contests: { key: ["group_id", "began"], group: "group_id", standing: true },
    contest_runs: { ...OF_MEMBER, key: ["group_id", "began", "run"] },
    tried_days: { key: ["player", "day"], player: "player", exported: ["day"], standing: true },
  },
};
