/** Works out a week's points from its members' best tries at the daily challenges. */

import { dailyMode, newestRevision } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import { addDays, LEAGUE_DAYS, weekOf } from "../../protocol/periods.ts";
import type { Sql } from "./database.ts";
import { resultAt } from "./places.ts";

/** A member's best in one game's challenge of one day. */
interface Best {
  readonly player: string;
  readonly day: string;
  readonly game: string;
  readonly place: string;
}

/** By player. Nobody in it has none. */
export type Points = Map<string, number>;

/** One for each best, and one more for each worse one in the same challenge. */
function dayPoints(bests: readonly Best[]): Points {
  const points: Points = new Map();
  for (const challenge of Map.groupBy(bests, ({ game }) => game).values()) {
    const worstFirst = challenge.toSorted((a, b) => a.place < b.place ? 1 : -1);
    let beaten = 0;
    for (const [at, { player, place }] of worstFirst.entries()) {
      if (resultAt(place) !== resultAt(worstFirst[beaten].place)) beaten = at;
      points.set(player, (points.get(player) ?? 0) + 1 + beaten);
    }
  }
  return points;
}

function weekPoints(bests: readonly Best[]): Points {
  const days = [...Map.groupBy(bests, ({ day }) => day).values()]
    .flatMap((ofDay) => [...dayPoints(ofDay)]);
  const points: Points = new Map();
  for (const [player, own] of Map.groupBy(days, ([player]) => player)) {
    const counted = own.map(([, points]) => points).sort((a, b) => b - a).slice(0, LEAGUE_DAYS);
    points.set(player, counted.reduce((sum, points) => sum + points));
  }
  return points;
}

/** The present members' points in the weeks from `first` to `last`, for each that has any. */
export async function pointsByWeek(
  sql: Sql,
  group: string,
  first: string,
  last = first,
): Promise<Map<string, Points>> {
  const challenges = games.map(({ about }) => dailyMode(about));
  // The origins that are a course's seed can sort among days, and only a day has dashes.
  const bests = await sql<Best>(
    `select bests.player, origin as day, game, min(place) as place
    from members join players on id = members.player join bests on bests.player = members.player
    where group_id = ? and hidden = 0 and origin between ? and ? and origin like '%-%'
      and (${challenges.map(() => "game = ? and mode = ? and revision = ?").join(" or ")})
    group by bests.player, origin, game`,
    ...[group, first, addDays(last, 6)],
    ...challenges.flatMap(({ game, mode }) => [game.id, mode.id, newestRevision(mode)]),
  );
  const days = [...Map.groupBy(bests, ({ day }) => day)];
  return new Map(
    [...Map.groupBy(days, ([day]) => weekOf(day))]
      .map(([week, ofWeek]) => [week, weekPoints(ofWeek.flatMap(([, ofDay]) => ofDay))]),
  );
}
