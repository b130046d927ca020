import assert from "node:assert/strict";
import { autoplay } from "../../src/engine/autoplay.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { replayOf } from "../../src/engine/run.ts";
import { games } from "../../src/games/rules.ts";
import { arcadeTest } from "./arcade.ts";
import { byTouch, DODGE } from "./dodge_moves.ts";

const topTen = async (host) => (await host.api("/highscores/dodge-em/classic")).scores;

async function fileAfterRestart(host) {
  await host.stop();
  await host.start();
  return await Deno.readTextFile(`${host.dataDir}/highscores.txt`);
}

arcadeTest(
  "Dodge 'Em won by touch is proved by the server, and is in highscores.txt",
  async (arcade) => {
    const run = autoplay(games[0], "classic", 3);
    const tab = await arcade.visit({
      clock: "fake",
      seed: 3,
      viewport: { width: 360, height: 640 },
    });
    await tab.open("/");
    await tab.page.locator(".game-link", { hasText: "Dodge 'Em" }).tap();
    await tab.reach("menu");
    await tab.control("1 Start a new game").tap();
    await tab.reach("ready");
    await tab.follow(run, byTouch(tab));
    await tab.endSheet();
    await tab.page.getByRole("heading", { name: "You won!" }).waitFor();
    await tab.page.getByText("Rank #1 of all time").waitFor();
    assert.equal(await tab.hud("score"), run.outcome.score);

    await tab.page.getByLabel("Your name").fill("Zoë <b>");
    const renamed = tab.page.waitForResponse((answer) => answer.request().method() === "PATCH");
    await tab.control("Save").tap();
    await renamed;
    const [top] = await topTen(arcade.host);
    assert.deepEqual([top.name, top.score], ["Zoë <b>", run.outcome.score]);
    assert.equal((await arcade.host.api(`/runs/${top.run}`)).replay, encodeReplay(replayOf(run)));
    assert.equal(await fileAfterRestart(arcade.host), `Zoë <b>\t${run.outcome.score}\n`);
  },
);

for (const plain of [false, true]) {
  const where = plain ? "over plain HTTP" : "on a secure origin";
  arcadeTest(`${where}, a score outlasts a server that stops in mid-game`, async (arcade) => {
    const tab = await arcade.visit({ clock: "fake", seed: 1, plain });
    await tab.open(DODGE, "ready");
    assert.equal(await tab.page.evaluate(() => isSecureContext), !plain);
    await tab.fingers.swipe("down");
    await tab.ticks(30);
    await arcade.host.stop();
    await tab.idleToEnd();
    await tab.page.getByText("Waiting to be sent").waitFor();
    const score = await tab.hud("score");
    await arcade.host.start();
    await tab.page.getByText("Rank #1 of all time").waitFor();
    assert.deepEqual((await topTen(arcade.host)).map((row) => row.score), [score]);
    assert.match(await fileAfterRestart(arcade.host), new RegExp(`^[^\t]+\t${score}\n$`));
  });
}

arcadeTest(
  "the same inputs give the same run at 30, 60, 120 and 144 frames a second",
  async (arcade) => {
    const results = new Set();
    for (const hertz of [30, 60, 120, 144]) {
      const tab = await arcade.visit({ clock: "fake", seed: 5 });
      await tab.page.route("**/api/v1/runs", (route) => {
        results.add(route.request().postDataJSON().replay);
        return route.abort();
      });
      await tab.open("/play/meteor-evader/classic", "ready");
      await tab.frames([0]);
      // Every rate has a frame at each half second, which is when the keys change.
      const halfSecond = () => tab.frames(Array.from({ length: hertz / 2 }, () => 1000 / hertz));
      for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) {
        await tab.page.keyboard.down(key);
        await halfSecond();
        await tab.page.keyboard.up(key);
      }
      assert.equal(await tab.hud("time"), 1.5);
      const sent = tab.page.waitForEvent("requestfailed");
      await tab.idleToEnd();
      await sent;
      await tab.context.close();
    }
    assert.equal(results.size, 1);
  },
);
