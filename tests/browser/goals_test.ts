import assert from "node:assert/strict";
import { formatScore, scoreDigits } from "../../src/engine/about.ts";
import { meteorEvader } from "../../src/games/meteor_evader/game.ts";
import { dailyNumber } from "../../src/pages/daily_number.ts";
import { playerAt, today } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { faultsOf } from "./faults.ts";
import { openMidway } from "./midway.ts";

const METEOR = "/play/meteor-evader/classic";
const SMALL = { width: 320, height: 568 };
const { bronze, silver } = meteorEvader.about.modes[0].medals[1];

const text = (tab, selector) => tab.page.locator(selector).textContent();
const controlsOnShow = (tab) =>
  tab.page.locator(":is(a, button):not(.name-form *):visible").count();

calmTest(
  "offline, a bad game names bronze, and a good one earns it and a look",
  async (arcade) => {
    const first = await arcade.visit({ clock: "fake", seed: 5, offline: true, viewport: SMALL });
    let tab = first;
    await tab.open("/");
    await tab.offlineReady();
    await arcade.host.stop();

    await tab.open(METEOR, "ready");
    await tab.idleToEnd();
    assert.ok(
      (await text(tab, "[data-goal]")).includes(`Next medal: ${formatScore("time", bronze.score)}`),
    );
    assert.doesNotMatch(await text(tab, ".verdict"), /New best|medal!/);
    assert.equal(await controlsOnShow(tab), 3);
    assert.deepEqual(await faultsOf(tab.page), []);
    const field = await tab.page.locator(".field").boundingBox();
    assert.ok(field.y + field.height <= (await tab.page.locator(".sheet").boundingBox()).y);

    await tab.control("More").tap();
    await tab.control("Race the robot").tap();
    await tab.reach("ready");
    assert.match(await text(tab, ".byline"), /racing the robot/);
    assert.equal(await text(tab, "[data-hud=lead]"), `−${scoreDigits("time", bronze.house.score)}`);

    await tab.idleToEnd();
    // The medal is won in another tab, while this race's end screen waits.
    tab = await first.newTab();
    await openMidway(tab, meteorEvader, "classic", { tick: bronze.score - 10 });
    await tab.ticks(92);
    assert.match(await text(tab, ".goal"), /^Bronze/);
    await tab.ticks(12);
    assert.match(await text(tab, ".tip"), /Bronze medal!/);
    assert.match(await text(tab, ".goal"), /^Silver/);
    await tab.idleToEnd();
    assert.match(await text(tab, ".verdict"), /Bronze medal!New best!.*Party hat unlocked/);
    assert.ok((await text(tab, "[data-goal]")).includes(formatScore("time", silver.score)));

    await first.control("Play again").tap();
    await first.reach("ready");
    await first.ticks(1);
    assert.equal(
      await text(first, "[data-hud=lead]"),
      `−${scoreDigits("time", silver.house.score)}`,
    );

    await tab.open("/watch?house=meteor-evader/classic");
    await tab.page.getByRole("heading", {
      name: `The robot ${formatScore("time", silver.house.score)}`,
    })
      .waitFor();
    await tab.open("/play/meteor-evader", "menu");
    assert.equal(await tab.page.locator(".medal-ladder [data-medal]").count(), 1);
  },
);

calmTest("the best is the best however it began, and a rank says whose it is", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake", seed: 5 });
  await openMidway(tab, meteorEvader, "classic", { tick: 600 });
  await tab.idleToEnd();
  const best = await tab.hud("time");
  await tab.page.getByText("This run: Rank #1 of all time").waitFor();
  await tab.control("Play again").tap();
  await tab.idleToEnd();
  await tab.page.getByText("Your best run: Rank #1 of all time").waitFor();

  const other = await arcade.visit({ clock: "fake", seed: 6 });
  await other.open(`${METEOR}?race=house`, "ready");
  await other.idleToEnd();
  const raced = await other.hud("time");
  await other.open(METEOR, "ready");
  assert.equal(await other.hud("best"), raced);
  assert.ok(raced < best);
  // The next name on the board comes before bronze.
  await openMidway(other, meteorEvader, "classic", { tick: Math.round(raced * 60) + 1 });
  await other.ticks(92);
  const [leader] = (await arcade.host.api("/boards/meteor-evader/classic")).entries;
  assert.equal(await text(other, ".goal"), `${leader.name}${best.toFixed(2)}`);
});

calmTest("Play again is in reach in a short window and with large type", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake", viewport: { width: 844, height: 390 } });
  async function assertInReach() {
    const { y, height } = await tab.page.locator(".again").boundingBox();
    assert.ok(y >= 0 && y + height <= tab.page.viewportSize().height);
  }
  await tab.open(`${METEOR}?race=house`, "ready");
  await tab.idleToEnd();
  await tab.page.getByLabel("Your name").waitFor();
  await assertInReach();
  await tab.page.setViewportSize({ width: 360, height: 640 });
  await tab.page.evaluate(() => document.documentElement.style.fontSize = "32px");
  await assertInReach();
});

calmTest(
  "the robot is a rival, and the tally outlasts Watch, Back and a reload",
  async (arcade) => {
    const tab = await arcade.visit({ clock: "fake", seed: 5 });
    const tally = () => tab.page.locator(".tally b").allTextContents();
    await tab.open("/play/snake?mode=two-players", "menu");
    await tab.control("More").tap();
    await tab.control("A friend by link").waitFor();
    await tab.control("Back").tap();
    await tab.control("The robot: Hard").tap();
    await tab.reach("ready");
    await tab.ticks(120);
    assert.equal(await tab.phase(), "ready");
    await tab.idleToEnd(() => tab.fingers.swipe("down"));
    assert.deepEqual(await tally(), ["0", "1"]);
    await tab.control("Watch").tap();
    await tab.page.locator(".replay-player canvas").waitFor({ state: "attached" });
    await tab.page.goBack();
    await tab.page.reload();
    await tab.reach("ready");
    await tab.idleToEnd(() => tab.fingers.swipe("down"));
    assert.deepEqual(await tally(), ["0", "2"]);
    await tab.control("Reset wins").tap();
    assert.deepEqual(await tally(), ["0", "0"]);
  },
);

calmTest(
  "an unfinished seeded challenge says what it is, and leads on to the day's course",
  async (arcade) => {
    const tab = await arcade.visit({ clock: "fake" });
    const number = async () => Number(/#(\d+)/.exec(await text(tab, ".byline"))[1]);
    const first = dailyNumber(today());
    const { id } = await playerAt(arcade.host, "Ann").play("meteor-evader/classic", {
      daily: today(),
    });
    await tab.open(`${METEOR}?race=${id}`, "ready");
    // With no server to ask, the phone's own clock is believed.
    await tab.context.route("**/api/**", (route) => route.abort());
    const passDay = (days) => tab.shiftClock(days * 24 * 60 * 60 * 1000);
    await tab.fingers.swipe("up");
    await tab.ticks(30);
    await tab.control("Pause").tap();

    await passDay(2);
    await tab.open(`${METEOR}?daily`, "ready");
    assert.equal(await number(), first + 2);
    await tab.open("/");
    await tab.control(/Continue/).tap();
    await tab.page.getByText(`daily #${first}, and that day is over`).waitFor();
    await tab.control("today's challenge").tap();
    await tab.reach("ready");
  },
);
