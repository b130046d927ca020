import assert from "node:assert/strict";
import * as fc from "fast-check";
import { compareResults } from "../../../src/engine/about.ts";
import { PERIODS } from "../../../src/protocol/periods.ts";
import { medalOf } from "../../../src/server/modes.ts";
import { readBoard } from "../../../src/server/store/boards.ts";
import { TABLES } from "../../../src/server/store/schema.ts";
import { enter, leave, MAX_BLOCK, rankOf } from "../../../src/server/store/entries.ts";
import { joinGroup, makeGroup } from "../../../src/server/store/groups.ts";
import { readHighscoreList } from "../../../src/server/store/highscores.ts";
import { setPlayerHidden, setRunHidden } from "./host_acts.ts";
import { placeOf } from "../../../src/server/store/places.ts";
import { deletePlayer } from "../../../src/server/store/players.ts";
import { changeInBulk } from "../../../src/server/store/relisting.ts";
import { testStore } from "../databases.ts";
import { CLASSIC, putRun } from "./made_runs.ts";

/** Either side of a midnight, a Monday, a new month and a new year, with the periods of each. */
const MOMENTS = [
  ["2026-12-27T23:59:59.999Z", { month: "Dec", week: 52, day: 27 }],
  ["2026-12-28T00:00:00.000Z", { month: "Dec", week: 53, day: 28 }],
  ["2026-12-31T23:59:59.999Z", { month: "Dec", week: 53, day: 31 }],
  ["2027-01-01T00:00:00.000Z", { month: "Jan", week: 53, day: 1 }],
  ["2027-01-03T23:59:59.999Z", { month: "Jan", week: 53, day: 3 }],
  ["2027-01-04T00:00:00.000Z", { month: "Jan", week: 1, day: 4 }],
].map(([time, periods]) => ({ at: Date.parse(time), periods }));

const history = fc.record({
  ranking: fc.constantFrom("points", "points-then-time"),
  limit: fc.integer({ min: 1, max: 6 }),
  runs: fc.array(
    fc.record({
      name: fc.constantFrom(..."ABCDEFGH"),
      score: fc.constantFrom(-12, -1, 0, 9, 10, 784),
      ticks: fc.constantFrom(9, 10, 432000),
      seed: fc.constantFrom(1, 0xffffffff),
      origin: fc.constantFrom("fresh", "fresh", "fresh", "race", "2026-12-28"),
      moment: fc.nat(MOMENTS.length - 1),
      then: fc.constantFrom(...Array(9).fill(""), "hide run", "hide player", "restore", "delete"),
    }),
    { minLength: 1, maxLength: 30, size: "max" },
  ),
});

/** Each player's best, by a plain sort. The sort is stable, so the earlier of equals stays ahead. */
function standings(ranking, runs) {
  const sorted = runs.toSorted((a, b) => compareResults(ranking, a, b));
  return sorted.filter((run) => run === sorted.find(({ player }) => player === run.player))
    .map(({ player, name, score, ticks, id }, at) => ({
      rank: at + 1,
      medal: medalOf(CLASSIC, { score, ticks, badge: null, cleared: null }),
      player,
      name,
      score,
      ticks,
      run: id,
    }));
}

/** Plays the history into the store, and gives the runs that should show. */
async function enact(store, ranking, runs) {
  let kept = [];
  const hidden = new Set();
  const shown = () => kept.filter(({ id, player }) => !hidden.has(id) && !hidden.has(player));
  for (const { moment, then, ...fields } of runs) {
    const run = { ...fields, ...MOMENTS[moment], ranking };
    if (run.origin === "2026-12-28" && moment === 0) run.origin = "2026-12-27";
    const { id, player, rank } = await store.write((sql) => putRun(sql, run.name, run));
    kept.push({ ...run, id, player });
    const own = standings(ranking, shown().filter(({ origin }) => origin === "fresh"))
      .find((entry) => entry.player === player);
    assert.equal(rank, run.origin === "fresh" && own ? own.rank : null);

    if (then === "hide run") await setRunHidden(store, id, !!hidden.add(id));
    if (then === "hide player") await setPlayerHidden(store, player, !!hidden.add(player));
    if (then === "restore") {
      hidden.delete(player);
      await setPlayerHidden(store, player, false);
    }
    if (then === "delete") {
      kept = kept.filter((other) => other.player !== player);
      await changeInBulk(store, [player], deletePlayer);
      // The name is also the key, and may come again as a new player.
      await store.write((sql) => sql("delete from deleted_secrets"));
    }
  }
  return shown();
}

async function assertBoard(sql, scope, page, expected) {
  const paged = [];
  let cursor;
  do {
    const { entries, next } = await readBoard(sql, CLASSIC, scope, { ...page, cursor });
    assert.equal(entries.length, Math.min(page.limit, expected.length - paged.length));
    paged.push(...entries);
    assert.equal(next === null, paged.length === expected.length);
    cursor = next;
  } while (cursor);
  assert.deepEqual(paged, expected);

  for (const [at, { player }] of expected.entries()) {
    const { limit } = page;
    const first = Math.max(0, Math.min(at - Math.floor(limit / 2), expected.length - limit));
    const { entries } = await readBoard(sql, CLASSIC, scope, { ...page, around: player });
    assert.deepEqual(entries, expected.slice(first, first + limit));
  }
  assert.deepEqual((await readBoard(sql, CLASSIC, scope, { ...page, around: "x" })).entries, []);
}

testStore(
  "ranks, ties, periods, neighbours and paging agree with a plain sort",
  async (store, where) => {
    async function holds({ ranking, limit, runs }) {
      await store.write(async (sql) => {
        for (const table of Object.keys(TABLES)) {
          if (table !== "rules") await sql(`delete from ${table}`);
        }
      });
      const inOrder = runs.toSorted((a, b) => a.moment - b.moment);
      const shown = await enact(store, ranking, inOrder);
      const now = MOMENTS[inOrder.at(-1).moment];
      const fresh = shown.filter(({ origin }) => origin === "fresh");
      const boards = [
        ...PERIODS.map((period) => [
          { period, at: now.at },
          fresh.filter(({ periods }) => periods[period] === now.periods[period]),
        ]),
        [{ daily: "2026-12-28" }, shown.filter(({ origin }) => origin === "2026-12-28")],
        [{ seed: 0xffffffff }, shown.filter(({ seed }) => seed === 0xffffffff)],
      ];
      const inGroup = ({ name }) => name < "F";
      const { code } = await store.write(async (sql) => {
        const group = await makeGroup(sql, "maker", "Us");
        for (const { player } of shown.filter(inGroup)) await joinGroup(sql, group, player);
        return group;
      });
      await store.read(async (sql) => {
        for (const [scope, taken] of boards) {
          await assertBoard(sql, scope, { limit }, standings(ranking, taken));
          const members = standings(ranking, taken.filter(inGroup));
          await assertBoard(sql, scope, { limit, group: code }, members);
        }
        assert.deepEqual(
          (await readHighscoreList(sql, CLASSIC)).map(({ run }) => run),
          fresh.toSorted((a, b) => compareResults(ranking, a, b)).slice(0, 10).map(({ id }) => id),
        );
      });
    }
    const numRuns = where.databaseUrl ? 8 : 40;
    await fc.assert(fc.asyncProperty(history, holds), { seed: 5, numRuns });
  },
);

testStore("ranks stay right as blocks split and empty under a pile of one score", async (store) => {
  const players = MAX_BLOCK * 1.7;
  const scores = Array.from({ length: 4000 }, (_, n) => n % 2 ? 500 : n * 7919 % 1000);
  const bests = new Map();
  async function assertRanks(sql) {
    const places = [...bests.values()].sort();
    for (let at = 0; at < places.length; at += 37) {
      assert.equal(await rankOf(sql, "board", places[at]), at + 1);
    }
    assert.equal(await rankOf(sql, "board", places.at(-1)), places.length);
    return (await sql("select size from blocks")).map(({ size }) => size);
  }

  await store.write(async (sql) => {
    for (const [number, score] of scores.entries()) {
      const player = `${Math.floor(number % players)}`;
      const place = placeOf("points", { score, ticks: 1 }, number);
      await enter(sql, "board", player, place);
      if (!(bests.get(player) < place)) bests.set(player, place);
    }
    const sizes = await assertRanks(sql);
    assert.ok(sizes.length >= 3 && Math.max(...sizes) <= MAX_BLOCK, `${sizes}`);

    const [head] = await sql("select size from blocks where start = ''");
    const leaders = [...bests].sort(([, a], [, b]) => a < b ? -1 : 1).slice(0, head.size);
    for (const [player] of leaders) {
      await leave(sql, "board", player);
      bests.delete(player);
    }
    assert.equal((await assertRanks(sql)).length, sizes.length - 1);
    await enter(sql, "board", ...leaders[0]);
    bests.set(...leaders[0]);
    await assertRanks(sql);
  });
});
