/**
 * Finds players, runs, groups and courses for the host. SQLite cannot compare names without their case and
 * accents, so rows are read a page at a time, with rests between, and compared here.
 */

import { formatScore, fullTitle } from "../../engine/about.ts";
import { findMode } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import * as addresses from "../../pages/addresses.ts";
import type { Matches, Search, SearchMatch } from "../../protocol/host.ts";
import { Refusal } from "../failures.ts";
import { HIDDEN_BY } from "./course_schema.ts";
import type { Sql } from "./database.ts";
import { tourCourse } from "./house_courses.ts";
import { paced } from "./slices.ts";
import type { Store } from "./store.ts";

const PAGE_ROWS = 400;
const NEWEST = Number.MAX_SAFE_INTEGER;
const LAST_NUMBER = 2 ** 31 - 1;

/** Each query is given the last row of the page before. */
async function* inPages<Row>(
  store: Store,
  query: (sql: Sql, last?: Row) => Promise<Row[]>,
): AsyncGenerator<Row> {
  let last: Row | undefined;
  do {
    const page = await paced(() => store.read((sql) => query(sql, last)));
    yield* page;
    last = page[PAGE_ROWS - 1];
  } while (last);
}

/** A name without what a player might vary to dodge a search: case, accents, spaces and marks. */
function folded(text: string): string {
  return text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{Z}\p{Cf}]/gu, "");
}

/** The text itself, or the end of a link. */
export function idIn(text: string): string {
  return text.trim().replace(/[?#].*/, "").split("/").at(-1)!;
}

function hasText({ text = "" }: Search, ids: string[], ...names: (string | null)[]): boolean {
  return ids.includes(idIn(text)) ||
    names.some((name) => folded(name ?? "").includes(folded(text)));
}

interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly at: number;
  readonly hidden: number;
  readonly typed: string | null;
  readonly fixed: string | null;
  readonly groups: number;
}

async function* findPlayers(store: Store, search: Search): AsyncGenerator<SearchMatch> {
  const rows = inPages<PlayerRow>(store, (sql, last) =>
    sql(
      `select id, players.name, at, hidden, typed_names.name as typed, fixed_names.player as fixed,
        (select count(*) from groups where maker = players.id) as "groups"
      from arrivals join players on id = arrivals.player
        left join typed_names on typed_names.player = id
        left join fixed_names on fixed_names.player = id
      where (at, arrivals.player) < (?, ?) and at >= ?
      order by at desc, arrivals.player desc limit ${PAGE_ROWS}`,
      ...[last?.at ?? search.to ?? NEWEST, last?.id ?? "", search.from ?? 0],
    ));
  // Boards tell namesakes apart by the start of an id, as in `Sam #7k2q`.
  const mark = /#([a-z\d]{4,})\s*$/.exec(search.text?.toLowerCase() ?? "")?.[1];
  for await (const { hidden, fixed, ...player } of rows) {
    if (search.hidden && !hidden) continue;
    const named = hasText(search, [player.id], player.name, player.typed);
    if (!named && !(mark && player.id.startsWith(mark))) continue;
    yield { ...player, hidden: hidden === 1, locked: fixed !== null };
  }
}

export interface RunRow {
  readonly number: number;
  readonly id: string;
  readonly player: string;
  readonly name: string;
  readonly at: number;
  readonly game: string;
  readonly mode: string;
  readonly score: number;
  readonly hidden: number;
  readonly playerHidden: number;
}

/** Runs from a moment on, newest first: all, or those with one value in a column. */
export async function* runsSince(
  store: Store,
  from: number,
  only?: { readonly column: "player" | "runs.id"; readonly value: string },
): AsyncGenerator<RunRow> {
  const rows = inPages<RunRow>(store, (sql, last) =>
    sql(
      `select number, runs.id, player, name, at, game, mode, score, runs.hidden,
        players.hidden as "playerHidden"
      from runs join players on players.id = player
      where number < ? ${only ? `and ${only.column} = ?` : ""}
      order by number desc limit ${PAGE_ROWS}`,
      last?.number ?? LAST_NUMBER,
      ...only ? [only.value] : [],
    ));
  for await (const run of rows) {
    if (run.at < from) return;
    yield run;
  }
}

async function* runsWithText(store: Store, { text, from = 0 }: Search): AsyncGenerator<RunRow> {
  if (!text) return yield* runsSince(store, from);
  yield* runsSince(store, from, { column: "runs.id", value: idIn(text) });
  for await (const { id } of findPlayers(store, { kind: "players", text })) {
    yield* runsSince(store, from, { column: "player", value: id });
  }
}

async function* findRuns(store: Store, search: Search): AsyncGenerator<SearchMatch> {
  for await (const run of runsWithText(store, search)) {
    const { id, name, at, hidden, score, player } = run;
    if (at >= (search.to ?? NEWEST) || (search.hidden && !hidden)) continue;
    const found = findMode(games, run);
    const result = found &&
      { score: formatScore(found.mode.ranking, score), title: fullTitle(found.game, found.mode) };
    const playerHidden = run.playerHidden === 1;
    yield {
      id,
      name,
      at,
      hidden: hidden === 1,
      player,
      playerHidden,
      result,
      path: addresses.run(id),
    };
  }
}

async function* findGroups(store: Store, search: Search): AsyncGenerator<SearchMatch> {
  if (search.from !== undefined || search.to !== undefined || search.hidden) {
    throw new Refusal(400, "A group is found by its name or its link alone.");
  }
  const rows = inPages<{ id: string; code: string; name: string; size: number }>(
    store,
    (sql, last) =>
      sql(
        `select id, code, name, (select count(*) from members where group_id = id) as size
        from groups where id > ? order by id limit ${PAGE_ROWS}`,
        last?.id ?? "",
      ),
  );
  for await (const { id, code, name, size } of rows) {
    if (!hasText(search, [id, code], name)) continue;
    yield { id, name, members: size, path: addresses.group(code) };
  }
}

interface CourseRow {
  readonly id: string;
  readonly game: string;
  readonly at: number;
  readonly hidden: number;
  readonly name: string | null;
}

/** By their maker's name. The Tour's courses are left out, since every phone has them anyway. */
async function* findCourses(store: Store, search: Search): AsyncGenerator<SearchMatch> {
  const rows = inPages<CourseRow>(store, (sql, last) =>
    sql(
      `select courses.id, game, at, courses.hidden, name
      from courses left join made_courses on course = courses.id
        left join players on players.id = player
      where (at, courses.id) < (?, ?) and at >= ? and courses.hidden <> ${HIDDEN_BY.maker}
      order by at desc, courses.id desc limit ${PAGE_ROWS}`,
      ...[last?.at ?? search.to ?? NEWEST, last?.id ?? "", search.from ?? 0],
    ));
  for await (const { id, game, at, hidden, name } of rows) {
    if (tourCourse(id) || (search.hidden && !hidden) || !hasText(search, [id], name)) continue;
    const title = findMode(games, { game })?.game.title;
    yield {
      id,
      name: name ?? "",
      at,
      hidden: hidden > 0,
      game: title,
      path: addresses.course(id),
    };
  }
}

/** Whether the search leaves anything out. Blanks and lone accents, found in every name, do not. */
export function narrows({ text = "", from, to, hidden }: Search): boolean {
  return folded(text) !== "" || from !== undefined || to !== undefined || hidden === true;
}

/** All that the search finds. Players and runs come newest first. */
export function findAll(store: Store, search: Search): AsyncGenerator<SearchMatch> {
  const finders = {
    players: findPlayers,
    runs: findRuns,
    groups: findGroups,
    courses: findCourses,
  };
  return finders[search.kind](store, search);
}

/** The first that the search finds, and how many it finds in all. */
export async function findFirst(store: Store, search: Search, limit: number): Promise<Matches> {
  const now = Date.now();
  const rows: SearchMatch[] = [];
  let total = 0;
  for await (const match of findAll(store, search)) {
    if (++total <= limit) rows.push(match);
    else if (!narrows(search)) return { rows, total: null, now };
  }
  return { rows, total, now };
}
