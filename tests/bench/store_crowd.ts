/** Fills a SQLite store with one run for each of very many players, far faster than one by one. */

import { DatabaseSync } from "node:sqlite";
import { PERIODS } from "../../src/protocol/periods.ts";
import { hash } from "../../src/server/codes.ts";
import { MAX_BLOCK } from "../../src/server/store/entries.ts";
import { placeOf } from "../../src/server/store/places.ts";
import { boardName } from "../../src/server/store/scopes.ts";
import { openStore } from "../../src/server/store/store.ts";
import { play } from "../server/replays.ts";

/** It ranks by points alone, so those on one score are parted only by their order of arrival. */
export const JUST_EAT = { game: "snake", mode: "just-eat", revision: 1 };

/** Blocks that have grown by splitting are about this full. */
const BLOCK_SIZE = Math.round(MAX_BLOCK * Math.LN2);
const PILE_SCORE = 100;

export const playerId = (number) => hash(`player ${number}`).slice(0, 12);

/** Every tenth player has one and the same score. */
export async function fillWithCrowd(dataDir, players, at) {
  await (await openStore({ dataDir })).close();
  using database = new DatabaseSync(`${dataDir}/swerve.db`);
  database.exec(
    "pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -2000000",
  );
  database.exec("begin");
  const { replay } = play(1, { board: "snake/just-eat", skill: 1800 });
  const addPlayer = database.prepare("insert into players values (?, ?, 1, 0)");
  const addRun = database.prepare(
    "insert into runs values (?, ?, ?, 'snake', 'just-eat', 1, ?, 'fresh', ?, 3600, null, ?, ?, 0, 1, ?, null, null)",
  );
  for (let number = 1; number <= players; number++) {
    const [player, id] = [playerId(number), hash(`run ${number}`).slice(0, 16)];
    const score = number % 10 === 0 ? PILE_SCORE : parseInt(id.slice(0, 6), 16) % 400;
    const place = placeOf("points", { score, ticks: 3600 }, number);
    addPlayer.run(player, `Player ${number}`);
    addRun.run(number, id, player, number, score, place, at, replay);
  }
  const boards = JSON.stringify(PERIODS.map((period) => boardName(JUST_EAT, { period, at })));
  database.prepare(
    "insert into entries select player, value, place from runs, json_each(?) order by player, value",
  ).run(boards);
  database.prepare(
    `insert into blocks select value, iif(block = 0, '', start), size from json_each(?), (
      select block, min(place) as start, count(*) as size
      from (select place, (row_number() over (order by place) - 1) / ${BLOCK_SIZE} as block from runs)
      group by block
    )`,
  ).run(boards);
  database.exec("commit");
}
