/** The routes for a group's league and its ended contests, and their spreadsheets. */

import { isTimed } from "../../engine/about.ts";
import { findMode } from "../../engine/modes.ts";
import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import { games } from "../../games/rules.ts";
import { type Cell, toCsv } from "../../protocol/csv.ts";
import { Contest, League, LeagueQuery } from "../../protocol/league.ts";
import { dayOf, firstOpenWeek, weekOf } from "../../protocol/periods.ts";
import { topics } from "../store/changes.ts";
import { readContest } from "../store/contests.ts";
import { findGroup, type StoredGroup } from "../store/groups.ts";
import { finishedWeeks, readLeague, weekTable } from "../store/league.ts";
import { closeDueWeeks } from "../store/league_closing.ts";
import { paced } from "../store/slices.ts";
import { type Call, type Endpoint, endpoint, Spreadsheet } from "./endpoint.ts";

const bare = (...texts: string[]): Cell[] => texts.map((text) => ({ bare: text }));

/** The group that the path names, with every week closed whose time is up. */
async function settledGroup({ store, params, now, shows }: Call<unknown>): Promise<StoredGroup> {
  const group = await store.read((sql) => findGroup(sql, params.code));
  await closeDueWeeks(store, [group], now);
  shows.push(topics.group(group.id), topics.playing(group.id), topics.names);
  return group;
}

/** A week at a time, since years of them would hold up other requests. */
async function leagueSheet(call: Call<unknown>): Promise<string> {
  const { store, now } = call;
  const group = await settledGroup(call);
  const finished = (await store.read((sql) => finishedWeeks(sql, group))).map(({ week }) => week);
  const rows = [bare("week", "status", "rank", "name", "points", "player")];
  for (const week of new Set([...finished.toReversed(), firstOpenWeek(now), weekOf(dayOf(now))])) {
    const lead = bare(week, finished.includes(week) ? "final" : "open");
    const table = await paced(() => store.read((sql) => weekTable(sql, group, week, now)));
    rows.push(...table.map((row) => [...lead, row.rank, row.name, row.points, row.player]));
  }
  return toCsv(rows);
}

function contestSheet({ boards }: Contest): string {
  return toCsv([
    bare("game", "mode", "course", "rank", "name", "points", "seconds", "medal", "player"),
    ...boards.flatMap(({ game, mode, course, entries }) => {
      const timed = isTimed(findMode(games, { game, mode })?.mode.ranking);
      return entries.map(({ rank, name, score, ticks, medal, player }): Cell[] => [
        ...bare(game, mode),
        course,
        rank,
        name,
        timed ? undefined : score,
        ...bare(((timed ? score : ticks) / TICKS_PER_SECOND).toFixed(2), medal ?? ""),
        player,
      ]);
    }),
  ]);
}

function contestOf({ store, params, shows }: Call<unknown>): Promise<Contest> {
  return store.read(async (sql) => {
    const group = await findGroup(sql, params.code);
    shows.push(topics.group(group.id), topics.names);
    return await readContest(sql, group, params.id);
  });
}

export const leagueEndpoints: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "/groups/:code/league",
    summary: "A week's table in the group's league, and who won the finished weeks.",
    public: true,
    input: LeagueQuery,
    answer: League,
    async handle(call): Promise<League> {
      const group = await settledGroup(call);
      return await call.store.read((sql) => readLeague(sql, group, call.now, call.input.week));
    },
  }),
  endpoint({
    method: "GET",
    path: "/groups/:code/league.csv",
    summary: "Every week's table, for a spreadsheet.",
    public: true,
    answer: Spreadsheet,
    handle: leagueSheet,
  }),
  endpoint({
    method: "GET",
    path: "/groups/:code/contests/:id",
    summary: "The final tables of an ended contest.",
    public: true,
    answer: Contest,
    handle: contestOf,
  }),
  endpoint({
    method: "GET",
    path: "/groups/:code/contests/:id/tables.csv",
    summary: "The same, for a spreadsheet.",
    public: true,
    answer: Spreadsheet,
    handle: async (call) => contestSheet(await contestOf(call)),
  }),
];
