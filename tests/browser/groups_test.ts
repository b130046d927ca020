import assert from "node:assert/strict";
import { startTitle } from "../../src/pages/boards/board_address.ts";
import { crowd, HARD_NAMES } from "../server/site/boards_crowd.ts";
import { calmTest, DESKTOP } from "./arcade.ts";
import { assertFlawless, live, rowsOf, signIn } from "./boards_visitor.ts";

const BOARD = "dodge-em/classic";

calmTest("a group in a browser", async ({ host, visit }, t) => {
  const [maker, ...members] = await crowd(host, BOARD, ["Teacher", ...HARD_NAMES]);
  const code = await maker.makeGroup("Class 4B", members);
  const tab = await visit({ viewport: { width: 320, height: 568 } });
  const { page } = tab;
  const headcount = (count) => page.getByText(`Group · ${count} members`).waitFor();

  const group = () => host.api(`/groups/${code}`);
  const flip = (name) => page.getByRole("switch", { name }).click();
  const unfold = ({ page }, name) =>
    page.locator("details:not([open]) > summary", { hasText: name }).click();
  const guest = await visit();
  /** Has a page ask the server now, and not at its next poll. */
  const poll = ({ page }) => page.evaluate(() => dispatchEvent(new Event("online")));

  await t.step("a stranger joins in one tap, picks a name, and can leave", async () => {
    await guest.open(`/group/${code}`);
    await guest.control("Join").click();
    // One who has skipped the question is asked again among friends.
    await guest.control("Skip").click();
    await guest.page.reload();
    await guest.page.getByLabel("Pick your name").fill("Newcomer");
    await guest.control("Save").click();
    await guest.page.locator(".league li", { hasText: "Newcomer You" }).waitFor();
    await unfold(guest, "Members");
    assert.equal(await guest.control(/Remove|Change the link/).count(), 0);
    await guest.control("Leave the group").click();
    await guest.control("Yes, leave").click();
    await guest.control("Join").waitFor();
  });

  await t.step("the owner, who does not play in it, removes a member", async () => {
    await signIn(tab, maker);
    await tab.open("/friends");
    await tab.control("Class 4B").click();
    await headcount(5);
    await unfold(tab, "Members");
    await unfold(tab, "Owner's tools");
    assert.deepEqual((await rowsOf(tab, ".league bdi")).sort(), [...HARD_NAMES].sort());
    await tab.control(`Remove ${HARD_NAMES[4]}`).click();
    await assertFlawless(tab);
    await page.route("**/members/*", (route) => route.abort(), { times: 1 });
    await tab.control("Yes, remove").click();
    const error = page.locator("li", { hasText: HARD_NAMES[4] }).getByRole("alert")
      .filter({ hasText: "cannot be reached" });
    const { y, height } = await error.boundingBox();
    assert.ok(y >= 0 && y + height <= 569, "The error is in view.");
    await tab.control(`Remove ${HARD_NAMES[4]}`).click();
    await tab.control("Yes, remove").click();
    await headcount(4);
    assert.deepEqual((await rowsOf(tab, ".league bdi")).sort(), HARD_NAMES.slice(0, 4).sort());
  });

  await t.step("a removal sticks until the owner undoes it", async () => {
    await guest.control("Join").click();
    await guest.control("Leave the group").waitFor();
    await poll(tab);
    await tab.control("Remove Newcomer").click();
    await tab.control("Yes, remove").click();
    await tab.control("Allow back Newcomer").waitFor();
    await poll(guest);
    await guest.control("Join").click();
    await guest.page.getByRole("alert").filter({ hasText: "has removed you" }).waitFor();
    await tab.control("Allow back Newcomer").click();
    await tab.control("Allow back Newcomer").waitFor({ state: "detached" });
    await guest.control("Join").click();
    await guest.control("Leave the group").waitFor();
  });

  await t.step("the owner shows nicknames only, and closes the group", async () => {
    await flip("Show made-up nicknames only");
    await page.getByText("5 members · Made-up nicknames").waitFor();
    // The list of removed members is read by itself, a moment later.
    await tab.control(`Allow back ${HARD_NAMES[4]}`).waitFor({ state: "detached" });
    const shown = await rowsOf(tab, ".rows bdi");
    assert.deepEqual(shown.filter((name) => [...HARD_NAMES, "Newcomer"].includes(name)), []);
    await flip("Show made-up nicknames only");
    await flip("Closed to newcomers");
    await page.getByText(/^Closed group · 5 members$/).waitFor();
    const late = await visit();
    await late.open(`/group/${code}`);
    await late.page.getByText("takes no new members").waitFor();
    assert.equal(await late.control("Join").count(), 0);
    await late.context.close();
  });

  await t.step("counting from now on empties the boards until a member plays", async () => {
    await tab.control("Count only runs from now on").click();
    await page.getByText("runs since").waitFor();
    assert.deepEqual(await rowsOf(tab, ".leaders bdi"), []);
    await members[1].play(BOARD, { seed: 9 });
    await page.locator(`a[href^="/board/${BOARD}"]:not(.button)`).click();
    const { since } = await group();
    await page.getByText(`Class 4B · Runs since ${startTitle(since)}`).waitFor();
    await live(tab);
    assert.deepEqual(await rowsOf(tab, "ol bdi"), [HARD_NAMES[1]]);
    await tab.control("With older scores").click();
    await page.locator("ol li").nth(3).waitFor();
    await tab.control("Group's page").click();
    await page.locator("section:has(.leaders)")
      .getByText(`With runs from before ${startTitle(since)}`).waitFor();
    assert.equal((await rowsOf(tab, ".leaders bdi")).length, 1);
    await tab.control("This contest").click();
    await page.getByText("runs since").waitFor();
    assert.equal((await group()).since, since);
  });

  const projector = await tab.newTab();
  await t.step("the big screen shows the game that the group is playing", async () => {
    await projector.page.setViewportSize(DESKTOP);
    await projector.open(await tab.control("Big screen").getAttribute("href"));
    await live(projector);
    await projector.page.getByRole("heading", { name: "Dodge 'Em" }).waitFor();
    for (const member of members.slice(0, 3)) {
      await member.play("snake/single", { seed: members.indexOf(member) });
    }
    await poll(projector);
    await projector.page.getByRole("heading", { name: "Snake" }).waitFor();
    await projector.page.getByText("Class 4B · Runs since").waitFor();
    assert.equal((await rowsOf(projector, "ol > li")).length, 3);
  });

  await t.step("a new link ends the old one, and deleting ends the group", async () => {
    await unfold(tab, "Owner's tools");
    await tab.control("Change the link").click();
    await tab.control("Yes, change the link").click();
    await page.waitForURL((url) => !url.pathname.endsWith(code));
    await live(tab);
    await headcount(5);
    assert.equal((await group()).status, 404);
    const newCode = page.url().split("/").pop();
    await poll(projector);
    await projector.page.getByText(`/group/${newCode}`).waitFor();
    await projector.page.getByRole("heading", { name: "Snake" }).waitFor();
    await guest.open(`/group/${code}`);
    await guest.page.waitForURL(`**/group/${newCode}`);
    await unfold(guest, "Members");
    await guest.control("Leave the group").waitFor();
    const outsider = await visit();
    await signIn(outsider, members[4]);
    await Promise.all([
      outsider.page.waitForResponse("**/me/groups/*"),
      outsider.open(`/group/${code}`),
    ]);
    await outsider.page.getByRole("heading", { name: "No such group" }).waitFor();

    const answer = Promise.withResolvers();
    await page.route(`**/api/v1/groups/${newCode}`, async (route) => {
      if (route.request().method() === "DELETE") await answer.promise;
      await route.continue();
    });
    await unfold(tab, "Owner's tools");
    await tab.control("Delete the group").click();
    await tab.control("Yes, delete the group").click();
    await page.getByRole("status").filter({ hasText: "Waiting for the server" }).waitFor();
    answer.resolve();
    await page.waitForURL("**/friends");
    assert.deepEqual((await maker.ask("GET", "/me")).groups, []);
  });
});
