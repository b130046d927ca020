/** Reads a page of a board, public or a group's. */

import type { Board, BoardEntry } from "../../protocol/answers.ts";
import type { Contest } from "../modes.ts";
import type { Sql, Value } from "./database.ts";
import { placeOn, rankOf } from "./entries.ts";
import { findGroup } from "./groups.ts";
import { numberAt } from "./places.ts";
import { boardName, periodStart, type Scope } from "./scopes.ts";

export interface PageRequest {
  /** A group's code. */
  readonly group?: string;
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

function publicStandings(sql: Sql, board: string): Standings {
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

/** A group is small, so its board is worked out from its members' runs when it is asked for. */
async function groupStandings(
  sql: Sql,
  { game, mode, revision }: Contest,
  scope: Scope,
  code: string,
): Promise<Standings> {
  const group = await findGroup(sql, code);
  const [column, value]: [string, Value] = "seed" in scope
    ? ["seed", scope.seed]
    : ["origin", "daily" in scope ? scope.daily : "fresh"];
  const since = "period" in scope ? periodStart(scope.period, scope.at) : 0;
  const members = await sql<{ player: string; place: string | null }>(
    `select player, (
      select place from runs
      where runs.player = members.player and game = ? and mode = ? and revision = ?
        and ${column} = ? and at >= ? and runs.hidden = 0
      order by place limit 1
    ) as place
    from members join players on players.id = player where group_id = ? and players.hidden = 0`,
    game,
    mode,
    revision,
    value,
    Math.max(since, group.since ?? 0),
    group.id,
  );
  const places = members.flatMap(({ place }) => place ?? []).sort();
  return {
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

type Row = Omit<BoardEntry, "rank" | "badge"> & { badge: string | null };

async function describe(sql: Sql, places: string[], firstRank: number): Promise<BoardEntry[]> {
  const rows = await sql<Row>(
    `select player, name, score, ticks, runs.id as run, badge
    from runs join players on players.id = player
    where number in (${places.map(() => "?")}) order by place`,
    ...places.map(numberAt),
  );
  return rows.map(({ badge, ...row }, index) => ({
    rank: firstRank + index,
    ...row,
    ...(badge && { badge }),
  }));
}

/** Each player's best, in order. Throws a 404 for an unknown group. */
export async function readBoard(
  sql: Sql,
  contest: Contest,
  scope: Scope,
  page: PageRequest,
): Promise<Board> {
  const standings = page.group === undefined
    ? publicStandings(sql, boardName(contest, scope))
    : await groupStandings(sql, contest, scope, page.group);
  const found = await pagePlaces(standings, page);
  const places = found.slice(0, page.limit);
  return {
    revision: contest.revision,
    entries: places.length > 0
      ? await describe(sql, places, await standings.rankOf(places[0]))
      : [],
    next: found.length > page.limit ? places[page.limit - 1] : null,
  };
}
