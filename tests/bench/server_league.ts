/** A group's league and a member's news after a year of play, against the same after a week. */

import assert from "node:assert/strict";
import { games } from "../../src/games/rules.ts";
import { addDays, DAY_MS } from "../../src/protocol/periods.ts";
import { findGroup, makeGroup } from "../../src/server/store/groups.ts";
import { readLeague } from "../../src/server/store/league.ts";
import { closeDueWeeks } from "../../src/server/store/league_closing.ts";
import { readNews } from "../../src/server/store/news.ts";
import { placeOf } from "../../src/server/store/places.ts";
import { FILL_BESTS } from "../../src/server/store/score_schema.ts";
import { openStore } from "../../src/server/store/store.ts";
import { tempFolder } from "../server/databases.ts";
import { median, reportAtMost } from "./report.ts";

const MEMBERS = 200;
const SUNDAY = "2027-01-10";
const NOW = Date.parse(SUNDAY) + DAY_MS - 1;
const SAMPLES = 41;

/** Each day, each member clears every challenge and plays one fresh game. */
async function fill(sql, days) {
  const { id, code } = await makeGroup(sql, "0", "Club");
  for (let member = 0; member < MEMBERS; member++) {
    await sql("insert into players values (?, ?, 1, 0)", `${member}`, `Member ${member}`);
    await sql("insert into members values (?, ?, ?)", id, `${member}`, NOW - (days - 1) * DAY_MS);
  }
  let number = 0;
  for (let ago = days - 1; ago >= 0; ago--) {
    const day = addDays(SUNDAY, -ago);
    const kinds = games.map(({ about }) => [about.id, "course", day, "quickest"]);
    for (const [game, mode, origin, ranking] of [...kinds, ["dodge-em", "classic", "fresh"]]) {
      for (let member = 0; member < MEMBERS; member++) {
        const score = 300 + Math.imul(++number, 2654435761) % 250;
        await sql(
          "insert into runs values (?, ?, ?, ?, ?, 1, ?, ?, ?, ?, null, ?, ?, 0, 0, '', null, null)",
          ...[number, `${number}`, `${member}`, game, mode, number, origin, score, score],
          ...[placeOf(ranking, { score, ticks: score }, number), Date.parse(day) + member],
        );
      }
    }
  }
  await sql(FILL_BESTS);
  return await findGroup(sql, code);
}

using folder = tempFolder();
await using open = new AsyncDisposableStack();
const clubs = [];
for (const days of [7, 364]) {
  const store = await openStore({ dataDir: `${folder.path}/${days}` });
  open.defer(store.close);
  const group = await store.write((sql) => fill(sql, days));
  await closeDueWeeks(store, [group], NOW);
  const { table, weeks } = await store.read((sql) => readLeague(sql, group, NOW));
  assert.deepEqual([table.length, weeks.length], [MEMBERS, days / 7 - 1]);
  assert.ok((await store.read((sql) => readNews(sql, "0", [group], NOW))).news.length > 0);
  clubs.push({ store, group });
}

console.log(
  `A group of ${MEMBERS} after a year against a week, from the store: median of ${SAMPLES}`,
);
const QUESTIONS = {
  "the league": (sql, group) => readLeague(sql, group, NOW),
  "a member's news": (sql, group, sample) => readNews(sql, `${sample}`, [group], NOW),
};
for (const [what, ask] of Object.entries(QUESTIONS)) {
  const times = clubs.map(() => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [which, { store, group }] of clubs.entries()) {
      const start = performance.now();
      await store.read((sql) => ask(sql, group, sample));
      times[which].push(performance.now() - start);
    }
  }
  const [week, year] = times.map(median);
  reportAtMost(what, year / week, { most: 2 }, `${year.toFixed(1)} ms, against ${week.toFixed(1)}`);
}
