/** A group's boards and page after a year of play, against the same after ten days. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, dayOf, PERIODS } from "../../src/protocol/periods.ts";
import { openStore } from "../../src/server/store/store.ts";
import { tempFolder } from "../server/databases.ts";
import { median, reportAtMost, whole } from "./report.ts";
import { startLogged } from "./server_start.ts";
import { CODES, fillWithClub, memberId, MEMBERS } from "./store_club.ts";

const SIZES = [20_000, 760_000];
const TARGET = { most: 2 };
const SAMPLES = 41;
/** Longer than a server shares one look at the store. */
const NOTICE_MS = 5;

const board = (query, code = CODES.plain) =>
  `/api/v1/boards/dodge-em/classic?group=${code}&${query}`;
const QUESTIONS = [
  ...PERIODS.map((period) => [`period=${period}`, board(`period=${period}`)]),
  ["a daily challenge", board(`daily=${dayOf(Date.now() - DAY_MS)}`)],
  ["a seed", board("seed=1")],
  ["neighbours", board(`around=${memberId(7)}`)],
  ["from now on", board("", CODES.contest)],
  ["the group's page", `/group/${CODES.plain}`],
  ["its page, from now on", `/group/${CODES.contest}`],
];

using folder = tempFolder();
await using open = new AsyncDisposableStack();
const clubs = [];
for (const size of SIZES) {
  const dataDir = `${folder.path}/${size}`;
  await fillWithClub(dataDir, size);
  const { origin } = open.use(await startLogged(dataDir));
  const store = await openStore({ dataDir });
  open.defer(store.close);
  clubs.push({ origin, store });
}

/** A commit that may have changed anything empties the server's cache first. */
async function uncachedMs({ origin, store }, path) {
  await store.write(async () => {});
  await sleep(NOTICE_MS);
  const start = performance.now();
  const response = await fetch(origin + path);
  const text = await response.text();
  const ms = performance.now() - start;
  assert.equal(response.status, 200);
  if (!path.includes("seed")) assert.match(text, /Member \d/);
  return ms;
}

console.log(
  `A group of ${MEMBERS} at ${whole(SIZES[1])} runs against ${whole(SIZES[0])}, over HTTP with ` +
    `nothing cached: median of ${SAMPLES}`,
);
for (const [what, path] of QUESTIONS) {
  const times = clubs.map(() => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [which, club] of clubs.entries()) times[which].push(await uncachedMs(club, path));
  }
  const [few, many] = times.map(median);
  reportAtMost(what, many / few, TARGET, `${many.toFixed(1)} ms, against ${few.toFixed(1)}`);
}
