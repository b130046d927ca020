import assert from "node:assert/strict";
import { MAX_COPIES } from "../../src/client/data/last_copies.ts";
import { DAY_MS, dayOf } from "../../src/protocol/periods.ts";
import { formatDay } from "../../src/words/intl.ts";
import { crowd, HARD_NAMES, plainNames, playerAt, today } from "../server/site/boards_crowd.ts";
import { calmTest, DESKTOP } from "./arcade.ts";
import { assertFlawless, live, rowsOf, signIn } from "./boards_visitor.ts";

const BOARD = "dodge-em/classic";
const SMALL_PHONE = { width: 320, height: 568 };

calmTest("a leaderboard in a browser", async ({ host, visit }, t) => {
  const players = await crowd(host, BOARD, [...HARD_NAMES, "Sam", "Sam", ...plainNames(25)]);
  const me = players[28];
  const tab = await visit({ viewport: SMALL_PHONE, offline: true });
  const { page } = tab;
  await signIn(tab, me);
  await tab.offlineReady();

  await t.step("a player far down sees their row, their neighbours and the gap", async () => {
    await tab.open(`/board/${BOARD}`);
    await live(tab);
    const { entries } = await host.api(`/boards/${BOARD}?limit=100`);
    const place = entries.findIndex(({ name }) => name === me.name);
    assert.ok(place > 12);
    const shown = [...entries.slice(0, 10), ...entries.slice(place - 2, place + 3)];
    assert.deepEqual(await rowsOf(tab, ".rows bdi"), shown.map(({ name }) => name));
    assert.match((await rowsOf(tab, ".own"))[0], new RegExp(`^${place + 1} ${me.name} You`));
    assert.match(
      await page.locator(".gap").textContent(),
      new RegExp(`^You are ${place + 1}.*(behind|with) ${entries[place - 1].name}\\.$`),
    );
    await assertFlawless(tab);
  });

  await t.step("Back returns to the same place, on a later page and on the first", async () => {
    const scrolled = () => page.evaluate(() => Math.round(scrollY));
    async function leaveBy(link) {
      await link.scrollIntoViewIfNeeded();
      const place = await scrolled();
      assert.ok(place > 100);
      await link.click();
      return place;
    }
    const backAt = (place) => page.waitForFunction((y) => Math.abs(scrollY - y) < 30, place);
    const onFirst = await leaveBy(tab.control("Next page"));
    await page.locator('.rows > :first-child [data-rank="11"]').waitFor();
    await backAt(0);
    const onSecond = await leaveBy(page.locator(".own a"));
    await tab.control("Beat this run").waitFor();
    // With no copy on the device, the rows come only after the page does.
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage).filter((key) => /seen.*cursor/.test(key))) {
        localStorage.removeItem(key);
        dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
      }
    });
    await page.goBack();
    await page.locator(".own").waitFor();
    await backAt(onSecond);
    await page.goBack();
    await page.locator('[data-rank="1"]').waitFor();
    await backAt(onFirst);
  });

  await t.step("a new best appears by itself, with its badge, its time and a mark", async () => {
    const run = await playerAt(host, "Sam", "third").play(BOARD, { seed: 5, effort: Infinity });
    await page.locator(`.rows > :first-child [href="/run/${run.id}"]`).waitFor();
    assert.match((await rowsOf(tab))[0], /^1 Sam #\w{4} ★ Won with no crash \d+ points [\d.]+ s$/);
    const { entries: [{ medal }] } = await host.api(`/boards/${BOARD}`);
    await page.locator(`.rows > :first-child [data-medal="${medal}"]`).click();
    await page.locator(`h1 [data-medal="${medal}"]`).waitFor();
    await page.goBack();
  });

  await t.step("earlier rules are one tap away, and a past day opens on its own", async () => {
    const yesterday = dayOf(Date.parse(today()) - DAY_MS);
    const veteran = playerAt(host, "Veteran");
    const old = await veteran.play("snake/single", { revision: 1, effort: 300 });
    await veteran.play("snake/single", { revision: 1, daily: yesterday });
    const code = await veteran.makeGroup("Old hands", [veteran]);
    const listed = () => page.locator(".rows", { hasText: "Veteran" }).waitFor();
    for (const path of ["/board/snake/single", `/board/snake/single?group=${code}`]) {
      await tab.open(path);
      await live(tab);
      assert.deepEqual(await rowsOf(tab, "ol bdi"), []);
      await tab.control("Earlier rules").click();
      await page.getByText("All time · Earlier rules").waitFor();
      await listed();
    }
    await tab.open(`/board/snake/single?daily=${today()}`);
    await tab.control("Day before").click();
    await page.getByText(`${formatDay(yesterday)} · Earlier rules`).waitFor();
    await listed();
    await tab.control("Newest rules").click();
    await page.getByText("No runs here").waitFor();

    const own = await visit();
    await signIn(own, veteran);
    await own.open("/play/snake");
    await own.control("See high-scores").click();
    await own.control("Earlier rules").click();
    for (const list of ["Top ten", "Veteran's best"]) {
      await own.page.locator("section", { hasText: list }).locator(`.ten [href="/run/${old.id}"]`)
        .waitFor();
    }
    await assertFlawless(own);
    await own.context.close();
  });

  await t.step("polls are conditional, and stop while the page is hidden", async () => {
    const other = await visit();
    const polls = [];
    other.page.on(
      "request",
      (request) => request.url().includes("/boards/") && polls.push(request),
    );
    await other.page.clock.install();
    await other.open("/board/snake/single");
    await live(other);
    const poll = other.page.waitForRequest(async (request) =>
      request.url().includes("/boards/") && await request.headerValue("if-none-match") !== null
    );
    await (await poll).response();
    const hide = (hidden) =>
      other.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await hide(true);
    const before = polls.length;
    await other.page.clock.runFor(60_000);
    assert.equal(polls.length, before);
    await Promise.all([other.page.waitForRequest(/\/boards\//), hide(false)]);
    await other.context.close();
  });

  await t.step("periods, pages, modes and games switch in place", async () => {
    await tab.open(`/board/${BOARD}`);
    await live(tab);
    await tab.control("This week").click();
    await page.getByText("High scores · This week").waitFor();
    await tab.control("Next page").click();
    await page.locator('.rows > :first-child [data-rank="11"]').waitFor();
    await tab.control("Endless").click();
    await tab.control("Set the first score").waitFor();
    await tab.control("Snake").click();
    await page.waitForURL("**/board/snake/single?period=week");
    await live(tab);
    await assertFlawless(tab);
  });

  await t.step("the big screen shows thirty rows and a QR code with no scrolling", async () => {
    await page.setViewportSize(DESKTOP);
    await tab.open(`/board/${BOARD}?view=big`);
    await live(tab);
    await page.getByRole("img", { name: "QR code" }).waitFor();
    assert.equal((await rowsOf(tab)).length, 30);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), DESKTOP.height);
    await assertFlawless(tab);
    await page.setViewportSize(SMALL_PHONE);
  });

  await t.step("the cached shell finds out by itself what is missing", async () => {
    for (
      const [path, title] of [["run/none", "run"], ["group/none", "group"], [
        "board/a/b",
        "high scores",
      ]]
    ) {
      await tab.open(`/${path}`);
      await page.getByRole("heading", { name: `No such ${title}` }).waitFor();
    }
    await assertFlawless(tab);
  });

  await t.step("only so many last copies are kept", async () => {
    await tab.open(`/board/${BOARD}?daily=${today()}`);
    await page.evaluate((count) => {
      for (let at = 1; at <= count; at++) {
        localStorage.setItem(`swerve.1.seen./old/${at}`, JSON.stringify({ data: {}, at }));
      }
    }, MAX_COPIES);
    await tab.open("/board/snake/just-eat");
    await live(tab);
    const kept = await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => /seen/.test(key))
    );
    assert.equal(kept.length, MAX_COPIES);
    assert.ok(!kept.includes("swerve.1.seen./old/1"));
  });

  await t.step("offline, the last copy shows with its age, and an own run plays", async () => {
    await tab.open(`/board/${BOARD}`);
    await live(tab);
    const rows = await rowsOf(tab);
    await host.stop();
    await page.clock.setFixedTime(Date.now() + 150 * 60_000);
    await page.reload();
    await page.getByText("Offline. Last updated 2 hours ago.").waitFor();
    assert.deepEqual(await rowsOf(tab), rows);
    await page.locator(".own a").click();
    await page.waitForURL(`**/run/${me.run.id}`);
    await page.getByRole("heading", { name: `${me.name} ${me.run.score} points` }).waitFor();
    await page.getByRole("slider", { name: "Seek" }).waitFor();
    await tab.open(`/run/${players[0].run.id}`);
    await page.getByText("Offline. This fills in").waitFor();
    await host.start();
    await tab.control("Beat this run").waitFor();
  });
});
