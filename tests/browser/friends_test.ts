import assert from "node:assert/strict";
import { addDays } from "../../src/protocol/periods.ts";
import { straightRun } from "../server/course_runs.ts";
import { dailyClear } from "../server/daily_runs.ts";
import { playerAt, today } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { assertFlawless, live, rowsOf, savedBy, signIn } from "./boards_visitor.ts";

const BOARD = "dodge-em/classic";

calmTest("friends hear of each other, and have a league", async ({ host, visit }, t) => {
  const [ann, bob] = [playerAt(host, "Ann"), playerAt(host, "Bob")];
  const anns = await ann.play(BOARD, { seed: 1, effort: 300 });
  await bob.ask("PATCH", "/me", { name: "Bob" });
  const code = await ann.makeGroup("Us", [ann, bob]);
  const tab = await visit({ viewport: { width: 360, height: 640 } });
  const { page } = tab;
  await signIn(tab, ann);
  const unfold = (name) => page.locator("summary", { hasText: name }).click();

  await t.step("one who was beaten sees it once, and races that ghost in one tap", async () => {
    const bobs = await bob.play(BOARD, { seed: 2, effort: 1200 });
    await tab.open("/");
    await tab.control(`Bob beat your Dodge 'Em, ${bobs.score} to ${anns.score} Race`).click();
    await tab.reach("ready");
    assert.ok(page.url().endsWith(`race=${bobs.id}`));
    await page.getByText("Bob").first().waitFor();
    await tab.open("/");
    await tab.control("No points yet in Us").waitFor();
    assert.equal(await page.locator(".news-card").count(), 0);
  });

  await t.step("a beaten time on a course is one tap from its ghost too", async () => {
    const { id } = await ann.ask("POST", "/courses", straightRun(0, 3));
    await ann.ask("POST", `/groups/${code}/courses`, { course: id });
    await bob.ask("POST", "/runs", straightRun(0, 6));
    await tab.open("/");
    await tab.control("Bob beat you on a course").click();
    await tab.reach("ready");
    await page.getByText("Bob").first().waitFor();
  });

  await t.step("the group's page leads with the week, and saves it as a spreadsheet", async () => {
    await bob.ask("POST", "/runs", dailyClear("snake", today()));
    const { id } = await bob.ask("POST", "/courses", straightRun(1, 6));
    await bob.ask("POST", `/groups/${code}/courses`, { course: id });
    await tab.open(`/group/${code}`);
    await page.getByText("Not cleared").waitFor();
    assert.deepEqual(await rowsOf(tab, ".league bdi"), ["Bob", "Ann"]);
    await unfold("Owner's tools");
    await assertFlawless(tab);
    assert.match(await savedBy(tab, "Save a spreadsheet"), /,open,1,"Bob",1,/);
    await page.getByRole("switch", { name: "Only the owner adds" }).click();
    await page.getByRole("switch", { name: "Only the owner adds", checked: true }).waitFor();
  });

  await t.step("a course opens on the group's times, and can be taken out", async () => {
    await page.locator(".group-courses a", { hasText: "Not cleared" }).click();
    await page.locator(`.course-front a[href^="/board/"][href*="group=${code}"]`).waitFor();
    await page.locator(".rows bdi").first().waitFor();
    assert.deepEqual(await rowsOf(tab, ".rows bdi"), ["Bob"]);
    await page.goBack();
    await unfold("Take a course out");
    await tab.control("Remove Meteor Evader").first().click();
    await tab.control("Yes, remove").click();
    await page.getByText("Not cleared").waitFor({ state: "detached" });
  });

  await t.step("an ended contest has a page and a spreadsheet", async () => {
    await ann.ask("PATCH", `/groups/${code}`, { fromNow: true });
    await bob.play(BOARD, { seed: 3, effort: 400 });
    await ann.ask("PATCH", `/groups/${code}`, { fromNow: false });
    await tab.open(`/group/${code}`);
    await live(tab);
    await unfold("Past results");
    await tab.control("Contest from").click();
    await page.getByRole("heading", { name: "Contest from" }).waitFor();
    assert.deepEqual(await rowsOf(tab, ".rows bdi"), ["Bob"]);
    assert.match(await savedBy(tab, "Save a spreadsheet"), /dodge-em,classic,,1,"Bob"/);
  });

  await t.step("a released address leads to the day's course, and a past day plays", async () => {
    await tab.open("/play/snake/single?daily", "ready");
    assert.ok(page.url().endsWith("/play/snake/course?daily"));
    const day = addDays(today(), -1);
    await tab.open("/daily");
    await live(tab);
    if (today().endsWith("-01")) await tab.control("Month before").click();
    await page.getByRole("button", { name: String(Number(day.slice(8))), exact: true }).click();
    await page.locator(".calendar").getByRole("link", { name: "Snake" }).click();
    await tab.reach("ready");
    assert.ok(page.url().endsWith(`/play/snake/course?daily=${day}`));
  });

  await t.step("a projector with no player takes the new link as it is typed", async () => {
    const projector = await visit({ viewport: { width: 1280, height: 720 } });
    const changed = await ann.ask("PATCH", `/groups/${code}`, { newLink: true });
    await projector.open(`/board/${BOARD}?group=${code}&view=big&follow=true`);
    const field = projector.page.getByLabel("type the new link");
    await field.fill("nonsense");
    await projector.control("Show the group").click();
    await projector.page.getByRole("alert").waitFor();
    await field.fill(` ${changed.code.toUpperCase().replace(/.{5}/g, "$& ")}`);
    await projector.control("Show the group").click();
    await live(projector);
    assert.deepEqual(await rowsOf(projector, ".league bdi"), ["Bob", "Ann"]);
  });
});
