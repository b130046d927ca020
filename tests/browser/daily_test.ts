import assert from "node:assert/strict";
import { formatScore } from "../../src/engine/about.ts";
import { DAY_MS, dayOf } from "../../src/protocol/periods.ts";
import { playerAt, today } from "../server/site/boards_crowd.ts";
import { arcadeTest } from "./arcade.ts";
import { assertFlawless, live, noteShares, rowsOf, share, signIn } from "./boards_visitor.ts";

const BOARD = "meteor-evader/classic";

arcadeTest("the daily challenge in a browser", async ({ host, visit }, t) => {
  const day = today();
  const daysOn = (days) => dayOf(Date.parse(day) + days * DAY_MS);
  const ann = playerAt(host, "Ann");
  for (const days of [-1, -2, -4]) await ann.play(BOARD, { daily: daysOn(days) });
  const tab = await visit({ clock: "fake", offline: true, before: noteShares });
  const { page } = tab;
  await page.clock.setFixedTime(`${day}T12:00Z`);
  await signIn(tab, ann);
  await tab.offlineReady();

  await t.step("a streak comes along from another device", async () => {
    await tab.open("/daily");
    await page.getByText("2-day streak: play to keep it").waitFor();
    await live(tab);
    await assertFlawless(tab);
  });

  await t.step("a try made offline keeps the streak, and shows as waiting", async () => {
    await host.stop();
    await page.reload();
    await tab.control("Play Meteor Evader").click();
    await tab.reach("ready");
    await tab.idleToEnd();
    await tab.open("/daily");
    await page.getByText(/^🔥 3-day streak$/).waitFor();
    await page.getByText(/^Your best: [\d.]+ s, waiting to be sent$/).waitFor();
    await tab.control("Full board of Meteor Evader").click();
    await page.locator('[href^="/watch#"]', { hasText: "Waiting to be sent" }).waitFor();
  });

  await t.step("once sent, it is on its day's board, and its result can be shared", async () => {
    await host.start();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.getByText("You are 1st.").waitFor();
    await page.getByText("Waiting to be sent").waitFor({ state: "detached" });
    const { entries: [{ score }] } = await host.api(`/boards/${BOARD}?daily=${day}`);
    await tab.open("/daily");
    assert.equal(
      (await share(tab)).text,
      `Swerve daily ${day}\nMeteor Evader: ${formatScore("time", score)}\n🔥 3 days running`,
    );
  });

  await t.step("an open page turns over at midnight, UTC", async () => {
    await page.locator(".own").waitFor();
    await page.clock.setFixedTime(`${daysOn(1)}T00:00:01Z`);
    await page.getByText(`${daysOn(1)} ·`).waitFor();
    await page.getByText("3-day streak: play to keep it").waitFor();
    assert.deepEqual(await rowsOf(tab), []);
  });
});
