import assert from "node:assert/strict";
import { formatScore } from "../../src/engine/about.ts";
import { medalFor } from "../../src/engine/medals.ts";
import { findMode } from "../../src/engine/modes.ts";
import { games } from "../../src/games/rules.ts";
import { dailyNumber } from "../../src/pages/daily_number.ts";
import { DAY_MS, dayOf } from "../../src/protocol/periods.ts";
import { playerAt, today } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { assertFlawless, live, noteShares, rowsOf, share, signIn } from "./boards_visitor.ts";

const BOARD = "meteor-evader/classic";

calmTest("the daily challenge in a browser", async ({ host, visit }, t) => {
  const day = today();
  const daysOn = (days) => dayOf(Date.parse(day) + days * DAY_MS);
  const ann = playerAt(host, "Ann");
  for (const days of [-1, -2, -4]) await ann.play(BOARD, { daily: daysOn(days) });
  const tab = await visit({ clock: "fake", offline: true, before: noteShares });
  const { page } = tab;
  await page.clock.setFixedTime(`${day}T12:00Z`);
  // The server's midnight cannot be brought forward, so the device goes by its own clock here.
  await tab.context.route("**/api/v1/time", (route) => route.abort());
  await signIn(tab, ann);
  await tab.offlineReady();

  let sharedAtEnd;

  await t.step("a streak comes along from another device", async () => {
    await tab.open("/daily");
    await page.getByText("2-day streak: play to keep it").waitFor();
    await live(tab);
    await assertFlawless(tab);
  });

  await t.step("a phone whose clock is a day ahead shows the server's day", async () => {
    const ahead = await visit();
    await ahead.shiftClock(DAY_MS);
    await ahead.open("/daily");
    await live(ahead);
    await ahead.page.getByText(`Daily #${dailyNumber(day)} ·`).waitFor();
    assert.equal(
      await ahead.control("Play Snake").getAttribute("href"),
      "/play/snake/single?daily",
    );
    await ahead.context.close();
  });

  await t.step("a try made offline keeps the streak, and shows as waiting", async () => {
    await host.stop();
    await page.reload();
    await tab.control("Play Meteor Evader").click();
    await tab.reach("ready");
    await tab.idleToEnd();
    const par = await page.getByText(/^Par: /).textContent();
    sharedAtEnd = await share(tab);
    await tab.open("/daily");
    await page.getByText(`Daily #${dailyNumber(day)} ·`).waitFor();
    await page.locator("section", { hasText: "Meteor Evader" }).getByText(par).waitFor();
    await page.locator(".emoji").waitFor();
    assert.deepEqual(await share(tab), sharedAtEnd);
    const thisMonth = [-4, -2, -1, 0].map(daysOn).filter((one) => one.startsWith(day.slice(0, 7)));
    assert.deepEqual(
      await rowsOf(tab, ".calendar .played"),
      thisMonth.map((one) => `${Number(one.slice(8))}, played`),
    );
    await page.getByText(/^🔥 3-day streak$/).waitFor();
    await page.getByText(/^Your best today: [\d.]+ s, waiting to be sent/).waitFor();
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
    const emoji = await page.locator(".emoji").textContent();
    assert.match(emoji, /^[🟩🟨⬜]+💥$/u);
    const { mode } = findMode(games, { game: "meteor-evader" });
    const medal = { bronze: " 🥉", silver: " 🥈" }[medalFor(mode, 1, { score })] ?? "";
    const { text } = await share(tab);
    assert.deepEqual(text.split("\n"), [
      `Swerve daily #${dailyNumber(day)}`,
      `Meteor Evader: ${formatScore("time", score)}${medal}`,
      emoji,
      "🔥 3-day streak",
    ]);
    assert.equal(text, sharedAtEnd.text);
  });

  await t.step("an open page and a big screen turn over at midnight, UTC", async () => {
    await tab.control("Play Snake").click();
    await tab.reach("ready");
    await tab.fingers.swipe("up");
    await tab.ticks(5);
    await page.keyboard.press("Escape");
    await tab.reach("paused");
    const big = await tab.newTab();
    await big.open(`/board/${BOARD}?daily=${day}&view=big`);
    await live(big);
    assert.deepEqual(await rowsOf(big, ".rows bdi"), ["Ann"]);
    await tab.open("/daily");
    await live(tab);
    await page.locator(".own").waitFor();
    await page.clock.setFixedTime(`${daysOn(1)}T00:00:01Z`);
    await page.getByText(`${daysOn(1)} ·`).waitFor();
    await page.getByText("3-day streak: play to keep it").waitFor();
    assert.deepEqual(await rowsOf(tab), []);
    await big.page.waitForURL(`**/${BOARD}?daily=${daysOn(1)}&view=big`);
    await big.page.getByText("First place is open").waitFor();
    await big.page.close();
  });

  await t.step("Play is today's, and yesterday's unfinished try has its own button", async () => {
    await tab.control(`Finish daily #${dailyNumber(day)}`).click();
    await page.getByText("that day is over").waitFor();
    await page.goBack();
    await tab.control("Play Snake").click();
    await tab.reach("ready");
    await page.getByText(`Daily #${dailyNumber(daysOn(1))}`).waitFor();
  });
});
