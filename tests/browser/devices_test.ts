import assert from "node:assert/strict";
import { formatScore } from "../../src/engine/about.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { autoplay } from "../../src/engine/autoplay.ts";
import { advance, replayOf, startRun } from "../../src/engine/run.ts";
import { playTrack } from "../../src/engine/track.ts";
import { meteorEvader } from "../../src/games/meteor_evader/game.ts";
import { playedRun, playerAt } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { rowsOf, savedBy } from "./boards_visitor.ts";
import { leaveWaiting, recordsOn, showAgain } from "./records.ts";

const BOARD = "meteor-evader/classic";
const { medals } = meteorEvader.about.modes[0];

/** The replay so far of a run that has just passed bronze. */
function pastBronze() {
  const whole = autoplay(meteorEvader, "classic", 4);
  const run = startRun(meteorEvader.revisions, whole.setup, 1);
  const source = playTrack(whole.tracks[0]);
  while (run.ticks <= medals[1].bronze.score) advance(run, [source.input()]);
  return encodeReplay(replayOf(run));
}

/** Runs in the page. */
function notePersisting() {
  navigator.storage.persist = () => Promise.resolve(globalThis.askedToPersist = true);
}

calmTest("one player on two devices", async ({ host, visit }, t) => {
  const phone = await visit({ clock: "fake", offline: true, before: notePersisting });
  const tablet = await visit();
  const medalOn = ({ page }, medal) => page.locator(`.games [data-medal=${medal}]`).waitFor();
  const linkOn = ({ page }) => page.getByLabel("Your recovery link", { exact: true });
  let link, player;

  await t.step("with no server, a medal is earned and is there after a restart", async () => {
    await phone.open("/");
    await phone.page.locator(".players").waitFor();
    await phone.offlineReady();
    await host.stop();
    const [[, { key, secret }]] = await recordsOn(phone, /\.player\./);
    player = { ...playerAt(host, "Ann"), secret };
    await phone.page.evaluate(([key, saved]) => {
      localStorage[`swerve.1.of.${key}.paused.meteor-evader.classic.fresh`] = JSON.stringify(saved);
    }, [key, { replay: pastBronze(), address: `/play/${BOARD}`, seed: 4, at: 0 }]);
    await phone.open("/");
    await phone.control("Play Meteor Evader").waitFor();
    await phone.control("Continue Meteor Evader").tap();
    await phone.reach("paused");
    await phone.control("Continue").click();
    await phone.reach("countdown");
    await phone.idleToEnd();
    assert.equal(await phone.page.evaluate(() => globalThis.askedToPersist), true);
    await phone.open("/");
    await medalOn(phone, "bronze");
  });

  await t.step("with no server, the export and the licences open", async () => {
    await phone.open("/licences.txt");
    assert.match(await phone.page.textContent("body"), /kaboom[^]*workbox-routing/);
    await phone.open("/me");
    await phone.unfold();
    const { partial, unsent } = JSON.parse(await savedBy(phone, "Export everything"));
    assert.deepEqual([partial, unsent.length], [true, 1]);
    await phone.page.getByText("only the runs that are on this device").waitFor();
  });

  await t.step("once online, a recovery link brings the medal to a second device", async () => {
    await host.start();
    await phone.open("/me");
    await phone.unfold();
    await phone.control("Make my link").tap();
    link = await linkOn(phone).inputValue();
    await tablet.open("/me");
    await tablet.unfold();
    await tablet.page.getByLabel("Code from your other device").fill(` (${link}). `);
    await tablet.control("Bring here").tap();
    await tablet.page.getByText("is now on this device").waitFor();
    await tablet.page.getByText("Only the browser that made it").waitFor();
    await tablet.open("/");
    await medalOn(tablet, "bronze");
  });

  await t.step("a replaced link stops working, and the new one works again and again", async () => {
    await phone.control("Replace the link").tap();
    await phone.control("Yes, replace").click();
    await phone.page.waitForFunction(
      (old) => document.querySelector("#recovery input")?.value !== old,
      link,
      { polling: 50 },
    );
    const claim = (key, link) =>
      playerAt(host, key).ask("POST", "/transfers/claim", { code: link.split("=")[1] });
    await assert.rejects(claim("a", link), /bad-code/);
    link = await linkOn(phone).inputValue();
    await claim("b", link);
    await claim("c", link);
    player = playerAt(host, "c");
  });

  await t.step("a name and a best from elsewhere, in a race too, reach both", async () => {
    await player.ask("PATCH", "/me", { name: "Ann" });
    const { score } = await player.play(BOARD, { race: true, effort: medals[1].silver.score });
    await phone.open("/");
    for (const tab of [phone, tablet]) {
      await showAgain(tab);
      await tab.page.getByText(`Best: ${formatScore("time", score)}`).waitFor();
      await medalOn(tab, "silver");
      assert.deepEqual(await rowsOf(tab, ".players bdi"), ["Ann"]);
    }
  });

  await t.step("deleted on one, the other publishes nothing and says why", async () => {
    await player.ask("DELETE", "/me");
    await leaveWaiting(tablet, [playedRun(BOARD, { seed: 8 })]);
    await tablet.page.getByRole("alert").filter({ hasText: "This player was deleted" }).waitFor();
    await tablet.page.getByText("Refused: This player was deleted").waitFor();
    const posts = [];
    tablet.page.on("request", (request) => request.method() !== "GET" && posts.push(request.url()));
    await leaveWaiting(tablet, [playedRun(BOARD, { seed: 9 })]);
    await tablet.page.getByText("Refused: This player was deleted").nth(1).waitFor();
    assert.deepEqual(posts, []);
    assert.deepEqual((await host.api(`/boards/${BOARD}`)).entries, []);
  });
});
