/** The tables of courses. A course outlives its maker, since others' runs stand on it. */

import type { SchemaPart } from "./schema_part.ts";

/** For a query of `runs`: the ace's time on a run's course, if it is on one that has an ace. */
export const RUN_ACE =
  "(select ace from courses where mode = 'course' and seed = runs.seed) as ace";

/** The bits of a course's `hidden`, so that neither the host nor the maker undoes the other's act. */
export const HIDDEN_BY = { host: 1, maker: 2 } as const;

/** While `ace` is set nobody can become the course's maker. Only taking it down unsets it. */
export const COURSE_SCHEMA: SchemaPart = {
  migrations: {
    3: `create table courses (
      id text primary key, seed bigint not null unique, game text not null, code text not null,
      ace integer, hidden integer not null, at bigint not null
    );
    create index courses_by_age on courses (at, id);
    create table made_courses (
      course text primary key, player text not null, run text not null
    ) without rowid;
    create index courses_by_maker on made_courses (player);
    create table group_courses (
      group_id text, course text, added_by text not null, added bigint not null,
      primary key (group_id, course)
    ) without rowid;
    create index groups_by_course on group_courses (course);
    create table course_rules (group_id text primary key, maker_only integer not null) without rowid`,
  },
  tables: {
    courses: { key: ["id"], standing: true },
    made_courses: {
      key: ["course"],
      player: "player",
      exported: ["course", "run"],
      standing: true,
    },
    group_courses: { key: ["group_id", "course"], group: "group_id", standing: true },
    course_rules: { key: ["group_id"], group: "group_id", standing: true },
  },
};
