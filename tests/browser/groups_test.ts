import assert from "node:assert/strict";
import { crowd, HARD_NAMES } from "../server/site/boards_crowd.ts";
import { arcadeTest } from "./arcade.ts";
import { assertFlawless, live, rowsOf, signIn } from "./boards_visitor.ts";

const BOARD = "dodge-em/classic";

arcadeTest("a group in a browser", async ({ host, visit }, t) => {
  const [maker, ...members] = await crowd(host, BOARD, ["Teacher", ...HARD_NAMES]);
  const code = await maker.makeGroup("Class 4B", members);
  const tab = await visit({ viewport: { width: 320, height: 568 } });
  const { page } = tab;
  const headcount = (count) => page.getByText(`Group · ${count} members`).waitFor();

  await t.step("a stranger joins in one tap, picks a name, and can leave", async () => {
    const guest = await visit();
    await guest.open(`/group/${code}`);
    await guest.control("Join").click();
    await guest.page.getByLabel("Pick your name").fill("Newcomer");
    await guest.control("Save").click();
    await guest.page.locator("li", { hasText: "Newcomer You" }).waitFor();
    assert.equal(await guest.control(/Remove|Change the link/).count(), 0);
    await guest.control("Leave the group").click();
    await guest.control("Yes, leave").click();
    await guest.control("Join").waitFor();
    await guest.context.close();
  });

  await t.step("the maker, who does not play in it, removes a member", async () => {
    await signIn(tab, maker);
    await tab.control("Class 4B").click();
    await headcount(5);
    assert.deepEqual((await rowsOf(tab, "ol bdi")).sort(), [...HARD_NAMES].sort());
    await tab.control(`Remove ${HARD_NAMES[4]}`).click();
    await assertFlawless(tab);
    await tab.control("Yes, remove").click();
    await headcount(4);
    assert.deepEqual((await rowsOf(tab, "ol bdi")).sort(), HARD_NAMES.slice(0, 4).sort());
  });

  await t.step("counting from now on empties the boards until a member plays", async () => {
    await page.getByRole("switch", { name: "Count only runs from now on" }).click();
    await page.getByText("runs since").waitFor();
    assert.deepEqual(await rowsOf(tab, "ol bdi"), []);
    await members[1].play(BOARD, { seed: 9 });
    await tab.control("Full board of Dodge 'Em").click();
    await page.getByText("Class 4B · All time").waitFor();
    await live(tab);
    assert.deepEqual(await rowsOf(tab, "ol bdi"), [HARD_NAMES[1]]);
    await tab.control("Group's page").click();
  });

  await t.step("a new link ends the old one, and deleting ends the group", async () => {
    await tab.control("Change the link").click();
    await tab.control("Yes, change the link").click();
    await page.waitForURL((url) => !url.pathname.endsWith(code));
    await live(tab);
    await headcount(4);
    assert.equal((await host.api(`/groups/${code}`)).status, 404);
    await tab.control("Delete the group").click();
    await tab.control("Yes, delete the group").click();
    await page.waitForURL("**/me#groups");
    assert.deepEqual((await maker.ask("GET", "/me")).groups, []);
  });
});
