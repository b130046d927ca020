import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { DAY_MS, dayOf } from "../../src/protocol/periods.ts";
import { eventually } from "../server/client.ts";
import { dailyClear } from "../server/daily_runs.ts";
import { testOnBoth, testOnPostgres, testOnSqlite } from "../server/databases.ts";
import { play } from "../server/replays.ts";
import { refusedStart, runServer } from "../server/server_process.ts";
import { fails, succeeds } from "./swerve.ts";

/** Sends one run for each name, each worse than the one before. */
async function enter(server, ...names) {
  const entered = [];
  for (const [at, name] of names.entries()) {
    const player = server.player(name);
    const { body } = await player.send(play(at + 1, { skill: 1500 - at * 400 }));
    entered.push({ ...body, player: await player.id() });
  }
  return entered;
}

/** Waits until the board and highscores.txt both list these names. */
function shows(server, names) {
  return eventually(async () => {
    assert.deepEqual(await server.names(), names);
    assert.deepEqual(server.file().match(/^[^\t\n]+/gm) ?? [], names);
  });
}

testOnSqlite("a running server follows as the host hides, renames and restores", async (where) => {
  await using server = await runServer(where);
  const [rude, ida] = await enter(server, "Rude", "Ida");
  await succeeds(["hide", "players", "--id", rude.player], where);
  await shows(server, ["Ida"]);
  await succeeds(["hide", "runs", "--id", ida.id], where);
  await shows(server, []);

  const [, newest, oldest] = (await succeeds(["find", "runs"], where)).split("\n");
  const row = (line) => line.split(/ {2,}/).slice(1).join(" ");
  assert.equal(
    row(newest),
    `${ida.id} ${ida.score} points in Dodge 'Em, by ${ida.player}, hidden Ida`,
  );
  assert.match(row(oldest), new RegExp(`^${rude.id} .* by ${rude.player}, player hidden Rude$`));
  assert.match(
    await succeeds(["unhide", "runs", "--id", rude.id], where),
    /Restored 0 runs. Still hidden/,
  );

  await succeeds(["rename", "players", "--id", rude.player, "--as=-Kind $HOME"], where);
  await succeeds(["unhide", "players", "--id", rude.player], where);
  await succeeds(["unhide", "runs", "--id", ida.id], where);
  await shows(server, ["-Kind $HOME", "Ida"]);

  await fails(["hide", "runs", "--id", "nothing"], 1, /no run nothing/, where);
  await fails(
    ["rename", "players", "--id", ida.player, "--as", "x".repeat(21)],
    1,
    /at most 20/,
    where,
  );
});

testOnSqlite("the command line finds and acts on many, and sets the rules", async (where) => {
  await using server = await runServer(where);
  const [ida] = await enter(server, "Ida", "Junk 1", "junk 2");
  const found = await succeeds(["find", "players", "--name", "JUNK", "--from", "10m"], where);
  assert.match(found, /junk 2\n.*Junk 1\n\n2 players in all/);
  await succeeds(["hide", "players", "--from", "2020-01-01 10:00"], where);
  await succeeds(["unhide", "players", "--id", ida.player], where);
  await shows(server, ["Ida"]);
  await fails(["delete", "players", "--hidden"], 2, /delete 2 players.*--yes/, where);
  await fails(["rename", "players", "--name", "junk"], 2, /rename 2 players.*--yes/, where);
  await fails(["hide", "players"], 2, /Say which/, where);
  const marked = `Ida #${ida.player.slice(0, 4)}`;
  assert.match(await succeeds(["find", "players", "--name", marked], where), /Ida\n\n1 player in/);
  await fails(["hide", "players", "--from", "03/02/2031"], 2, /--from must be like/, where);
  assert.equal(
    await succeeds(["delete", "players", "--hidden", "--yes"], where),
    "Deleted 2 players.\n",
  );
  assert.match(await succeeds(["invitation-only", "on"], where), /\/invite#\w{20}\n/);
  assert.equal((await server.player("New").send(play(9))).status, 403);
  assert.match(await succeeds(["status"], where), /Players in all +1\n.*Runs today +1\n/s);
});

testOnSqlite("a board is exported as CSV in which no name is a formula", async (where) => {
  await using server = await runServer(where);
  const runs = await enter(server, "=1+2", 'Jo, "Z"', "李娜");
  const rows = [`"'=1+2"`, `"Jo, ""Z"""`, `"李娜"`].map((name, at) => {
    const { score, ticks, player, id } = runs[at];
    return `${at + 1},${name},${score},${(ticks / 60).toFixed(2)},${player},${id}\n`;
  });
  const header = "\ufeffrank,name,score,seconds,player,run\n";
  const board = ["export", "dodge-em", "classic"];
  assert.equal(await succeeds(board, where), header + rows.join(""));
  assert.equal(await succeeds([...board, "--daily", "2031-02-03"], where), header);
  await fails([...board, "--group", "nothing"], 1, /group/, where);
});

testOnSqlite("a day's challenge is exported, whether it was a course or a seed", async (where) => {
  await using server = await runServer(where);
  const [today, before] = [0, 1].map((ago) => dayOf(Date.now() - ago * DAY_MS));
  const { ticks } = (await server.player("Ann").send(dailyClear("dodge-em", today))).body;
  const { score } = (await server.player("Bob").send(play(0, { origin: before }))).body;
  async function leader(mode, day) {
    const csv = await succeeds(["export", "dodge-em", mode, "--daily", day], where);
    return csv.split("\n")[1].split(",").slice(1, 3);
  }
  assert.deepEqual(await leader("course", today), ['"Ann"', (ticks / 60).toFixed(2)]);
  await fails(["export", "dodge-em", "classic", "--daily", today], 2, /dodge-em course/, where);
  assert.deepEqual(await leader("classic", before), ['"Bob"', String(score)]);
  await fails(["export", "dodge-em", "course"], 2, /needs --daily/, where);
});

testOnBoth("a backup is made and restored while the server runs", async (where) => {
  await using server = await runServer(where);
  const backup = `${where.dataDir}/backup.db`;
  await enter(server, "Ida");
  assert.match(await succeeds(["backup", backup], where), /1 run of 1 player/);
  await server.player("Later").send(play(9));
  assert.match(await succeeds(["status"], where), /Last backup +\d{4}-/);
  await shows(server, ["Ida", "Later"]);

  const said = await succeeds(["restore", backup], where);
  assert.match(said, /removes that file after 30 days/);
  const [before] = said.match(/\S+before-restore\S+/);
  await shows(server, ["Ida"]);
  await succeeds(["restore", before], where);
  await shows(server, ["Ida", "Later"]);

  await fails(["backup", backup], 1, /exists already/, where);
  await fails(["restore", `${where.dataDir}/highscores.txt`], 1, /damaged|not a backup/, where);
  await shows(server, ["Ida", "Later"]);
});

testOnSqlite("a mistyped DATA_DIR is reported, and no store is made there", async ({ dataDir }) => {
  const backup = new URL("../server/released/1/folder/swerve.db", import.meta.url).pathname;
  await fails(["status"], 1, /no store at/, { dataDir: `${dataDir}/typo` });
  await fails(["restore", backup], 1, /no store in/, { dataDir: `${dataDir}/typo` });
  assert.ok(!existsSync(`${dataDir}/typo`));
  Deno.mkdirSync(`${dataDir}/empty`);
  await fails(["restore", backup], 1, /no store in/, { dataDir });
  assert.ok(!existsSync(`${dataDir}/swerve.db`));
  await succeeds(["restore", backup], { dataDir: `${dataDir}/empty` });
});

testOnPostgres("one command moves a store, once its server has stopped", async (where) => {
  const { dataDir } = where;
  Deno.writeTextFileSync(`${dataDir}/highscores.txt`, "By hand 999\n");
  const answers = async (server) => [await server.read("/boards/dodge-em/classic"), server.file()];
  await using old = await runServer({ dataDir });
  await enter(old, "Ida", "Jo");
  const expected = await answers(old);
  await fails(["move-to-postgres"], 1, /Stop it first/, where);
  await fails(["backup", `${dataDir}/backup.db`], 1, /holds no store/, where);
  await old.stop();

  assert.match(await succeeds(["move-to-postgres"], where), /2 runs of 2 players/);
  await fails(["move-to-postgres"], 1, /already holds 2 runs/, where);
  await fails(["backup", `${dataDir}/backup.db`], 1, /in PostgreSQL/, { dataDir });
  assert.match(await refusedStart({ dataDir }), /in PostgreSQL/);
  // As after a move by a version that left no note.
  Deno.removeSync(`${dataDir}/uses-postgres.txt`);
  await using moved = await runServer(where);
  assert.deepEqual(await answers(moved), expected);
  await fails(["status"], 1, /in PostgreSQL/, { dataDir });
});
