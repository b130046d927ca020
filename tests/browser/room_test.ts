import assert from "node:assert/strict";
import { decodeReplay } from "../../src/engine/replay.ts";
import { verifyPartial } from "../../src/engine/verify.ts";
import { games } from "../../src/games/rules.ts";
import { succeeds } from "../cli/swerve.ts";
import { arcadeTest } from "./arcade.ts";
import { faultsOf } from "./faults.ts";
import { BIG_SCREEN, visitFromAfar } from "./room_visitor.ts";

/** Runs in the page: a round lasts 8 s, where the form's shortest is 30. */
function shortenRounds() {
  const { fetch } = globalThis;
  globalThis.fetch = (path, init) =>
    fetch(path, { ...init, body: init?.body?.replace(/"seconds":\d+/g, '"seconds":8') });
}

arcadeTest(
  "two phones, a big screen and a crowd play a room on a bad network",
  async (arcade, t) => {
    await using ada = await visitFromAfar(arcade);
    await using ben = await visitFromAfar(arcade);
    await using big = await visitFromAfar(arcade, BIG_SCREEN);
    const tabs = [ada, ben, big];
    let code, crowd;
    /** Each needs the one before it. */
    const step = async (name, body) => assert.ok(await t.step(name, body));

    await step(
      "a room is made from Friends in two taps, and found by its code as people type it",
      async () => {
        await ada.context.addInitScript(shortenRounds);
        await Promise.all([ada.open("/friends"), ben.open("/room")]);
        await ada.page.locator('a[href="/room"]').first().tap();
        await ada.press(/^Round 1:/);
        await ada.press("Classic");
        await ada.press(/^Round 3:/);
        await ada.press("Remove this round");
        await ada.press("Make a room");
        code = await ada.page.locator(".invitation .code").textContent();
        crowd = succeeds(["join", arcade.host.origin + ada.path(), "--players", "3"]);
        await ada.page.getByLabel("Your name").fill("<b>Ada</b>");
        await ada.press("Join");

        await ben.page.getByLabel("Have a code?").fill("CDF348");
        await ben.press("Find the room");
        await ben.page.getByText(/No room's code has .8. in it/).waitFor();
        await ben.page.getByLabel("Have a code?").fill("CDF3");
        await ben.press("Find the room");
        await ben.page.getByText("has 6 characters, and this has 4").waitFor();
        await ben.page.getByLabel("Have a code?").fill(
          ` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase(),
        );
        await ben.press("Find the room");
        await Promise.all([ben.reach("lobby"), big.open(`/room/${code}?view=big`, "lobby")]);
        assert.deepEqual(await faultsOf(ben.page), []);
        await ben.press("Join");
        await big.page.getByText("5 players are here").waitFor();
        await big.page.getByText("<b>Ada</b>").waitFor();
      },
    );

    await step(
      "a phone plays on with no network, and another is back after a reload",
      async () => {
        assert.equal(await ben.control("Start").count(), 0);
        await ada.press("Start");
        await big.page.locator(".tile").nth(4).waitFor();
        await big.page.locator(".way-in").getByText(code).waitFor();
        await ada.page.locator('[data-hud="place"]').waitFor();
        ben.proxy.stall(500);
        await ben.page.locator(".play-area").waitFor();
        await ada.page.locator('main:is([data-phase="ready"], [data-phase="playing"])').waitFor();
        ada.proxy.cut();
        await Promise.all([ada.fingers.swipe("down"), ben.fingers.swipe("right")]);
        await ada.page.getByText("No connection.").waitFor();
        await ben.page.reload();
        await ada.page.locator('[data-hud="score"]').getByText(/^[1-9]/).waitFor();
        ada.proxy.restore();
        await Promise.all(tabs.map(({ page }) => page.locator("main.results").waitFor()));
      },
    );

    await step("every screen has the same result, and each score is its replay's", async () => {
      await Promise.all(
        tabs.map(({ page }) => page.getByText("offline").first().waitFor({ state: "hidden" })),
      );
      const { rounds: [{ results }] } = await arcade.host.api(`/rooms/${code}`);
      assert.equal(results.length, 5);
      for (const { score, replay } of results) {
        const { rules, state } = verifyPartial(games, decodeReplay(replay));
        assert.equal(rules.score(state), score);
        assert.ok(score > 0);
      }
      const rows = results.map((
        { player, place, name, score, points },
      ) => [player, `${place}${name}${score}+${points}`]);
      for (const tab of tabs) assert.deepEqual(await tab.standings(), rows);
      assert.deepEqual(await faultsOf(ben.page), []);

      await ben.press("Watch <b>Ada</b>");
      await ben.page.locator(".room-sheet canvas").waitFor();
      await ben.page.goBack();
      await ben.page.locator(".room-sheet").waitFor({ state: "detached" });
    });

    await step(
      "the maker skips to the podium, removes someone for good, and goes again",
      async () => {
        await ada.press("Room");
        await ada.press("Skip round 2");
        await Promise.all(tabs.map((tab) => tab.reach("podium")));
        const standings = await big.standings();
        assert.equal(standings.length, 5);
        for (const tab of [ada, ben]) assert.deepEqual(await tab.standings(), standings);
        assert.equal((await crowd).trim().split("\n").length, 5);
        assert.deepEqual(await faultsOf(ben.page), []);

        await ada.press("Room");
        await ada.page.locator("[data-settling]").waitFor({ state: "detached" });
        await ada.page.getByRole("switch", { name: "Nicknames only" }).tap();
        await big.page.getByText("<b>Ada</b>").first().waitFor({ state: "detached" });
        const id = await ben.page.locator("[data-standing][aria-current]").getAttribute(
          "data-standing",
        );
        await ada.page.locator(`.roster [data-member="${id}"] button`).tap();
        await ben.page.getByRole("heading", { name: "You were removed" }).waitFor();
        await ada.press("Close");
        await ada.press("Again");
        await big.page.locator("main.watching").waitFor();
      },
    );
  },
);
