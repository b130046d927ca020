/** The routes for a player's own data. */

import { Export, Me, Transfer } from "../../protocol/answers.ts";
import { ClaimRequest, MeRequest } from "../../protocol/requests.ts";
import {
  changePlayer,
  deletePlayer,
  describePlayer,
  ensurePlayer,
  exportRuns,
  findPlayer,
  playerWith,
  runNumbers,
} from "../store/players.ts";
import type { Store } from "../store/store.ts";
import { claimTransfer, offerTransfer } from "../store/transfers.ts";
import { type Endpoint, endpoint, type JsonStream } from "./endpoint.ts";

const UNKNOWN = { 404: "No player has this secret yet." };

const EXPORT_PAGE_RUNS = 10;

/** An export's JSON in pieces, since all of a player's replays may not fit in memory. */
async function* exportText(store: Store, me: Me, numbers: number[]): AsyncGenerator<string> {
  const empty: Export = { format: 1, ...me, runs: [] };
  yield JSON.stringify(empty).slice(0, -"]}".length);
  let comma = "";
  for (let at = 0; at < numbers.length; at += EXPORT_PAGE_RUNS) {
    const page = numbers.slice(at, at + EXPORT_PAGE_RUNS);
    for (const run of await store.read((sql) => exportRuns(sql, me.player, page))) {
      yield comma + JSON.stringify(run);
      comma = ",";
    }
  }
  yield "]}";
}

export const playerEndpoints: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "/me",
    summary: "The secret's player.",
    answer: Me,
    others: UNKNOWN,
    handle: ({ store, key }) =>
      store.read(async (sql) => describePlayer(sql, await findPlayer(sql, key))),
  }),
  endpoint({
    method: "PATCH",
    path: "/me",
    summary: "Rename the player, or keep them off the public boards.",
    input: MeRequest,
    answer: Me,
    async handle({ store, highscoreFile, limits, key, input }): Promise<Me> {
      const me = await store.write(async (sql) => {
        const player = await ensurePlayer(sql, key);
        if (input.listed === !player.listed) {
          limits.playerHistory.admit(player.id, (await runNumbers(sql, player.id)).length);
        }
        return describePlayer(sql, await changePlayer(sql, player, input));
      });
      await highscoreFile.sync();
      return me;
    },
  }),
  endpoint({
    method: "DELETE",
    path: "/me",
    summary: "Delete the player, their runs and the groups that they made.",
    async handle({ store, highscoreFile, key }): Promise<void> {
      const deleted = await store.write(async (sql) => {
        const player = await playerWith(sql, key);
        if (player) await deletePlayer(sql, player.id);
        return player !== undefined;
      });
      if (deleted) await Promise.all([highscoreFile.sync(), store.scrub()]);
    },
  }),
  endpoint({
    method: "GET",
    path: "/me/export",
    summary: "All that the server keeps about the player.",
    answer: Export,
    others: UNKNOWN,
    async handle({ store, limits, key }): Promise<JsonStream> {
      const me = await store.read(async (sql) => describePlayer(sql, await findPlayer(sql, key)));
      const numbers = await store.read((sql) => runNumbers(sql, me.player));
      limits.playerHistory.admit(me.player, numbers.length);
      return ReadableStream.from(exportText(store, me, numbers)).pipeThrough(
        new TextEncoderStream(),
      );
    },
  }),
  endpoint({
    method: "POST",
    path: "/transfers",
    summary: "Get a code that moves the player to another device.",
    answer: Transfer,
    status: 201,
    handle: ({ store, key, now }) =>
      store.write(async (sql) => offerTransfer(sql, (await ensurePlayer(sql, key)).id, now)),
  }),
  endpoint({
    method: "POST",
    path: "/transfers/claim",
    summary: "Make a new secret a second key to the code's player.",
    input: ClaimRequest,
    answer: Me,
    others: { 404: "The code is wrong, used or too old.", 409: "The secret is another player's." },
    handle: ({ store, key, input, now }) =>
      store.write(async (sql) => {
        await claimTransfer(sql, key, input.code, now);
        return describePlayer(sql, await findPlayer(sql, key));
      }),
  }),
];
