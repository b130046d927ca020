/** The recent runs that are news to a player: their groups', their racers', and their courses'. */

import { COURSE_MODE } from "../../engine/modes.ts";
import { dayOf } from "../../protocol/periods.ts";
import type { ModeRevision } from "../modes.ts";
import type { Sql } from "./database.ts";
import type { StoredGroup } from "./groups.ts";
import { numberIn } from "./places.ts";
import { boardName } from "./scopes.ts";

/** Beside their bests, so many of a player's latest runs are looked at for races. */
const LATEST_RUNS = 20;

/** So many of the leaders on a run's seed, and of the latest to clear a course, are looked at. */
const RIVALS = 10;

/** Another's run, and the player's best on the same board. */
export interface Rivalry {
  readonly place: string;
  readonly own: string;
}

/** Whose news, and from when. */
export interface Reader {
  readonly player: string;
  readonly since: number;
  readonly now: number;
}

/**
 * On each board, the best of the members' runs that came after the player's best and beat it. A
 * board is a mode, a course or today's challenge: other races are on seeds that differ.
 */
export function passedInGroups(
  sql: Sql,
  { player, since, now }: Reader,
  groups: readonly StoredGroup[],
): Promise<Rivalry[]> {
  if (groups.length === 0) return Promise.resolve([]);
  const sameBoard = (other: string): string =>
    `${other}.origin = theirs.origin and ${other}.game = theirs.game
    and ${other}.mode = theirs.mode and ${other}.revision = theirs.revision`;
  return sql(
    `select min(theirs.place) as place, min(own.place) as own
    from members cross join players cross join bests as theirs cross join bests as own
    where group_id in (${groups.map(() => "?")}) and id = members.player and hidden = 0
      and theirs.player = members.player and theirs.at > ?
      and theirs.origin <> 'race' and (theirs.origin not like '%-%' or theirs.origin = ?)
      and own.player = ? and ${sameBoard("own")} and own.place = (
        select min(place) from bests as best where best.player = own.player and ${sameBoard("best")}
      )
      and theirs.place < own.place and theirs.at >= own.at
    group by theirs.origin, theirs.game, theirs.mode, theirs.revision`,
    ...groups.map(({ id }) => id),
    ...[since, dayOf(now), player],
  );
}

/** On the seed of each fresh run of the player's, the best race that beat all their runs there. */
export async function passedByRacers(sql: Sql, { player, since }: Reader): Promise<Rivalry[]> {
  const fields = "game, mode, revision, seed";
  const seeds = await sql<ModeRevision & { seed: number }>(
    `select ${fields} from runs where number in (
      select ${numberIn("place")} from bests where player = ? and origin = 'fresh'
    ) union select ${fields} from (
      select ${fields}, origin from runs where player = ? order by number desc limit ${LATEST_RUNS}
    ) as latest where origin = 'fresh'`,
    player,
    player,
  );
  const found: Rivalry[] = [];
  for (const { seed, ...rules } of seeds) {
    // The public board leaves out whoever is hidden, or keeps off such boards.
    const [first] = await sql<Rivalry>(
      `select leaders.place, own from (
        select place from entries where board = ? order by place limit ${RIVALS}
      ) as leaders cross join runs cross join (
        select min(place) as own from runs
        where seed = ? and player = ? and game = ? and mode = ? and revision = ? and hidden = 0
      ) as best
      where number = ${numberIn("leaders.place")}
        and origin = 'race' and at > ? and leaders.place < own
      order by leaders.place limit 1`,
      boardName(rules, { seed }),
      ...[seed, player, rules.game, rules.mode, rules.revision, since],
    );
    if (first) found.push(first);
  }
  return found;
}

/** On each course that the player made, the best of the latest clears by others. */
export async function clearsOfOwnCourses(
  sql: Sql,
  { player, since }: Reader,
): Promise<Rivalry[]> {
  const courses = await sql<{ seed: number; own: string | null }>(
    `select seed, (
      select min(place) from bests where player = made_courses.player and origin = cast(seed as text)
    ) as own
    from made_courses join courses on id = course where player = ? and hidden = 0`,
    player,
  );
  const found: Rivalry[] = [];
  for (const { seed, own } of courses) {
    const clears = await sql<{ place: string }>(
      `select place from bests join players on id = player
      where mode = '${COURSE_MODE.id}' and origin = ? and at > ? and player <> ? and hidden = 0
        and (listed = 1 or exists (
          select 1 from members join members as own using (group_id)
          where members.player = bests.player and own.player = ?
        ))
      order by at desc limit ${RIVALS}`,
      ...[String(seed), since, player, player],
    );
    const [best] = clears.map(({ place }) => place).sort();
    if (best && own) found.push({ place: best, own });
  }
  return found;
}
