import assert from "node:assert/strict";
import { formatScore } from "../../src/engine/about.ts";
import { dailyNumber } from "../../src/pages/daily_number.ts";
import { DAY_MS, dayOf } from "../../src/protocol/periods.ts";
import { formatDay } from "../../src/words/intl.ts";
import { dailyClear } from "../server/daily_runs.ts";
import { playerAt, today } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { assertFlawless, live, noteShares, rowsOf, share, signIn } from "./boards_visitor.ts";

const BOARD = "meteor-evader/course";

calmTest("the daily challenge in a browser", async ({ host, visit }, t) => {
  const day = today();
  const daysOn = (days) => dayOf(Date.parse(day) + days * DAY_MS);
  const ann = playerAt(host, "Ann");
  // These are seeded challenges, as the last release had.
  for (const days of [-1, -2, -4]) await ann.play("meteor-evader/classic", { daily: daysOn(days) });
  const tab = await visit({ clock: "fake", offline: true, before: noteShares });
  const { page } = tab;
  await page.clock.setFixedTime(`${day}T12:00Z`);
  // The server's midnight cannot be brought forward, so the device goes by its own clock here.
  await tab.context.route("**/api/v1/time", (route) => route.abort());
  await signIn(tab, ann);
  await tab.offlineReady();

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
      "/play/snake/course?daily",
    );
    await ahead.context.close();
  });

  await t.step("a crash made offline keeps the streak, and reaches other devices", async () => {
    await host.stop();
    await page.reload();
    await tab.control("Play Snake").click();
    await tab.reach("ready");
    for (const way of ["up", "right", "down", "left"]) await tab.fingers.swipe(way);
    while (await tab.phase() !== "over") await tab.ticks(60);
    await tab.open("/daily");
    await page.getByText(/^🔥 3-day streak$/).waitFor();
    const thisMonth = [-4, -2, -1, 0].map(daysOn).filter((one) => one.startsWith(day.slice(0, 7)));
    assert.deepEqual(
      await rowsOf(tab, ".calendar .played"),
      thisMonth.map((one) => `${Number(one.slice(8))}, played`),
    );
    await host.start();
    await Promise.all([page.waitForResponse("**/me/days"), page.reload()]);
    assert.equal((await ann.ask("GET", "/me/progress")).days.at(-1), day);
  });

  await t.step("a clear is on its day's board, and the day's result can be shared", async () => {
    const { ticks } = await ann.ask("POST", "/runs", dailyClear("meteor-evader", day));
    await tab.open("/daily");
    await page.getByText("You are 1st.").waitFor();
    await page.getByText(`Your best today: ${formatScore("quickest", ticks)}`).waitFor();
    const [title, ...lines] = (await share(tab)).text.split("\n");
    assert.equal(title, `Swerve daily #${dailyNumber(day)}`);
    assert.deepEqual(lines, [
      "Snake: 💥",
      `Meteor Evader: ${formatScore("quickest", ticks)} 💎`,
      "🏁",
      "🔥 3-day streak",
    ]);
  });

  await t.step("an earlier seeded challenge keeps its board", async () => {
    await tab.control("All high scores of Meteor Evader").click();
    await tab.control("Day before").click();
    await tab.control("Earlier rules").click();
    await page.locator(".rows", { hasText: "Ann" }).waitFor();
    assert.ok(page.url().endsWith(`/classic?daily=${daysOn(-1)}`));
  });

  await t.step("an open page and a big screen turn over at midnight, UTC", async () => {
    const big = await tab.newTab();
    await big.open(`/board/${BOARD}?daily=${day}&view=big`);
    await live(big);
    assert.deepEqual(await rowsOf(big, ".rows bdi"), ["Ann"]);
    await tab.open("/daily");
    await live(tab);
    await page.locator(".own").waitFor();
    await page.clock.setFixedTime(`${daysOn(1)}T00:00:01Z`);
    await page.getByText(`${formatDay(daysOn(1))} ·`).waitFor();
    await page.getByText("3-day streak: play to keep it").waitFor();
    assert.deepEqual(await rowsOf(tab), []);
    await big.page.waitForURL(`**/${BOARD}?daily=${daysOn(1)}&view=big`);
    await big.page.getByText("First place is open").waitFor();
    await big.page.close();
  });
});
