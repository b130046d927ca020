import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { playedRun, playerAt } from "../server/site/boards_crowd.ts";
import { arcadeTest } from "./arcade.ts";
import { assertFlawless, live, noteShares, rowsOf, savedBy, share } from "./boards_visitor.ts";

const BOARD = "meteor-evader/classic";

async function finish(tab, direction, name) {
  await tab.reach("ready");
  await tab.idleToEnd(() => tab.fingers.swipe(direction));
  await tab.page.locator('[data-status="sent"]').waitFor();
  await tab.page.getByLabel("Your name").fill(name);
  await tab.control("Save").click();
}

arcadeTest("one plays and shares; a friend watches, races and joins", async ({ visit }) => {
  const ann = await visit({ clock: "fake", seed: 7, before: noteShares });
  await ann.open(`/play/${BOARD}`);
  await finish(ann, "right", "Ann");
  const run = await share(ann);
  assert.match(run.url, /\/run\/\w+$/);
  assert.ok(run.tapped);
  await ann.open(`/board/${BOARD}`);
  await ann.control("Make a group").click();
  await ann.page.getByLabel("A new group's name").fill("Us");
  await ann.control(/^Make$/).click();
  await ann.control("Join").click();
  await ann.page.locator(".leaders", { hasText: "Ann" }).waitFor();
  const group = await share(ann);
  await ann.page.evaluate(() => globalThis.neverReloaded = true);

  const bo = await visit({ clock: "fake", seed: 8 });
  await bo.page.goto(run.url);
  await bo.page.getByRole("heading", { name: /^Ann [\d.]+ s$/ }).waitFor();
  await bo.page.waitForFunction(
    () => {
      globalThis.passFrames([50]);
      return document.querySelector("[aria-label=Seek]")?.value > 0;
    },
    null,
    { polling: 100 },
  );
  await bo.control("Beat this run").click();
  await bo.page.locator('[data-hud="lead"]').waitFor();
  await finish(bo, "left", "Bo");
  await bo.page.goto(run.url);
  await bo.page.locator(".own", { hasText: "Bo" }).waitFor();
  assert.deepEqual((await rowsOf(bo, ".rows bdi")).sort(), ["Ann", "Bo"]);
  await bo.control("High scores").click();
  await bo.page.getByText("High scores · All time").waitFor();
  await live(bo);
  assert.deepEqual(await rowsOf(bo, ".rows bdi"), ["Ann"], "A race stays off the main board.");

  await bo.control(/^Play$/).click();
  await bo.reach("ready");
  await bo.idleToEnd();
  await bo.page.locator('[data-status="sent"]').waitFor();
  await bo.page.goto(group.url);
  await bo.control("Join").click();

  await ann.page.locator(".league li", { hasText: "Bo" }).waitFor();
  assert.ok(await ann.page.evaluate(() => globalThis.neverReloaded));
});

arcadeTest("links and files", async ({ host, visit }, t) => {
  const run = await playerAt(host, "Ann").play(BOARD);

  await t.step("over plain HTTP the link is copied, and shown as a QR code", async () => {
    const tab = await visit({ plain: true });
    await tab.open(`/board/${BOARD}?period=week&fbclid=1`);
    await tab.control("Share").click();
    await tab.page.getByText("Link copied.").waitFor();
    await tab.page.getByRole("img", { name: "QR code" }).waitFor();
    await assertFlawless(tab);
    const dialog = tab.page.getByRole("dialog", { name: "Share" });
    const ways = [
      () => tab.control("Done").click(),
      () => tab.page.goBack(),
      () => tab.page.keyboard.press("Escape"),
    ];
    for (const close of ways) {
      if (close !== ways[0]) await tab.control("Share").click();
      await dialog.waitFor();
      await close();
      await dialog.waitFor({ state: "detached" });
      assert.equal(new URL(tab.page.url()).pathname, `/board/${BOARD}`);
    }
    await tab.open("/me");
    await tab.unfold();
    await tab.page.getByText("HTTPS would add").waitFor();
    const field = tab.page.getByLabel("Code from your other device");
    await field.press("Control+V");
    assert.equal(await field.inputValue(), `${tab.origin}/board/${BOARD}?period=week`);
    await tab.context.close();
  });

  const tab = await visit({ before: noteShares, reducedMotion: "reduce" });
  async function choose(text) {
    const [chooser] = await Promise.all([
      tab.page.waitForEvent("filechooser"),
      tab.page.getByRole("button", { name: "Open a file" }).click(),
    ]);
    await chooser.setFiles({ name: "run.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  await t.step(
    "a run is saved to a file; a bad file is explained, and a good one plays",
    async () => {
      await tab.open(`/run/${run.id}`);
      await tab.page.getByRole("slider", { name: "Seek" }).waitFor();
      await assertFlawless(tab);
      const heading = await tab.page.locator("h1").textContent();
      const file = await savedBy(tab, "Save to a file");
      assert.equal(file.trim(), run.replay);
      await tab.control("Open a file").click();
      for (
        const [text, problem] of [
          ["Dear diary", "This is not a replay."],
          ["x".repeat(1024 * 1024 + 1), "at most 1 MiB"],
          [playedRun(BOARD).replay.replace("classic", "cosy"), "There is no game"],
        ]
      ) {
        await choose(text);
        await tab.page.getByRole("alert").filter({ hasText: problem }).waitFor();
      }
      await assertFlawless(tab);
      await choose(file);
      await tab.page.getByRole("slider", { name: "Seek" }).waitFor();
      assert.equal(`Ann ${await tab.page.locator("h1").textContent()}`, heading);
      await tab.page.locator(".rows", { hasText: "Ann" }).waitFor();
      const race = await tab.control("Beat this run").getAttribute("href");
      assert.equal(race, `/play/${BOARD}?race#${run.replay}`);
    },
  );

  await t.step("a host at localhost shares the address that the server gives", async () => {
    const json = { origin: "http://192.168.1.20:8000", configured: false };
    await tab.page.route("**/share-origin.json", (route) => route.fulfill({ json }));
    await Promise.all([tab.page.waitForResponse("**/share-origin.json"), tab.open("/daily")]);
    assert.equal((await share(tab)).url, `${json.origin}/daily`);
  });
});
