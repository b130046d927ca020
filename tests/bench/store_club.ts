/** Fills a SQLite store with the history of one group, far faster than run by run. */

import { DatabaseSync } from "node:sqlite";
import { rankedModes, slug } from "../../src/engine/modes.ts";
import { games } from "../../src/games/rules.ts";
import { DAY_MS, dayOf, PERIODS } from "../../src/protocol/periods.ts";
import { hash } from "../../src/server/codes.ts";
import { findModeRevision } from "../../src/server/modes.ts";
import { FILL_BESTS } from "../../src/server/store/score_schema.ts";
import { placeOf } from "../../src/server/store/places.ts";
import { boardName, scopeStart } from "../../src/server/store/scopes.ts";
import { openStore } from "../../src/server/store/store.ts";
import { play } from "../server/replays.ts";

export const MEMBERS = 200;
export const BOARDS = rankedModes(games).map(slug);
/** Two groups of the same members. In the second, a contest began halfway through the history. */
export const CODES = { plain: "p".repeat(20), contest: "c".repeat(20) };

/** Ten for each member, so a longer history has more days, and each day is as full. */
const RUNS_A_DAY = 10 * MEMBERS;
const RESULTS_A_BOARD = 30;

export const memberId = (n) => hash(`member ${n % MEMBERS}`).slice(0, 12);
export const memberSecret = (n) => hash(`secret ${n % MEMBERS}`);

const PUBLIC = BOARDS.flatMap((board) =>
  PERIODS.map((period) => `/boards/${board}?period=${period}`)
);
/** Public boards, periods, groups and players' neighbours. */
export const MIXED_READS = [
  ...PUBLIC,
  ...PUBLIC.flatMap((path) => Object.values(CODES).map((code) => `${path}&group=${code}`)),
  ...Array.from(
    { length: MEMBERS },
    (_, n) => `${PUBLIC[n % PUBLIC.length]}&limit=5&around=${memberId(n)}`,
  ),
  ...BOARDS.map((board) => `/highscores/${board}`),
  `/groups/${CODES.plain}`,
];

/** A real run, such as the history is made of. */
export function clubRun(n) {
  return play(n, { board: BOARDS[n % BOARDS.length], skill: n * 7919 % 2400 });
}

const results = Array.from({ length: RESULTS_A_BOARD * BOARDS.length }, (_, n) => ({
  ...findModeRevision(...BOARDS[n % BOARDS.length].split("/")),
  ...clubRun(n),
}));

function addMembers(database, since) {
  const addGroup = database.prepare("insert into groups values (?1, ?1, 'Club', '', ?2, 0, 0)");
  addGroup.run(CODES.plain, null);
  addGroup.run(CODES.contest, since);
  for (let n = 0; n < MEMBERS; n++) {
    database.prepare("insert into players values (?, ?, 1, 0)").run(memberId(n), `Member ${n}`);
    database.prepare("insert into secrets values (?, ?)").run(hash(memberSecret(n)), memberId(n));
    database.prepare("insert into members select id, ?, 0 from groups").run(memberId(n));
  }
}

/** Only the boards of the present periods, since nothing asks for the others. */
function addEntries(database, now) {
  const add = database.prepare(
    `insert into entries select player, ?, min(place) from bests
    where game = ? and mode = ? and origin = 'fresh' and at >= ? group by player`,
  );
  for (const rules of results.slice(0, BOARDS.length)) {
    for (const scope of PERIODS.map((period) => ({ period, at: now }))) {
      add.run(boardName(rules, scope), rules.game, rules.mode, scopeStart(scope));
    }
  }
  database.exec("insert into blocks select board, '', count(*) from entries group by board");
}

/** The history ends now. Half of the runs of Dodge 'Em's first mode are daily ones. */
export async function fillWithClub(dataDir, runs) {
  await (await openStore({ dataDir })).close();
  const now = Date.now();
  const arrival = (number) => Math.round(now - (runs - number) * DAY_MS / RUNS_A_DAY);
  using database = new DatabaseSync(`${dataDir}/swerve.db`);
  database.exec("pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -900000");
  database.exec("begin");
  addMembers(database, arrival(runs / 2));
  const addRun = database.prepare(
    "insert into runs values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, null, ?, ?, 0, ?, ?, null, null)",
  );
  for (let number = 1; number <= runs; number++) {
    const id = hash(`run ${number}`).slice(0, 16);
    const run = results[parseInt(id.slice(0, 6), 16) % results.length];
    const at = arrival(number);
    const daily = `${run.game}/${run.mode}` === "dodge-em/classic" && id.at(-1) < "8";
    addRun.run(
      ...[number, id, memberId(number), run.game, run.mode, run.revision, number],
      ...[daily ? dayOf(at) : "fresh", run.score, run.ticks, placeOf(run.ranking, run, number)],
      ...[at, Number(!daily), run.replay.slice(0, 300)],
    );
  }
  database.exec(FILL_BESTS);
  addEntries(database, now);
  database.exec("commit");
}
