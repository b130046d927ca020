/** The routes for a player's own data. */

import { Export, Me, Transfer } from "../../protocol/answers.ts";
import { ClaimRequest, MeRequest } from "../../protocol/requests.ts";
import {
  changePlayer,
  deletePlayer,
  describePlayer,
  ensurePlayer,
  exportPlayer,
  findPlayer,
  playerWith,
} from "../store/players.ts";
import { claimTransfer, offerTransfer } from "../store/transfers.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";

const UNKNOWN = { 404: "No player has this secret yet." };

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
    async handle({ store, highscoreFile, key, input }): Promise<Me> {
      const me = await store.write(async (sql) =>
        describePlayer(sql, await changePlayer(sql, await ensurePlayer(sql, key), input))
      );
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
    handle: ({ store, key }) =>
      store.read(async (sql) => exportPlayer(sql, await findPlayer(sql, key))),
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
