/** What the server does for a host who has no second terminal and no cron. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { addDays, dayOf } from "../../../src/protocol/periods.ts";
import { backUpForDay } from "../../../src/server/process/daily_backups.ts";
import { succeeds } from "../../cli/swerve.ts";
import { openArcade } from "../arcade.ts";
import { eventually } from "../client.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";

const backupsIn = ({ dataDir }) =>
  [...Deno.readDirSync(join(dataDir, "backups"))].map(({ name }) => name).sort();

testOnBoth(
  "a server makes the day's backup, which restores, and keeps the last three",
  async (where) => {
    {
      await using server = await runServer(where);
      await server.player("Ann").send(play(1));
    }
    assert.ok(!existsSync(join(where.dataDir, "backups")), "BACKUPS_KEPT=0 makes none.");
    const old = ["swerve-2020-01-01.db", "swerve-2020-01-02.db", "swerve-2020-01-03.db"];
    Deno.mkdirSync(join(where.dataDir, "backups", ".swerve-cut-short"), { recursive: true });
    for (const name of [...old, "mine.db"]) {
      Deno.writeTextFileSync(
        join(where.dataDir, "backups", name),
        "",
      );
    }

    await using server = await runServer(where, { env: { BACKUPS_KEPT: "" } });
    const today = await eventually(() => {
      const names = backupsIn(where);
      assert.deepEqual(names.slice(0, -1), ["mine.db", ...old.slice(1)]);
      return names.at(-1);
    });
    assert.ok([0, 60_000].some((ago) => today === `swerve-${dayOf(Date.now() - ago)}.db`));
    await succeeds(["delete", "players", "--name", "Ann", "--yes"], where);
    await succeeds(["restore", join(where.dataDir, "backups", today)], where);
    assert.deepEqual(await server.names(), ["Ann"]);
  },
);

testOnSqlite(
  "no backup is pushed out by an empty store, or by a clock that was ahead",
  async (where) => {
    await using api = await openArcade(where);
    const backUp = (day) => backUpForDay(api.store, { ...where, backupsKept: 1 }, day);
    assert.equal(await backUp("2031-01-01"), false);
    await api.player("Ann").send(play(1));
    for (const day of ["2099-01-01", "2031-01-02", "2031-01-02"]) {
      assert.equal(await backUp(day), true);
      assert.deepEqual(backupsIn(where), [`swerve-${day}.db`]);
    }
  },
);

testOnSqlite("the copy made before a restore goes after 30 days, and no other", async (where) => {
  const moment = (ago) => `${addDays(dayOf(Date.now()), -ago)}T120000.000Z`;
  const paths = [
    `before-restore-${moment(31)}.db`,
    `before-restore-${moment(29)}.db`,
    `before-restore-${moment(31)}-mine.db`,
    `swerve.rescued-${moment(31)}.db`,
  ].map((name) => join(where.dataDir, name));
  for (const path of paths) Deno.writeTextFileSync(path, "");
  await using server = await runServer(where);
  await eventually(() => assert.match(server.output(), /Removed .*before-restore/));
  await server.stop();
  assert.deepEqual(paths.map((path) => existsSync(path)), [false, true, true, true]);
});

/** util-linux's `script` gives it a terminal. */
const IN_TERMINAL = { command: ["script", "-qec", "sh deploy/serve", "/dev/null"] };
const HOST_LINK = /http:\S+\/host#(\w+)/;

if (Deno.build.os === "linux") {
  testOnSqlite(
    "a start in a terminal prints the host's link until a device has signed in",
    async (where) => {
      async function printed(options, use) {
        const server = await runServer(where, options);
        await use(server).finally(() => server.stop("SIGKILL"));
        return server.output();
      }
      const nothing = () => Promise.resolve();
      assert.doesNotMatch(await printed({}, nothing), HOST_LINK, "A log must hold no key.");
      await printed(IN_TERMINAL, async (server) => {
        const id = await eventually(() => server.output().match(HOST_LINK)[1]);
        const answer = await fetch(`${server.origin}/api/host/sign-in`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify({ id }),
        });
        assert.deepEqual(await answer.json(), {});
      });
      assert.doesNotMatch(await printed(IN_TERMINAL, nothing), HOST_LINK);
    },
  );
}
