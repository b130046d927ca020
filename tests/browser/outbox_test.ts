import assert from "node:assert/strict";
import { DAY_MS, dayOf } from "../../src/protocol/periods.ts";
import { playedRun, today } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { rowsOf } from "./boards_visitor.ts";
import { DODGE } from "./dodge_moves.ts";
import { leaveWaiting, recordsOn, showAgain } from "./records.ts";

const BOARD = "meteor-evader/classic";

function refusal(status, code, detail) {
  const body = JSON.stringify({ title: "", status, code, detail });
  return { status, contentType: "application/problem+json", body };
}

calmTest("the outbox, the day and the name", async ({ host, visit }, t) => {
  const tab = await visit({ clock: "fake" });
  const { page } = tab;
  const waiting = page.locator("#runs mark", { hasText: "Waiting" });
  const allSent = () => waiting.first().waitFor({ state: "detached" });
  const bodies = [];
  let answerTo = () => undefined;
  await page.route("**/api/v1/runs", (route) => {
    const body = route.request().postDataJSON();
    bodies.push(body);
    const answer = answerTo(body);
    return answer ? route.fulfill(answer) : route.continue();
  });
  await tab.open("/me");
  await tab.unfold();

  await t.step("a run that needs an invitation waits, and says so", async () => {
    answerTo = () => refusal(403, "invitation-needed", "Ask the host for the link.");
    await leaveWaiting(tab, [{ ...playedRun(BOARD), at: Date.now() - 3_600_000 }]);
    await page.locator("#runs").getByText("Ask the host for the link.").waitFor();
    assert.equal(await waiting.count(), 1);
    answerTo = () => undefined;
    await showAgain(tab);
    await allSent();
    assert.ok(Math.abs(bodies.at(-1).age - 3600) < 300, "The server is told when it was played.");
  });

  await t.step("a run that is answered with 500 holds back no later one", async () => {
    const [failing, later] = [2, 3].map((seed) => playedRun(BOARD, { seed }));
    answerTo = ({ replay }) => replay === failing.replay && refusal(500, "failed", "It broke.");
    const accepted = page.waitForResponse((answer) => answer.status() === 201);
    await leaveWaiting(tab, [{ ...failing, at: Date.now() - 1000 }, later]);
    assert.equal((await accepted).request().postDataJSON().replay, later.replay);
    answerTo = () => undefined;
    await showAgain(tab);
    await allSent();
  });

  await t.step("a run that an earlier server cut short and refused is sent again", async () => {
    const [cut, bad] = [4, 5].map((seed) => playedRun(BOARD, { seed }));
    const accepted = page.waitForResponse((answer) => answer.status() === 201);
    await leaveWaiting(tab, [
      { ...bad, stored: { status: "refused", reason: "The replay is damaged." } },
      { ...cut, stored: { status: "refused", reason: "The body is not JSON." } },
    ]);
    assert.equal((await accepted).request().postDataJSON().replay, cut.replay);
    await allSent();
    assert.ok(!bodies.some(({ replay }) => replay === bad.replay));
  });

  await t.step("a challenge that was played too early is sent on its day", async () => {
    const tomorrow = dayOf(Date.now() + DAY_MS);
    await leaveWaiting(tab, [playedRun(BOARD, { daily: tomorrow })]);
    await page.getByText("The run will be sent on that day.").waitFor();
    // The server's own clock cannot be moved, so its answers on that day are given here.
    await page.route("**/time", (route) => route.fulfill({ json: { now: `${tomorrow}T12:00Z` } }));
    answerTo = () => ({ status: 201, json: { id: "early", ticks: 1 } });
    await showAgain(tab);
    await allSent();
    await page.unroute("**/time");
    answerTo = () => undefined;
  });

  await t.step("a request shows its progress, then its failure, beside its button", async () => {
    const failing = Promise.withResolvers();
    await page.route("**/transfers", (route) => failing.promise.then(() => route.abort()));
    await tab.control("Get a code").tap();
    const beside = page.locator("button:text('Get a code') + p");
    await beside.filter({ hasText: "Waiting for the server" }).waitFor();
    failing.resolve();
    await beside.filter({ hasText: "cannot be reached" }).waitFor();
  });

  await t.step("a name that is typed and left goes to the player it was typed for", async () => {
    const field = page.getByLabel("Your name");
    await field.fill("Ann");
    await tab.control("Add a player").tap();
    await tab.control("Ann").waitFor();
    assert.equal(await field.inputValue(), "");
    await field.fill("Bo");
    await page.reload();
    await tab.control(/^Bo$/).waitFor();
    assert.deepEqual(await rowsOf(tab, ".players bdi"), ["Ann", "Bo"]);
  });

  await t.step("the name is asked for until it is answered", async () => {
    await tab.control("Add a player").click();
    const field = page.getByLabel("Your name");
    await tab.open(DODGE, "ready");
    await tab.idleToEnd();
    await field.fill("C".repeat(21));
    await tab.control("Play again").click();
    await tab.reach("ready");
    await tab.idleToEnd();
    assert.equal(await field.inputValue(), "C".repeat(21), "Too long for a name, it waits.");
    await field.fill("Cy");
    const renamed = page.waitForResponse((answer) => answer.request().method() === "PATCH");
    await tab.control("Play again").click();
    await renamed;
    const { entries } = await host.api("/boards/dodge-em/classic");
    assert.deepEqual(entries.map(({ name }) => name), ["Cy"]);
  });

  await t.step(
    "a phone whose clock is a day ahead keeps the server's day, offline too",
    async () => {
      const ahead = await visit();
      await ahead.page.clock.setFixedTime(Date.now() + DAY_MS);
      await ahead.open("/me");
      await ahead.page.waitForFunction(() => localStorage["swerve.1.clock"], null, { polling: 50 });
      await ahead.page.route("**/api/**", (route) => route.abort());
      await leaveWaiting(ahead, [playedRun(BOARD, { daily: today() })]);
      await ahead.open("/daily");
      await ahead.page.getByText("1 day").or(ahead.page.getByText("1-day")).first().waitFor();
      assert.equal((await recordsOn(ahead, /\.score\./)).length, 1);
    },
  );
});
