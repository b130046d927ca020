/**
 * What a commit changed, as topics. The cache and highscores.txt listen for those that concern them.
 * The last commits' topics are also kept in the store, so that other processes hear of them.
 */

import type { ModeRevision } from "../modes.ts";
import type { Sql } from "./database.ts";

/** Names one thing that an answer can show. */
export type Topic = string;

/** Stands for every topic. A write that does not say what it changed announces this. */
export const EVERYTHING: Topic = "everything";

/** For a write that alters no public answer. */
export const NO_CHANGES = (): Topic[] => [];

export const topics = {
  /** The entries of a public board. */
  board: (name: string): Topic => name,
  /** The same board among a group's members. */
  groupBoard: (group: string, name: string): Topic => `group ${group} ${name}`,
  /** A group's settings, and who is in it. */
  group: (id: string): Topic => `group ${id}`,
  /** What a group's members last played. */
  playing: (group: string): Topic => `group ${group} playing`,
  /** A player's name. */
  player: (id: string): Topic => `player ${id}`,
  /** A course's maker and ace. */
  course: (id: string): Topic => `course ${id}`,
  /** Any player's name. */
  names: "names" as Topic,
  /** Who is in any group, and whether it shows nicknames. */
  groups: "groups" as Topic,
  /** A mode's ten best runs. */
  highscores: ({ game, mode, revision }: ModeRevision): Topic =>
    `highscores ${game}/${mode}/${revision}`,
  /** The rows that people have put in highscores.txt. */
  imports: "imports" as Topic,
};

/** The places of a board from `first` to `last`. Without one of them it runs to that end. */
export interface Stretch {
  readonly first?: string;
  readonly last?: string;
}

/** Places are digits, so this sorts after them all. */
const FOOT = "foot";

/** Narrows a board's topic to a stretch of it. */
export function within(board: Topic, { first = "", last = FOOT }: Stretch): Topic {
  return `${board}|${first}|${last}`;
}

/** A topic taken apart. One that was not narrowed covers all of its subject. */
export type TopicParts = readonly [subject: Topic, first: string, last: string];

export function partsOf(topic: Topic): TopicParts {
  const [subject, first = "", last = FOOT] = topic.split("|");
  return [subject, first, last];
}

/** Whether a change can alter an answer that shows these. */
export function alters([subject, first, last]: TopicParts, shown: readonly TopicParts[]): boolean {
  return subject === EVERYTHING ||
    shown.some((part) => part[0] === subject && part[1] <= last && part[2] >= first);
}

/** A process that has missed more commits than this hears that everything has changed. */
const LOGGED_COMMITS = 256;

/** Keeps a commit's topics, in place of the oldest. */
export async function logChanges(sql: Sql, version: number, changed: Topic[]): Promise<void> {
  await sql(
    `insert into changes values (?, ?, ?)
    on conflict (slot) do update set version = excluded.version, topics = excluded.topics`,
    version % LOGGED_COMMITS,
    version,
    JSON.stringify(changed.includes(EVERYTHING) ? [EVERYTHING] : changed),
  );
}

/** The store's version, and what has changed since an earlier one. */
export async function changesSince(
  sql: Sql,
  earlier: number,
): Promise<{ version: number; changed: Topic[] }> {
  const [{ version }] = await sql<{ version: number }>("select version from state");
  if (version === earlier) return { version, changed: [] };
  const log = await sql<{ topics: string }>(
    "select topics from changes where version > ?",
    earlier,
  );
  if (log.length !== version - earlier) return { version, changed: [EVERYTHING] };
  return { version, changed: log.flatMap(({ topics }) => JSON.parse(topics)) };
}
