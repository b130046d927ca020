import assert from "node:assert/strict";
import { playerAt } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";

const METEOR = "/play/meteor-evader/classic";

async function underWay(arcade, options) {
  const tab = await arcade.visit({ clock: "fake", seed: 2, ...options });
  await tab.open("/");
  await tab.control("Play Meteor Evader").tap();
  await tab.reach("ready");
  await tab.fingers.swipe("up");
  await tab.ticks(15);
  return tab;
}

const colours = (tab) =>
  tab.page.locator(".field canvas").evaluate((canvas) => {
    const pen = new OffscreenCanvas(64, 64).getContext("2d");
    pen.drawImage(canvas, 0, 0, 64, 64);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 64).data.buffer)).size;
  });

const INTERRUPTIONS = {
  "a reload": ({ page }) => page.reload(),
  async "the back gesture"({ page, control }) {
    await page.goBack();
    await control("Continue Meteor Evader").tap();
  },
  "an app switch": ({ page }) =>
    page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    }),
  "a rotation": ({ page }) => page.setViewportSize({ width: 844, height: 390 }),
  "a lost WebGL context": ({ page }) =>
    page.locator(".field canvas").evaluate((canvas) =>
      canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext()
    ),
};

calmTest("an interrupted run comes back paused, and still verifies", async (arcade, t) => {
  const tab = await underWay(arcade);
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    await t.step(name, async () => {
      const time = await tab.hud("time");
      await interrupt(tab);
      await tab.reach("paused");
      assert.equal(await tab.hud("time"), time);
      await tab.control("5 Continue").tap();
      await tab.ticks(96);
      assert.equal(await tab.phase(), "playing");
      assert.ok(await tab.hud("time") > time);
      assert.ok(await colours(tab) > 20);
      const { width, height } = await tab.page.locator(".field canvas").boundingBox();
      assert.ok(width > 370 && Math.abs(width - height) < 1, `${width} by ${height}`);
    });
  }
  await tab.idleToEnd();
  await tab.page.getByText("Rank #1").waitFor();
  const [{ score }] = (await arcade.host.api("/highscores/meteor-evader/classic")).scores;
  assert.equal(await tab.hud("time"), Number((score / 60).toFixed(2)));
  await tab.open(METEOR, "ready");
});

calmTest("a tab that dies with no warning loses three seconds at most", async (arcade) => {
  const tab = await underWay(arcade);
  await tab.ticks(170);
  assert.equal(await tab.phase(), "playing");
  const other = await tab.newTab();
  await other.open(METEOR, "paused");
  assert.equal(await other.hud("time"), 3);
});

calmTest(
  "an exception in a frame saves the run, says so, and offers a reload",
  async (arcade) => {
    const tab = await underWay(arcade);
    await tab.page.evaluate(() => {
      WebGLRenderingContext.prototype.bufferSubData = () => {
        throw new Error("Out of paint");
      };
    });
    await tab.ticks(1);
    await tab.page.getByRole("alert").getByText("Out of paint").waitFor();
    await tab.control("Reload").tap();
    await tab.reach("paused");
    assert.equal(await tab.hud("time"), 0.25);
  },
);

calmTest("without WebGL a game says so, and leads to the leaderboard", async (arcade) => {
  const tab = await arcade.visit({
    before: () => {
      const real = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl" ? null : real.call(this, kind, ...rest);
      };
    },
  });
  await tab.open(METEOR);
  await tab.page.getByRole("alert").getByText("need WebGL").waitFor();
  await tab.control("High scores").tap();
  await tab.page.waitForURL("**/board/meteor-evader/classic");
});

calmTest("a saved race goes on against its own rival", async (arcade, t) => {
  const tab = await arcade.visit({ clock: "fake", offline: true });
  async function leaveRace(query) {
    await tab.open(`${METEOR}?race=${query}`, "ready");
    await tab.fingers.swipe("up");
    await tab.ticks(15);
    return [await tab.hud("time"), await tab.page.locator(".byline").textContent()];
  }
  async function goOn() {
    await tab.open("/");
    await tab.control("Continue your race").tap();
    await tab.reach("paused");
    return [await tab.hud("time"), await tab.page.locator(".byline").textContent()];
  }
  const ann = playerAt(arcade.host, "Ann");

  await t.step("after a medal, which moves the house on to another run", async () => {
    const left = await leaveRace("house");
    await tab.page.evaluate(() => {
      const { key: owner } = JSON.parse(localStorage["swerve.1.current"]);
      const setup = { game: "meteor-evader", mode: "classic", revision: 1, seed: 1 };
      const run = { origin: { kind: "race" }, score: 4000, ticks: 4000, at: 1, status: "sent" };
      localStorage[`swerve.1.of.${owner}.score.a`] = JSON.stringify({
        ...setup,
        ...run,
        key: "a",
        owner,
      });
    });
    assert.deepEqual(await goOn(), left);
  });

  await t.step("with no server to ask for a friend's run", async () => {
    const left = await leaveRace((await ann.play("meteor-evader/classic", { seed: 9 })).id);
    assert.match(left[1], /racing Ann/);
    await tab.offlineReady();
    await arcade.host.stop();
    assert.deepEqual(await goOn(), left);
  });

  await t.step("or alone, if the first release saved it and the rival is gone", async () => {
    await tab.open("/");
    await tab.page.evaluate(() => {
      const key = Object.keys(localStorage).find((key) => key.endsWith(".race"));
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), rival: undefined });
    });
    assert.equal((await goOn())[0], 0.25);
  });
});
