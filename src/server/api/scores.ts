/** The routes for runs, high scores and boards. */

import { Board, Highscores, Receipt, RunRecord } from "../../protocol/answers.ts";
import { BoardQuery, RunRequest } from "../../protocol/requests.ts";
import { Refusal } from "../failures.ts";
import { findContest } from "../modes.ts";
import { readBoard } from "../store/boards.ts";
import { HIGHSCORE_ROWS, isFileMode, readHighscoreList } from "../store/highscores.ts";
import { PLACE } from "../store/places.ts";
import { ensurePlayer } from "../store/players.ts";
import { addRun, readRun } from "../store/runs.ts";
import type { Scope } from "../store/scopes.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";

function scopeOf({ period, daily, seed }: BoardQuery, now: number): Scope {
  if (daily !== undefined && seed !== undefined) {
    throw new Refusal(400, "Ask for daily or for seed, not both.");
  }
  return daily !== undefined ? { daily } : seed !== undefined ? { seed } : { period, at: now };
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
      422: "The replay is damaged, unfinished or for two players, or its day is closed or to come.",
    },
    async handle(call): Promise<Receipt> {
      const { store, checker, highscoreFile, input, key, address, now } = call;
      const run = await checker.check(input.replay, key, address);
      const { isNew, receipt } = await store.write(async (sql) =>
        addRun(sql, await ensurePlayer(sql, key, input.name), run, now)
      );
      if (!isNew) call.status = 200;
      const nearTop = receipt.rank !== null && receipt.rank <= HIGHSCORE_ROWS;
      if (nearTop && isFileMode(run)) await highscoreFile.sync();
      return receipt;
    },
  }),
  endpoint({
    method: "GET",
    path: "/runs/:id",
    summary: "A run, with its replay.",
    public: true,
    answer: RunRecord,
    handle: ({ store, params }) => store.read((sql) => readRun(sql, params.id)),
  }),
  endpoint({
    method: "GET",
    path: "/highscores/:game/:mode",
    summary: "The ten best runs, whoever made them.",
    public: true,
    answer: Highscores,
    async handle({ store, params }): Promise<Highscores> {
      const contest = findContest(params.game, params.mode);
      const list = await store.read((sql) => readHighscoreList(sql, contest));
      return {
        scores: list.map(({ name, score, run }, at) => ({ rank: at + 1, name, score, run })),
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
    handle({ store, params, input, now }): Promise<Board> {
      const contest = findContest(params.game, params.mode, input.revision);
      if (input.cursor && !PLACE.test(input.cursor)) {
        throw new Refusal(400, "cursor: It must be the `next` of an earlier page.");
      }
      return store.read((sql) => readBoard(sql, contest, scopeOf(input, now), input));
    },
  }),
];
