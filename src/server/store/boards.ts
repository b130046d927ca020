/** Reads a page of a board, public or a group's. */

import type { Board, BoardEntry } from "../../protocol/answers.ts";
import { medalOf, type ModeRevision, revisionsOf } from "../modes.ts";
import type { Stretch } from "./changes.ts";
import { RUN_ACE } from "./course_schema.ts";
import type { Sql, Value } from "./database.ts";
import { boardSize, placeOn, rankOf } from "./entries.ts";
import type { StoredFeats } from "./feats.ts";
import { findGroup, nameIn, publicNames, type StoredGroup } from "./groups.ts";
import { numberAt } from "./places.ts";
import { boardName, type Scope, scopeStart } from "./scopes.ts";

export interface PageRequest {
  /** A group's code. */
  readonly group?: string;
  /** Counts a group's runs from before its contest began too. */
  readonly older?: boolean;
  /** The player to centre the page on. */
  readonly around?: string;
  /** The place after which the page starts. It wins over `around`. */
  readonly cursor?: string;
  readonly limit: number;
}

/** Places in order, best first. */
interface Standings {
  placeOf(player: string): Promise<string | undefined>;
  rankOf(place: string): Promise<number>;
  /** The nearest places on one side of this one, nearest first. */
  beside(place: string, side: "<" | ">", count: number): Promise<string[]>;
}

/** A public board, read from its entries as far as it is asked about. */
export function publicStandings(sql: Sql, board: string): Standings {
  return {
    placeOf: (player) => placeOn(sql, board, player),
    rankOf: (place) => rankOf(sql, board, place),
    async beside(place, side, count): Promise<string[]> {
      const rows = await sql<{ place: string }>(
        `select place from entries where board = ? and place ${side} ?
        order by place ${side === "<" ? "desc" : "asc"} limit ?`,
        board,
        place,
        count,
      );
      return rows.map((row) => row.place);
    },
  };
}

/** A query for one member's best place in the scope, among runs played since that moment. */
function memberBest(scope: Scope, since: number): { text: string; values: Value[] } {
  const theirs = "player = members.player and game = ? and mode = ? and revision = ?";
  if ("seed" in scope) {
    return {
      text: `select min(place) from runs
        where ${theirs} and seed = ? and coalesce(played, at) >= ? and runs.hidden = 0`,
      values: [scope.seed, since],
    };
  }
  return {
    text: `select place from bests where ${theirs} and origin = ? and played >= ? and at >= ?
      order by place limit 1`,
    values: ["daily" in scope ? scope.daily : "fresh", since, scopeStart(scope)],
  };
}

/** A group is small, so its board is worked out from its members' bests when it is asked for. */
export async function groupStandings(
  sql: Sql,
  { game, mode, revision }: ModeRevision,
  scope: Scope,
  group: Pick<StoredGroup, "id" | "since">,
): Promise<Standings & { readonly size: number }> {
  const best = memberBest(scope, group.since ?? 0);
  const members = await sql<{ player: string; place: string | null }>(
    `select player, (${best.text}) as place
    from members join players on players.id = player where group_id = ? and players.hidden = 0`,
    ...[game, mode, revision, ...best.values, group.id],
  );
  const places = members.flatMap(({ place }) => place ?? []).sort();
  return {
    size: places.length,
    placeOf: (id) =>
      Promise.resolve(members.find(({ player }) => player === id)?.place ?? undefined),
    rankOf: (place) => Promise.resolve(places.indexOf(place) + 1),
    beside(place, side, count): Promise<string[]> {
      const found = side === "<"
        ? places.filter((other) => other < place).reverse()
        : places.filter((other) => other > place);
      return Promise.resolve(found.slice(0, count));
    },
  };
}

/** A page's places, and one more if the board goes on. */
async function pagePlaces(standings: Standings, page: PageRequest): Promise<string[]> {
  const { around, cursor, limit } = page;
  if (cursor || around === undefined) return await standings.beside(cursor ?? "", ">", limit + 1);
  const own = await standings.placeOf(around);
  if (!own) return [];
  const below = await standings.beside(own, ">", limit);
  // Near the foot of the board, more from above fill the page.
  const room = Math.max(Math.floor(limit / 2), limit - 1 - below.length);
  const above = await standings.beside(own, "<", room);
  return [...above.reverse(), own, ...below];
}

/** The entries in these places, which follow one another from that rank on. */
export async function describeEntries(
  sql: Sql,
  places: string[],
  firstRank: number,
): Promise<BoardEntry[]> {
  if (places.length === 0) return [];
  const runs = await sql<
    Omit<BoardEntry, "rank" | "badge" | "medal"> & StoredFeats & ModeRevision & {
      ace: number | null;
    }
  >(
    `select player, name, score, ticks, runs.id as run, badge, cleared, game, mode, revision,
      ${RUN_ACE}
    from runs join players on players.id = player
    where number in (${places.map(() => "?")}) order by place`,
    ...places.map(numberAt),
  );
  return runs.map(({ badge, cleared, game, mode, revision, ace, ...run }, index) => ({
    rank: firstRank + index,
    ...run,
    ...(badge && { badge }),
    medal: medalOf({ game, mode, revision }, { ...run, badge, cleared }, ace),
  }));
}

/**
 * Each player's best, in order, and the stretch of the board outside which no move alters them.
 * Throws a 404 for an unknown group.
 */
export async function readBoard(
  sql: Sql,
  rules: ModeRevision,
  scope: Scope,
  page: PageRequest,
): Promise<{ entries: BoardEntry[]; next: Board["next"]; stretch: Stretch }> {
  const group = page.group === undefined ? undefined : await findGroup(sql, page.group);
  const standings = group
    ? await groupStandings(sql, rules, scope, page.older ? { ...group, since: null } : group)
    : publicStandings(sql, boardName(rules, scope));
  const found = await pagePlaces(standings, page);
  const places = found.slice(0, page.limit);
  const firstRank = places.length > 0 ? await standings.rankOf(places[0]) : 0;
  const entries = await describeEntries(sql, places, firstRank);
  return {
    entries: group
      ? entries.map((entry) => ({ ...entry, name: nameIn(group, entry) }))
      : await publicNames(sql, entries),
    next: found.length > page.limit ? places[page.limit - 1] : null,
    stretch: { first: found[0], last: found[page.limit] },
  };
}

/** The revision on which most players took a day's challenge. Between equals, the newer. */
export async function mostPlayedRevision(
  sql: Sql,
  newest: ModeRevision,
  daily: string,
): Promise<ModeRevision> {
  let most = { rules: newest, players: 0 };
  for (const rules of revisionsOf(newest)) {
    const players = await boardSize(sql, boardName(rules, { daily }));
    if (players > most.players) most = { rules, players };
  }
  return most.rules;
}
