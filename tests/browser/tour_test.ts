import assert from "node:assert/strict";
import { formatScore, formatSeconds } from "../../src/engine/about.ts";
import { encodeCourse } from "../../src/engine/course/code.ts";
import { aceOf, dailyCourse, routeReplay } from "../../src/engine/course/courses.ts";
import { courseId } from "../../src/engine/course/id.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { meteorEvader } from "../../src/games/meteor_evader/game.ts";
import { DAY_MS } from "../../src/protocol/periods.ts";
import { playerAt, today } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { assertFlawless, noteShares, rowsOf, savedBy, share, signIn } from "./boards_visitor.ts";
import { ALLEY, alleyRun, byKeys, fly, LEFT } from "./course_moves.ts";

const SMALL = { width: 360, height: 640 };
const { courses, courses: { tour } } = meteorEvader;
const GAME = "meteor-evader";

const text = (tab, selector) => tab.page.locator(selector).innerText();
const seconds = (ticks) => formatScore("quickest", ticks);
const sent = (tab) => tab.page.locator('.standing[data-status="sent"]').waitFor();
const idOf = (course) => courseId(encodeCourse(course));

async function openCourses(tab) {
  await tab.page.locator(".world").first().waitFor();
  return await tab.page.locator("a.stop .number").allTextContents();
}

calmTest("the Tour", async ({ host, visit }, t) => {
  const tab = await visit({ clock: "fake", viewport: SMALL, offline: true });
  const { page } = tab;
  const ace = aceOf(tour[0]);

  await t.step("home leads to a course in one tap, and the map opens three", async () => {
    await tab.open("/");
    await tab.offlineReady();
    await page.locator(".tour-card .primary").tap();
    await tab.reach("ready");
    assert.match(page.url(), /\/tour\/[\w-]+\/1$/);
    await tab.open(`/tour/${GAME}`);
    assert.deepEqual(await openCourses(tab), ["1", "2", "3"]);
    await assertFlawless(tab);
  });

  await t.step("with no server, the house's run can be watched from the menu", async () => {
    await host.stop();
    await tab.control("Course 1").tap();
    await tab.reach("ready");
    await page.keyboard.press("p");
    await tab.reach("paused");
    assert.equal(
      (await rowsOf(tab, ".choices button")).join(),
      "1 Start a new game,2 See high-scores,3 Help,4 Exit,5 Continue",
    );
    await tab.control("Watch how").tap();
    await tab.ticks(ace + 1);
    assert.equal(await tab.hud("time"), Number(formatSeconds(ace)));
    await tab.fingers.tap();
    await tab.reach("ready");
  });

  await t.step("a clear shows its time and medal, waits to be sent, and leads on", async () => {
    await tab.follow(routeReplay(tour[0]), byKeys(tab));
    await tab.endSheet();
    assert.match(await text(tab, ".verdict"), /Ace medal!.*Cap unlocked.*Waiting to be sent/s);
    assert.equal(await text(tab, ".final"), seconds(ace));
    await assertFlawless(tab);
    await tab.control("More").tap();
    await tab.control("Back").tap();
    await tab.control("Next").tap();
    await page.waitForURL(`**/tour/${GAME}/2`);
    await tab.reach("ready");
    await page.goBack();
    assert.deepEqual(await openCourses(tab), ["1", "2", "3", "4"]);
    assert.match(await text(tab, ".tour-total"), /\b4 of \d+ medals/);
  });

  await t.step("the server verifies it once it is back, and the export has it", async () => {
    await host.start();
    await tab.open("/me");
    await tab.unfold();
    const board = `/boards/${GAME}/course?course=${idOf(tour[0].course)}`;
    const isSent = () => Object.values(localStorage).join().includes('"status":"sent"');
    await page.waitForFunction(isSent, null, { polling: 50 });
    assert.equal((await host.api(board)).entries[0].score, ace);
    assert.ok((await savedBy(tab, "Export everything")).includes(encodeCourse(tour[0].course)));
  });

  await t.step("another player of the phone starts from nothing", async () => {
    await tab.open(`/tour/${GAME}`);
    await tab.control("Add a player").tap();
    await page.locator(".tour-total").getByText(/^0 of/).waitFor();
    assert.deepEqual(await openCourses(tab), ["1", "2", "3"]);
  });

  await t.step("progress follows a player here, unlocks scenery, and goes with them", async () => {
    const ann = playerAt(host, "Ann");
    for (const solved of tour.slice(0, 3)) {
      await ann.ask("POST", "/runs", { name: "Ann", replay: encodeReplay(routeReplay(solved)) });
    }
    await signIn(tab, ann);
    await tab.open("/");
    await page.locator(`.tour-card [href$="/tour/${GAME}/4"]`).waitFor();
    await tab.open(`/tour/${GAME}/1`, "ready");
    assert.equal(await tab.hud("best"), Number(formatSeconds(ace)));

    const sky = async () => {
      await tab.open(`/play/${GAME}/classic`, "ready");
      return await page.locator(".field canvas").evaluate((canvas) => canvas.toDataURL().length) +
        await page.locator(".surroundings").innerHTML();
    };
    const plain = await sky();
    await tab.open(`/tour/${GAME}`);
    await page.getByRole("switch", { checked: false }).tap();
    assert.ok(await sky() !== plain);

    await tab.open("/me");
    await tab.unfold();
    await tab.control("Delete everything").tap();
    await page.locator(".confirm .danger").tap();
    await page.getByText("all their runs are deleted").waitFor();
    const kept = await page.evaluate(() => Object.values(localStorage).join());
    assert.ok(!kept.includes(idOf(tour[2].course)));
  });

  await t.step("the day's challenge counts for its day, and changes at midnight", async () => {
    await tab.open(`/play/${GAME}/course?daily`, "ready");
    const title = await text(tab, ".byline p");
    assert.match(title, /^Daily #\d+$/);
    await tab.shiftClock(DAY_MS);
    await page.getByText(`Daily #${Number(title.slice(7)) + 1}`).first().waitFor();
    await tab.shiftClock(0);
    const day = today();
    const replay = encodeReplay(routeReplay(dailyCourse(courses, day), { kind: "daily", day }));
    await tab.open(`/course#${replay}`, "ready");
    await page.getByRole("heading", { name: title }).waitFor({ state: "attached" });
  });
});

calmTest("a course's link", async ({ host, visit }, t) => {
  const [slow, quick] = [alleyRun(30), alleyRun(0)];
  const id = idOf(ALLEY);
  const tab = await visit({ clock: "fake", viewport: SMALL, before: noteShares });
  const { page } = tab;

  await t.step("a crash is one tap, swipe or key from the next try, and is not kept", async () => {
    await tab.open(`/course#${slow.replay}`, "ready");
    const ways = [tab.fingers.tap, () => tab.fingers.swipe("up"), () => page.keyboard.press("w")];
    for (const again of ways) {
      await fly(tab, LEFT);
      await tab.reach("over");
      assert.equal(await page.locator(".sheet").count(), 0);
      await again();
      await tab.reach("ready");
      await tab.ticks(5);
      assert.equal(await tab.hud("time"), 0);
    }
    assert.doesNotMatch(
      await page.evaluate(() => Object.keys(localStorage).join()),
      /score|paused/,
    );
  });

  await t.step(
    "with no server, a friend beats the ghost and sends their own run back",
    async () => {
      await tab.context.route("**/api/**", (route) => route.abort());
      await fly(tab, quick.track);
      await tab.endSheet();
      assert.ok((await text(tab, ".verdict")).includes(`by ${seconds(slow.ticks - quick.ticks)}`));
      assert.equal((await share(tab)).url.split("/").at(-1), `course#${quick.replay}`);
      await tab.context.unroute("**/api/**");
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await sent(tab);
      assert.match(await text(tab, ".standing"), /Rank #1 on this course/);
      assert.match((await share(tab)).url, new RegExp(`/course/${id}\\?race=\\w+$`));
    },
  );

  await t.step("a short link shows the maker and the board, and plays in one tap", async () => {
    const maker = playerAt(host, "Ann");
    await maker.ask("POST", "/runs", { name: "Ann", replay: slow.replay });
    await maker.ask("POST", "/courses", { replay: slow.replay });
    const friend = playerAt(host, "Bo");
    await friend.ask("PATCH", "/me", { name: "Bo" });
    await maker.makeGroup("Club", [maker, friend]);
    await signIn(tab, friend);
    await tab.open(`/course/${id}`);
    await page.getByText(`Ann cleared it in ${seconds(slow.ticks)}`).waitFor();
    await page.locator(".rows > li").nth(1).waitFor();
    await assertFlawless(tab);
    await tab.control(/^Play$/).tap();
    await tab.reach("ready");
    await fly(tab, alleyRun(60).track);
    await tab.endSheet();
    await sent(tab);
    assert.match(await text(tab, ".verdict"), /Silver medal!.*You lost to Ann.*Gold: .* to go/s);
    assert.match(await text(tab, ".standing"), /Rank #3.*#2 of 2 in Club/s);
    await tab.control("More").tap();
    await tab.control("High scores").tap();
    await tab.control("Club").tap();
    await page.waitForFunction(() => document.querySelectorAll(".rows > li").length === 2, null, {
      polling: 50,
    });
    assert.match((await rowsOf(tab))[0], new RegExp(`Ann.*${seconds(slow.ticks)}`));
  });

  await t.step("the run can be watched, in the link or from the server", async () => {
    await tab.open(`/watch#${quick.replay}`);
    await tab.control(/^Play$/).tap();
    await tab.ticks(quick.ticks + 1);
    assert.equal(await tab.hud("time"), Number(formatSeconds(quick.ticks)));
    await tab.control("Beat this run").tap();
    await tab.reach("ready");
    assert.equal(await text(tab, ".byline p"), `Beat ${seconds(quick.ticks)}`);
  });

  await t.step("a bad link says what is wrong with it", async () => {
    const code = encodeCourse(ALLEY);
    const withCode = (other) => `/course#${slow.replay.replace(code, other)}`;
    const rocks = {
      ...ALLEY,
      rows: ALLEY.rows.map((row, at) => at < 5 ? "*".repeat(row.length) : row),
    };
    for (
      const [address, fault] of [
        ["/course", /cut short/],
        [`/course#${slow.replay.slice(0, 40)}`, /cut short/],
        [`/course#${slow.replay.slice(0, -1)}`, /cut short/],
        [withCode(code.slice(0, 14) + (code[14] === "A" ? "B" : "A") + code.slice(15)), /damaged/],
        [withCode(`2${code.slice(1)}`), /newer version/],
        [`/course#3${slow.replay.slice(1)}`, /format 3/],
        [withCode(encodeCourse(rocks)), /limits/],
        ["/course#1.snake.single.2.5.fresh.CC", /another mode/],
        [`/tour/${GAME}/99`, /courses 1 to \d+/],
        ["/course/0123456789abcdef", /no such course/],
      ]
    ) {
      await tab.open("/settings");
      await tab.open(address);
      await page.locator("main.notice").getByText(fault).waitFor();
    }
  });
});
