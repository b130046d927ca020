import assert from "node:assert/strict";
import { swerve } from "../cli/swerve.ts";
import { eventually } from "../server/client.ts";
import { playerAt } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { faultsOf } from "./faults.ts";

const BOARD = "dodge-em/classic";

/** A press of something that has just appeared under the last one is taken for a double tap. */
const DOUBLE_TAP_MS = 420;

calmTest("the host's page, by touch", async ({ host, visit }, t) => {
  async function hostLink() {
    const { out, error } = await swerve(["host-link"], host);
    assert.ok(out.startsWith(`${host.origin}/host#`), out + error);
    return out.slice(host.origin.length).trim();
  }
  const names = async (board = BOARD) =>
    (await host.api(`/boards/${board}?limit=100`)).entries.map(({ name }) => name);
  const [link, phone] = await Promise.all([
    hostLink(),
    visit({ viewport: { width: 360, height: 640 } }),
  ]);
  const { page } = phone;
  const tap = (name) => phone.control(name).first().tap();
  const tick = (name) => page.getByRole("checkbox", { name }).tap();
  async function confirm(name) {
    await tap(name);
    await page.getByRole("alert").waitFor();
    await page.waitForTimeout(DOUBLE_TAP_MS);
    await tap(/^Yes/);
  }
  const ida = playerAt(host, "<b>Ida</b>");
  await ida.play(BOARD, { effort: 600 });
  await Promise.all(
    Array.from({ length: 60 }, (_, n) => playerAt(host, `Junk ${n}`).play(BOARD, { seed: n + 2 })),
  );

  await t.step("the link opens it with no tap, once; a stranger sees no name", async () => {
    await phone.open(link);
    await page.getByText("Today: 61 runs by 61 players").waitFor();
    assert.equal(page.url(), `${host.origin}/host`);
    const stranger = await visit();
    for (const [path, words] of [["/host", /for the arcade's host/], [link, /has been used/]]) {
      await stranger.open(path);
      await stranger.page.getByText(words).waitFor();
      assert.doesNotMatch(await stranger.page.content(), /Junk|Today:/);
    }
    assert.doesNotMatch(await (await fetch(`${host.origin}/service_worker.js`)).text(), /\/host\//);
    await stranger.context.close();
  });

  await t.step("one action hides more than are listed, but nobody who came since", async () => {
    await page.getByRole("searchbox").fill("junk");
    await tick("Select all: 60 players");
    const row = page.getByRole("checkbox").nth(3);
    await row.tap();
    await page.getByText("Selected: 59 players").waitFor();
    await tap("Restore");
    await page.getByText("You restored 59 players.").waitFor();
    await tick("Select all: 60 players");
    await row.tap();
    await row.tap();
    await playerAt(host, "Junko").play(BOARD, { seed: 99 });
    assert.deepEqual(await faultsOf(page), []);
    await phone.context.setOffline(true);
    await tap("Hide");
    await page.getByText("The server cannot be reached.").waitFor();
    await phone.context.setOffline(false);
    await page.waitForTimeout(DOUBLE_TAP_MS);
    await tap("Hide");
    await page.getByText("You hid 60 players.").waitFor();
    assert.deepEqual(await names(), [ida.name, "Junko"]);
  });

  await t.step("a hidden player's run says so, and is not said to be restored", async () => {
    await tap(/^Runs$/);
    await page.getByRole("checkbox", { name: /Player hidden/ }).first().tap();
    await tap("Restore");
    await page.getByText(/^1 run stays hidden until you restore its player/).waitFor();
    await tap(/^Names$/);
  });

  await t.step("a player is given back to a phone, once", async () => {
    await page.getByRole("searchbox").fill("ida");
    await tick(/<b>Ida<\/b>/);
    await tap("Give back");
    const code = await page.locator(".give-back kbd").textContent();
    await page.locator(".give-back svg").waitFor();
    assert.deepEqual(await faultsOf(page), []);
    for (const words of [ida.name, /wrong, used or too old/]) {
      const lost = await visit();
      await lost.open(`/me#code=${code}`);
      await lost.control("Bring here").tap();
      await lost.page.getByText(words).first().waitFor();
      await lost.context.close();
    }
    await tap("Done");
  });

  await t.step("a player is renamed, and another deleted only after a question", async () => {
    await page.getByRole("searchbox").fill("");
    await tick(/^Select/);
    await tap("Rename");
    await page.getByLabel("New name").press("Enter");
    await tap("Rename them");
    await page.getByText("have now will be lost").waitFor();
    assert.deepEqual(await names(), [ida.name, "Junko"]);
    await page.getByRole("searchbox").fill("ida");
    await tick(/<b>Ida<\/b>/);
    await tap("Rename");
    await page.getByLabel("New name").fill("Ida");
    await page.keyboard.press("Enter");
    await page.getByText("You renamed 1 player.").waitFor();
    await page.getByRole("searchbox").fill("junko");
    await tick(/Junko/);
    await confirm("Delete");
    await page.getByText("No players were found.").waitFor();
    assert.deepEqual(await names(), ["Ida"]);
  });

  await t.step("a backup downloads", async () => {
    await tap(/^Arcade$/);
    const [download] = await Promise.all([page.waitForEvent("download"), tap("Download a backup")]);
    assert.match(download.suggestedFilename(), /^swerve-.*\.db$/);
    assert.match(Deno.readTextFileSync(await download.path()), /^SQLite format 3/);
  });

  await t.step("a newcomer who is turned away keeps the run until invited", async () => {
    await page.getByRole("switch", { name: "Invitation only" }).tap();
    const invitation = new URL(await page.locator("figcaption").textContent());
    assert.deepEqual(await faultsOf(page), []);
    const newcomer = await visit({
      clock: "fake",
      seed: 1234,
      viewport: { width: 320, height: 568 },
    });
    await newcomer.open("/play/snake/single", "ready");
    await newcomer.idleToEnd();
    await newcomer.page.getByText(/by invitation/).first().waitFor();
    assert.deepEqual(await names("snake/single"), []);
    await newcomer.open(`/invite${invitation.hash}.`);
    await newcomer.page.getByText("You are in.").waitFor();
    await eventually(async () => assert.equal((await names("snake/single")).length, 1));
    await newcomer.open("/");
    await newcomer.open("/invite#outdated");
    await newcomer.page.getByText("This invitation no longer works.").waitFor();
    const kept = await newcomer.page.evaluate(() => localStorage["swerve.1.invitation"]);
    assert.equal(`#${JSON.parse(kept).code}`, invitation.hash);
    await newcomer.context.close();
  });

  await t.step("a room is listed, and ended", async () => {
    const rounds = [{ game: "snake", mode: "single" }];
    const { code } = await ida.ask("POST", "/rooms", { rounds });
    await tap(/^Rooms$/);
    await confirm(`End ${code}`);
    await page.getByText("There are no rooms").waitFor();
    assert.equal((await host.api(`/rooms/${code}`)).status, 404);
  });

  await t.step("a device that is signed out is a stranger", async () => {
    await tap(/^Arcade$/);
    await confirm(/^Sign out/);
    await page.getByText(/for the arcade's host/).waitFor();
  });
});
