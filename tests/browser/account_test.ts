import assert from "node:assert/strict";
import { HARD_NAMES, playerAt } from "../server/site/boards_crowd.ts";
import { calmTest, DESKTOP } from "./arcade.ts";
import { assertFlawless, rowsOf, savedBy, signIn } from "./boards_visitor.ts";

const BOARD = "dodge-em/classic";
const CHAT_APP = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Instagram 350.0";

const playersOn = (tab) => rowsOf(tab, ".players bdi");

async function rename(tab, name) {
  await tab.page.getByLabel("Your name").fill(name);
  await tab.control("Rename").click();
}

calmTest("a player's own data", async ({ host, visit }, t) => {
  const ann = playerAt(host, "Ann");
  const runs = [await ann.play(BOARD, { effort: 900 }), await ann.play(BOARD, { seed: 2 })];
  const listed = async () => (await host.api(`/boards/${BOARD}`)).entries.map(({ name }) => name);
  const highscores = () => Deno.readTextFile(`${host.dataDir}/highscores.txt`);
  const [, name] = HARD_NAMES;
  const old = await visit({ userAgent: CHAT_APP, viewport: { width: 320, height: 568 } });
  const phone = await visit({ viewport: DESKTOP });
  const saved = (tab) =>
    tab.page.waitForResponse((answer) => answer.request().method() === "PATCH");
  await signIn(old, ann);
  await old.control("Rename").waitFor();
  for (const part of ["Another device", "Your data"]) {
    await old.page.locator("summary", { hasText: part }).click();
  }

  await t.step("a new name reaches the boards", async () => {
    assert.deepEqual(await playersOn(old), ["Ann"], "The device's blank player made way.");
    await Promise.all([saved(old), rename(old, name)]);
    assert.deepEqual(await listed(), [name]);
  });

  await t.step("a player can keep off the public boards, and come back", async () => {
    for (const [checked, names] of [[true, []], [false, [name]]]) {
      await old.page.getByRole("switch").click();
      await old.page.getByRole("switch", { checked }).waitFor();
      assert.deepEqual(await listed(), names);
    }
  });

  await t.step("a typed code brings a player and their bests, beside the one there", async () => {
    await phone.open("/me");
    await phone.unfold();
    await Promise.all([saved(phone), rename(phone, "Bo")]);
    await old.control("Get a code").click();
    await old.page.getByRole("img", { name: "QR code" }).waitFor();
    await assertFlawless(old);
    const field = phone.page.getByLabel("Code from your other device");
    await field.fill("WRONG-CODE0");
    await phone.control("Bring here").click();
    await phone.page.getByRole("alert").filter({ hasText: "wrong, used or too old" }).waitFor();

    // The server hears the first claim, but its answer is lost.
    await phone.page.route("**/claim", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await field.fill((await old.page.locator("kbd").textContent()).toLowerCase());
    await field.press("Enter");
    await phone.page.getByRole("alert").filter({ hasText: "cannot be reached" }).waitFor();
    await field.press("Enter");
    await phone.page.getByText("is now on this device").waitFor();
    assert.deepEqual(await playersOn(phone), ["Bo", name]);
    await phone.page.locator(`[href="/run/${runs[0].id}"]`, { hasText: "Best" }).waitFor();
    await assertFlawless(phone);
  });

  await t.step("a chat app's browser puts the player in the address to open outside", async () => {
    await old.open(`/board/${BOARD}`);
    await old.control("Move to your real browser").click();
    await old.control("Take my player there").click();
    await old.page.waitForURL(/\/me#code=/);
    await phone.page.goto(old.page.url());
    await phone.page.getByRole("heading", { name: "Bring a player here" }).waitFor();
    await phone.control("Bring here").click();
    await phone.page.waitForURL(/\/me$/);
    await phone.unfold();
    assert.deepEqual(await playersOn(phone), ["Bo", name], "A player is not added twice.");
    assert.equal((await rowsOf(phone, "#runs li")).length, runs.length);
  });

  await t.step("the export holds every run, and no secret", async () => {
    const text = await savedBy(phone, "Export everything");
    const replays = (list) => list.map(({ replay }) => replay).sort();
    assert.deepEqual(replays(JSON.parse(text).runs), replays(runs));
    assert.doesNotMatch(text, /secret/);
  });

  await t.step("removing a player from a device leaves them on the boards", async () => {
    await old.unfold();
    await old.control("Remove from this device").click();
    await old.control("Yes, remove").click();
    await old.page.getByText("The player is off this device.").waitFor();
    assert.deepEqual(await playersOn(old), ["Player 1"]);
    assert.deepEqual(await listed(), [name]);
  });

  await t.step(
    "deleting clears the server, highscores.txt and the device, or nothing",
    async () => {
      async function erase() {
        await phone.control("Delete everything").click();
        await phone.control("Yes, delete").click();
      }
      await phone.context.setOffline(true);
      await erase();
      await phone.page.getByRole("alert").filter({ hasText: "cannot be reached" }).waitFor();
      assert.deepEqual(await playersOn(phone), ["Bo", name]);
      assert.ok((await highscores()).includes(name));
      await phone.context.setOffline(false);
      await erase();
      await phone.page.getByText("are deleted").waitFor();
      assert.deepEqual(await playersOn(phone), ["Bo"]);
      assert.deepEqual(await listed(), []);
      assert.ok(!(await highscores()).includes(name));
      assert.ok(!(await phone.page.evaluate(() => JSON.stringify(localStorage))).includes(name));
    },
  );
});
