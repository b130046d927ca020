/** The routes for a player's own data. */

import { Export, Me, Progress, Recovery, Transfer } from "../../protocol/answers.ts";
import { ClaimRequest, MeRequest } from "../../protocol/requests.ts";
import { EVERYTHING, NO_CHANGES, topics } from "../store/changes.ts";
import type { Sql } from "../store/database.ts";
import { exportRuns, readProgress, typedNameOf } from "../store/history.ts";
import {
  changePlayer,
  countRuns,
  deleteByKey,
  describePlayer,
  ensurePlayer,
  findPlayer,
} from "../store/players.ts";
import { finishRelisting } from "../store/relisting.ts";
import { exportedRows } from "../store/schema.ts";
import { fillSlice, paced } from "../store/slices.ts";
import type { Store } from "../store/store.ts";
import { claimTransfer, offerTransfer, recoveryMade, replaceRecovery } from "../store/transfers.ts";
import { type Call, type Endpoint, endpoint, type JsonStream } from "./endpoint.ts";

const UNKNOWN = { 404: "No player has this secret yet." };

/** An export's JSON in slices, since all of a player's replays may not fit in memory. */
async function* exportText(store: Store, me: Me): AsyncGenerator<string> {
  const typedName = await store.read((sql) => typedNameOf(sql, me.player));
  const others = await store.read((sql) => exportedRows(sql, me.player));
  const empty: Export = { format: 1, ...me, typedName, ...others, runs: [] };
  let text = JSON.stringify(empty).slice(0, -"]}".length);
  let last = 0;
  async function addPage(sql: Sql): Promise<boolean> {
    const runs = await exportRuns(sql, me.player, last);
    for (const { number, ...run } of runs) {
      text += (last === 0 ? "" : ",") + JSON.stringify(run);
      last = number;
    }
    return runs.length === 0;
  }
  while (!await paced(() => store.read((sql) => fillSlice(() => addPage(sql))))) {
    yield text;
    text = "";
  }
  yield `${text}]}`;
}

/** Makes a code for the sender, who becomes a player if they are new. */
function makeCode<Code>(
  { store, key, invitation, nickname, now }: Call<unknown>,
  make: (sql: Sql, player: string, now: number) => Promise<Code>,
): Promise<Code> {
  return store.write(
    async (sql) => make(sql, (await ensurePlayer(sql, key, nickname(), invitation)).id, now),
    NO_CHANGES,
  );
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
    async handle({ store, limits, key, invitation, nickname, input }): Promise<Me> {
      const { me } = await store.write(async (sql) => {
        const player = await ensurePlayer(sql, key, input.name ?? nickname(), invitation);
        if (input.listed === !player.listed) {
          limits.playerHistory.admit(player.id, await countRuns(sql, player.id));
        }
        const me = await describePlayer(sql, await changePlayer(sql, player, input));
        return { me, renamed: me.name !== player.name };
      }, ({ me, renamed }) => renamed ? [topics.player(me.player), topics.names] : []);
      if (input.listed !== undefined) await finishRelisting(store, new Set([me.player]));
      return me;
    },
  }),
  endpoint({
    method: "DELETE",
    path: "/me",
    summary: "Delete the player, their runs and the groups that they made.",
    async handle({ store, key }): Promise<void> {
      const player = await store.write(
        (sql) => deleteByKey(sql, key),
        (deleted) => deleted ? [EVERYTHING] : [],
      );
      if (!player) return;
      await finishRelisting(store, new Set([player]));
      await store.scrub();
    },
  }),
  endpoint({
    method: "GET",
    path: "/me/progress",
    summary: "The player's best runs and the days that they have played, for another device.",
    answer: Progress,
    others: UNKNOWN,
    handle: ({ store, key }) =>
      store.read(async (sql) => {
        const { id } = await findPlayer(sql, key);
        return { ...await readProgress(sql, id), recovery: await recoveryMade(sql, id) };
      }),
  }),
  endpoint({
    method: "GET",
    path: "/me/export",
    summary: "The player, with every run that they have sent.",
    answer: Export,
    others: UNKNOWN,
    async handle({ store, limits, key }): Promise<JsonStream> {
      const me = await store.read(async (sql) => describePlayer(sql, await findPlayer(sql, key)));
      limits.playerHistory.admit(me.player, await store.read((sql) => countRuns(sql, me.player)));
      return ReadableStream.from(exportText(store, me)).pipeThrough(new TextEncoderStream());
    },
  }),
  endpoint({
    method: "POST",
    path: "/me/recovery",
    summary: "Get a lasting code that opens the player on any device. It replaces the last.",
    answer: Recovery,
    status: 201,
    handle: (call) => makeCode(call, replaceRecovery),
  }),
  endpoint({
    method: "POST",
    path: "/transfers",
    summary: "Get a code that moves the player to another device.",
    answer: Transfer,
    status: 201,
    handle: (call) => makeCode(call, offerTransfer),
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
      }, NO_CHANGES),
  }),
];
