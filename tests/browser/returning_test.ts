import assert from "node:assert/strict";
import { succeeds } from "../cli/swerve.ts";
import { eventually } from "../server/client.ts";
import { playerAt } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { recordsOn } from "./records.ts";

const BOARD = "dodge-em/classic";

calmTest("players and runs come back by themselves", async ({ host, visit }, t) => {
  const phone = await visit();
  const { page } = phone;
  const records = async (pattern) => (await recordsOn(phone, pattern)).map(([, record]) => record);
  const namesHere = async () => (await records(/\.player\./)).map(({ name }) => name).sort();
  const board = async () => (await host.api(`/boards/${BOARD}`)).entries.map(({ name }) => name);
  const keptCount = (count) =>
    eventually(async () => {
      const [{ players }] = await records(/device_kept/);
      assert.equal(players.split(",").filter(Boolean).length, count);
    });
  /** As Safari does after a week: all but the cookies. */
  async function erase() {
    await phone.open("/licences.txt");
    await page.evaluate(() => localStorage.clear());
    await phone.open("/");
  }
  const [ann, bob] = ["Ann", "Bob"].map((name) => playerAt(host, name));
  await ann.play(BOARD, { effort: 4000 });
  await bob.play(BOARD, { seed: 2, effort: 1500 });

  await t.step("after Safari's erasure, with their bests and medals", async () => {
    for (const player of [bob, ann]) {
      await phone.open("/");
      await phone.open(`/me#code=${(await player.ask("POST", "/transfers")).code}`);
      await phone.control("Bring here").tap();
      await eventually(async () => assert.ok((await namesHere()).includes(player.name)));
    }
    await keptCount(2);
    assert.equal(await page.evaluate(() => document.cookie), "");
    await erase();
    const [{ best }] = (await ann.ask("GET", "/me/progress")).bests;
    await page.locator(`.games [data-medal=${best.medal}]`).waitFor();
    assert.deepEqual(await namesHere(), ["Ann", "Bob"]);
    await eventually(async () => assert.equal((await records(/\.replay\./)).length, 2));
  });

  await t.step("after a restore, also those of a player whom the host had deleted", async () => {
    const backup = `${host.dataDir}/backup.db`;
    await succeeds(["backup", backup], host);
    const { id } = await ann.play(BOARD, { seed: 3, effort: 9000 });
    await erase();
    await eventually(async () => assert.equal((await records(/\.replay\./)).length, 3));
    await succeeds(["delete", "players", "--name", "Ann", "--yes"], host);
    await phone.open("/me");
    await page.getByText(/was deleted/).first().waitFor();
    await succeeds(["restore", backup], host);
    assert.equal((await host.api(`/runs/${id}`)).status, 404);
    await phone.open("/me");
    await eventually(async () => assert.equal((await host.api(`/runs/${id}`)).name, "Ann"));
    assert.equal(await page.getByText(/was deleted/).count(), 0);
  });

  await t.step("after the server's loss, but not to boards that they had left", async () => {
    await ann.ask("PATCH", "/me", { listed: false });
    await phone.open("/");
    await eventually(async () =>
      assert.ok((await records(/\.heard/)).some(({ listed }) => !listed))
    );
    await host.stop();
    for (const end of ["", "-wal", "-shm"]) Deno.removeSync(`${host.dataDir}/swerve.db${end}`);
    await host.start();
    await phone.open("/");
    await eventually(async () => {
      assert.deepEqual((await records(/\.score\./)).map(({ status }) => status), [
        "sent",
        "sent",
        "sent",
      ]);
      assert.match(await succeeds(["find", "runs", "--from", "1h"], host), /3 runs in all/);
    });
    assert.deepEqual(await board(), ["Bob"]);
  });

  await t.step("but not once they are removed from the device", async () => {
    await keptCount(2);
    await phone.open("/me#data");
    await phone.control("Remove from this device").tap();
    await phone.control(/^Yes/).tap();
    await keptCount(1);
    await erase();
    await eventually(async () => assert.deepEqual(await namesHere(), ["Bob"]));
  });
});
