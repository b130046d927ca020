import assert from "node:assert/strict";
import { decodeCourse } from "../../src/engine/course/code.ts";
import { placedOn } from "../../src/engine/course/course.ts";
import { PICTURE_SIDE } from "../../src/engine/course/picture.ts";
import { games } from "../../src/games/rules.ts";
import { eventually } from "../server/client.ts";
import { calmTest } from "./arcade.ts";
import { assertFlawless } from "./boards_visitor.ts";

const SMALL = { width: 360, height: 640 };

/** Where the start leads with no turn, as steps of a cell. */
const AHEAD = { "snake": [0, -1], "dodge-em": [1, 0], "meteor-evader": [0, -1] };

/** Runs in the page. */
function countTouches() {
  addEventListener(
    "touchstart",
    () => sessionStorage.touches = Number(sessionStorage.touches ?? 0) + 1,
    true,
  );
}

async function pointOf(tab, { art }, course, cell) {
  const { x, y, width } = await tab.page.locator(".drawing").boundingBox();
  const spot = art.spot(course, cell);
  return { x: x + spot.x * width / PICTURE_SIDE, y: y + spot.y * width / PICTURE_SIDE };
}

const drafts = (tab) =>
  tab.page.evaluate(() =>
    Object.keys(localStorage).filter((key) => key.includes(".draft.")).map((key) =>
      JSON.parse(localStorage[key])
    )
  );

/** Goes straight ahead. Holding the game's button, or dragging faster, is quicker. */
async function clear(tab, game, quick) {
  const [dx, dy] = AHEAD[game];
  await tab.reach("ready");
  await tab.fingers.down({ x: 200, y: 590 });
  const isDragged = game === "meteor-evader";
  if (!isDragged) await tab.fingers.move({ dx: 40 * dx, dy: 40 * dy });
  if (!isDragged) await tab.fingers.up();
  if (!isDragged && quick) await tab.fingers.down(await tab.fingers.centreOf(".action"));
  for (let step = 0; await tab.phase() !== "over"; step++) {
    assert.ok(step < 40, "The course was not cleared.");
    if (isDragged) await tab.fingers.move({ dx: 40 * dx, dy: 40 * dy });
    await tab.ticks(quick ? 14 : 30);
  }
  if (isDragged || quick) await tab.fingers.up();
  await tab.endSheet();
}

async function sharedLink(tab) {
  await tab.control("Share").tap();
  const link = await tab.page.locator("dialog.share input").inputValue();
  await tab.page.locator("dialog.share .qr").waitFor();
  await tab.control("Done").tap();
  return link.slice(tab.origin.length);
}

calmTest("a course is made, cleared, shared and beaten by touch", async ({ host, visit }, t) => {
  const phone = () =>
    visit({ clock: "fake", viewport: SMALL, offline: true, before: countTouches });
  const [maker, friend] = [await phone(), await phone()];
  for (const tab of [maker, friend]) {
    await tab.open("/");
    await tab.offlineReady();
  }

  for (const { about: { id: game, title }, courses } of games.filter(({ courses }) => courses)) {
    const [blank] = courses.kit.blanks;
    const [start] = placedOn(blank);
    const [dx, dy] = AHEAD[game];
    const ahead = (cells) => ({ column: start.column + cells * dx, row: start.row + cells * dy });
    const draw = async (cells) =>
      await maker.fingers.tap(await pointOf(maker, courses, blank, ahead(cells)));

    await t.step(`${game}: from home to a short link in under 30 touches`, async () => {
      await maker.open("/");
      await maker.page.evaluate(() => sessionStorage.touches = 0);
      await maker.control("Make a course").tap();
      await maker.control(`New course in ${title}`).tap();
      assert.ok(await maker.control("Try it").isDisabled());
      await draw(5);
      await maker.control("Try it").tap();
      await clear(maker, game, false);
      const link = await sharedLink(maker);
      assert.ok(await maker.page.evaluate(() => Number(sessionStorage.touches)) < 30);
      const [, id] = /^\/course\/(\w+)$/.exec(link);
      const { code } = await host.api(`/courses/${id}`);
      assert.deepEqual(placedOn(decodeCourse(game, code)).length, 2);

      await friend.open(link);
      await friend.page.locator(".course-front .primary").tap();
      await clear(friend, game, true);
      assert.match(await friend.page.locator(".verdict").innerText(), /Ace medal.*You beat/s);
      await eventually(async () => {
        const { entries } = await host.api(`/boards/${game}/course?course=${id}`);
        assert.ok(entries.length === 2 && entries[0].ticks < entries[1].ticks);
      });
    });

    await t.step(`${game}: with no server an edit makes a new course, in a long link`, async () => {
      await host.stop();
      await maker.control("Edit").last().tap();
      await draw(4);
      assert.equal(await maker.control("Share").count(), 0);
      await maker.control("Try it").tap();
      await clear(maker, game, false);
      const link = await sharedLink(maker);
      assert.match(link, /^\/course#2\./);
      await friend.open(link);
      await clear(friend, game, true);
      assert.match(await friend.page.locator(".verdict").innerText(), /Ace medal.*You beat/s);

      await host.start();
      await maker.open("/make");
      await eventually(async () => {
        const own = (await drafts(maker)).filter((draft) => draft.game === game);
        assert.deepEqual(own.map(({ sharing }) => sharing), ["sent", "sent"]);
      });
    });
  }
  await assertFlawless(maker);

  await t.step("a shared course is deleted for everyone, but not with no server", async () => {
    const tiles = maker.page.locator(".own-courses li");
    const shared = await drafts(maker);
    async function remove() {
      await tiles.first().getByRole("button", { name: "Delete" }).tap();
      await maker.page.locator(".confirm .danger").tap();
    }
    await host.stop();
    await remove();
    await maker.page.locator(".problem").waitFor();
    assert.deepEqual(await drafts(maker), shared);
    await host.start();
    await remove();
    await eventually(async () => assert.equal(await tiles.count(), shared.length - 1));
    const kept = (await drafts(maker)).map(({ id }) => id);
    const { id } = shared.find(({ id }) => !kept.includes(id));
    assert.equal((await host.api(`/courses/${id}`)).status, 404);
  });
});

calmTest("the editor loses no stroke, and says what is wrong", async ({ visit }, t) => {
  const tab = await visit({ clock: "fake", viewport: SMALL });
  const { courses } = games.find(({ about }) => about.id === "snake");
  const [blank] = courses.kit.blanks;
  const at = (column, row) => pointOf(tab, courses, blank, { column, row });
  const topRows = async () =>
    decodeCourse("snake", (await drafts(tab))[0].code).rows.slice(0, 2).map((row) =>
      row.slice(0, 5)
    );
  const tool = (id) =>
    tab.page.locator(".palette button").nth(
      courses.kit.pieces.findIndex((piece) => piece.id === id),
    );
  await tab.open("/make/snake");

  await t.step(
    "a quick stroke paints every cell, under a magnifier clear of the finger",
    async () => {
      await tool("block").tap();
      const [from, to] = [await at(0, 1), await at(3, 1)];
      await tab.fingers.down(from);
      await tab.fingers.move({ dx: to.x - from.x });
      const glass = await tab.fingers.centreOf(".magnifier");
      assert.ok(Math.hypot(glass.x - to.x, glass.y - to.y) > 70);
      await tab.fingers.cancel();
      await eventually(async () => assert.deepEqual(await topRows(), [".....", "XXXX."]));
    },
  );

  await t.step(
    "a piece dragged from the palette lands, and one with no twin is marked",
    async () => {
      const { x, y } = await tool("portal").boundingBox();
      const to = await at(4, 0);
      await tab.fingers.down({ x: x + 9, y: y + 9 });
      await tab.fingers.move({ dx: to.x - x - 9, dy: to.y - y - 9 });
      await tab.fingers.up();
      await tab.page.locator(".faulty").waitFor();
      await assertFlawless(tab);
      await tab.control("Undo").tap();
      assert.equal(await tab.page.locator(".faulty").count(), 0);
    },
  );

  await t.step("a reload, Back and a second tab all find the draft", async () => {
    await tab.page.reload();
    await tab.control("Surprise me").tap();
    await tab.control("Undo").tap();
    const other = await tab.newTab();
    await other.open("/make/snake");
    await other.page.locator(".drawing").focus();
    await other.page.keyboard.press("ArrowUp");
    await other.page.keyboard.press("Space");
    await other.page.close();
    await tab.page.locator(".go .primary:enabled").waitFor();
    await tab.control("Back").tap();
    await tab.page.locator(".own-courses").waitFor();
    await tab.page.goBack();
    await tab.page.locator(".go .primary:enabled").waitFor();
    assert.equal((await drafts(tab)).length, 1);
    assert.deepEqual(await topRows(), [".....", "XXXX."]);
  });

  await t.step("after a crash, Edit shows where it was", async () => {
    await tab.control("Try it").tap();
    await tab.reach("ready");
    await tab.fingers.swipe("left");
    await tab.ticks(300);
    await tab.page.locator(".again-prompt").getByRole("button", { name: "Edit" }).tap();
    await tab.page.locator(".crash").waitFor();
  });

  await t.step("a link that is cut short says so", async () => {
    await tab.open(`/make/snake#${(await drafts(tab))[0].code.slice(0, -5)}`);
    await tab.page.getByText(/cut short/).waitFor();
  });
});
