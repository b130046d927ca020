/** The routes for runs, high scores and boards. */

import { dailySeed } from "../../engine/daily.ts";
import { COURSE_MODE, findMode } from "../../engine/modes.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { games } from "../../games/rules.ts";
import { Board, Highscores, Receipt, RunRecord, Time } from "../../protocol/answers.ts";
import { dayOf, firstOpenDay } from "../../protocol/periods.ts";
import { BoardQuery, HighscoresQuery, RunRequest } from "../../protocol/requests.ts";
import { Refusal } from "../failures.ts";
import { asksFeats, findModeRevision, medalOf, type ModeRevision, revisionsOf } from "../modes.ts";
import { mostPlayedRevision, readBoard } from "../store/boards.ts";
import { topics, within } from "../store/changes.ts";
import { courseSeed, readCourse } from "../store/courses.ts";
import type { Sql } from "../store/database.ts";
import { boardSize } from "../store/entries.ts";
import { findGroup } from "../store/groups.ts";
import { readHighscoreList } from "../store/highscores.ts";
import { PLACE } from "../store/places.ts";
import { ensurePlayer } from "../store/players.ts";
import { addRun, type CheckedRun, readRun } from "../store/runs.ts";
import { boardName, type Scope } from "../store/scopes.ts";
import { readStanding } from "../store/standing.ts";
import { type Call, type Endpoint, endpoint } from "./endpoint.ts";

/** A race on the seed of a challenge, on that challenge's own day, is a try at it. */
function originOf(run: CheckedRun, ended: number, now: number): string {
  if (run.origin !== "race" || findMode(games, { game: run.game })?.mode.id !== run.mode) {
    return run.origin;
  }
  const began = dayOf(ended - run.ticks * 1000 / TICKS_PER_SECOND);
  const day = [began, dayOf(ended)].find((day) => dailySeed(run.game, day) === run.seed);
  return day && day >= firstOpenDay(now) ? day : run.origin;
}

function scopeOf({ period, daily, seed }: BoardQuery, now: number): Scope {
  if (daily !== undefined && seed !== undefined) {
    throw new Refusal(400, "Ask for daily or for seed, not both.");
  }
  if (daily !== undefined) return { daily };
  return seed === undefined ? { period, at: now } : { seed };
}

/** The board of a course, or of a day's challenge. Throws a 404 for an unknown or hidden course. */
async function courseScope(sql: Sql, { params, input, shows }: Call<BoardQuery>): Promise<Scope> {
  const { course: id, daily } = input;
  if (daily !== undefined && id === undefined) return { daily };
  if (daily !== undefined || id === undefined) {
    throw new Refusal(400, "The mode course needs either course=ID or daily=DAY.");
  }
  const { game } = await readCourse(sql, id);
  if (game !== params.game) {
    throw new Refusal(404, `That course is for ${game}.`, { code: "no-board" });
  }
  shows.push(topics.course(id));
  return { seed: courseSeed(id) };
}

/** The revision asked for, or else the newest; but a past challenge has the one played then. */
async function revisionFor(sql: Sql, call: Call<BoardQuery>): Promise<ModeRevision> {
  const { params, input: { revision, daily }, now, shows } = call;
  const rules = findModeRevision(params.game, params.mode, revision);
  if (revision !== undefined || daily === undefined || daily >= dayOf(now)) return rules;
  shows.push(...revisionsOf(rules).map((each) => topics.board(boardName(each, { daily }))));
  return await mostPlayedRevision(sql, rules, daily);
}

async function answerBoard(sql: Sql, call: Call<BoardQuery>): Promise<Board> {
  const { input, now, shows } = call;
  const rules = await revisionFor(sql, call);
  if (input.cursor && !PLACE.test(input.cursor)) {
    throw new Refusal(400, "cursor: It must be the `next` of an earlier page.");
  }
  const scope = rules.mode === COURSE_MODE.id ? await courseScope(sql, call) : scopeOf(input, now);
  const { entries, next, stretch } = await readBoard(sql, rules, scope, input);
  if (input.group === undefined) shows.push(within(topics.board(boardName(rules, scope)), stretch));
  else {
    const { id } = await findGroup(sql, input.group);
    shows.push(topics.group(id), within(topics.groupBoard(id, boardName(rules, scope)), stretch));
  }
  shows.push(...entries.map(({ player }) => topics.player(player)));

  const earlier: number[] = [];
  for (const older of revisionsOf(rules).slice(1)) {
    const board = boardName(older, { period: "all", at: now });
    // Only hiding or deleting empties a board, and those change everything.
    if (await boardSize(sql, board) > 0) earlier.push(older.revision);
    else shows.push(topics.board(board));
  }
  return {
    revision: rules.revision,
    entries,
    next,
    earlier,
  };
}

export const scoreEndpoints: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "/runs",
    summary: "Send a run. The server plays its replay, and answers once it is safe on disk.",
    input: RunRequest,
    answer: Receipt,
    status: 201,
    others: {
      200: "This player has sent this run before.",
      409: "Another player sent the same seed and inputs first.",
      422:
        "The replay is damaged, unfinished, uncleared or for two players, or its day is closed or to come.",
    },
    async handle(call): Promise<Receipt> {
      const { store, checker, input, key, address, invitation, nickname, now } = call;
      const checked = await checker.check(input.replay, key, address);
      // A phone's clock may have jumped either way while the run waited.
      const played = Math.min(now, Math.max(0, now - Math.round((input.age ?? 0) * 1000)));
      const run = { ...checked, origin: originOf(checked, played, now) };
      const { isNew, placed, receipt } = await store.write(
        async (sql) =>
          addRun(
            sql,
            await ensurePlayer(sql, key, input.name ?? nickname(), invitation),
            run,
            now,
            played,
          ),
        ({ changed }) => changed,
      );
      if (!isNew) call.status = 200;
      return { ...receipt, ...await store.read((sql) => readStanding(sql, placed)) };
    },
  }),
  endpoint({
    method: "GET",
    path: "/runs/:id",
    summary: "A run, with its replay.",
    public: true,
    answer: RunRecord,
    async handle({ store, params, shows }): Promise<RunRecord> {
      const run = await store.read((sql) => readRun(sql, params.id));
      shows.push(topics.player(run.player));
      return run;
    },
  }),
  endpoint({
    method: "GET",
    path: "/highscores/:game/:mode",
    summary: "The ten best runs, whoever made them.",
    public: true,
    input: HighscoresQuery,
    answer: Highscores,
    async handle({ store, params, input, shows }): Promise<Highscores> {
      const rules = findModeRevision(params.game, params.mode, input.revision);
      const list = await store.read((sql) => readHighscoreList(sql, rules));
      shows.push(topics.highscores(rules), topics.imports, topics.names);
      return {
        scores: list.map(({ name, score, run, ...deeds }, at) => ({
          rank: at + 1,
          name,
          score,
          run,
          ...(run && asksFeats(rules) && { medal: medalOf(rules, { ticks: 0, score, ...deeds }) }),
        })),
      };
    },
  }),
  endpoint({
    method: "GET",
    path: "/boards/:game/:mode",
    summary: "A page of a board: each player's best.",
    public: true,
    input: BoardQuery,
    answer: Board,
    handle: (call) => call.store.read((sql) => answerBoard(sql, call)),
  }),
  endpoint({
    method: "GET",
    path: "/time",
    summary: "The server's clock, and the day of its daily challenge.",
    public: true,
    answer: Time,
    handle: ({ now }) => Promise.resolve({ now: new Date(now).toISOString(), day: dayOf(now) }),
  }),
];
