import assert from "node:assert/strict";
import { games } from "../../src/games/rules.ts";
import { calmTest, DESKTOP } from "./arcade.ts";
import { faultsOf } from "./faults.ts";
import { DODGE } from "./dodge_moves.ts";

const VIEWPORTS = [{ width: 320, height: 568 }, { width: 844, height: 390 }, DESKTOP];

for (const viewport of VIEWPORTS) {
  const size = `${viewport.width}×${viewport.height}`;
  calmTest(
    `at ${size} no screen has an axe finding, a small target or a clipped one`,
    async (arcade) => {
      const tab = await arcade.visit({ clock: "fake", seed: 1, viewport });
      const faults = [];
      const check = async (name) =>
        faults.push(...(await faultsOf(tab.page)).map((fault) => `${name}: ${fault}`));
      const steer = (key) => tab.page.keyboard.press(key);

      for (
        const [path, sign] of [["/", ".players"], ["/friends", ".way"], ["/me", ".fold"], [
          "/settings",
          ".switch",
        ], ["/nowhere", "h1"]]
      ) {
        await tab.open(path);
        await tab.page.locator(sign).first().waitFor();
        await check(path);
      }
      await tab.open("/me");
      await tab.unfold();
      await check("/me, unfolded");
      for (const { about } of games) {
        await tab.open(`/play/${about.id}`, "menu");
        await check(`${about.id} menu`);
        await tab.control("3 Help").click();
        await check(`${about.id} help`);
        for (const mode of about.modes) {
          await tab.open(`/play/${about.id}/${mode.id}`, "ready");
          await check(`${about.id}/${mode.id}`);
        }
      }
      await tab.open(DODGE, "ready");
      await tab.control("Pause").click();
      await tab.page.getByRole("switch", { name: "Arrow buttons" }).click();
      await check("pause");
      for (const path of ["/play/snake/entertainment", "/play/dodge-em/versus"]) {
        await tab.open(path, "ready");
        await check(`${path} with arrow buttons`);
      }
      await tab.open("/play/snake/two-players", "ready");
      await tab.idleToEnd(() => Promise.all([steer("w"), steer("ArrowUp")]));
      await check("two players' result");
      await tab.open(DODGE, "ready");
      await tab.idleToEnd(() => steer("d"));
      await check("result");
      await tab.control("More").click();
      await check("more");
      await tab.control("High scores").click();
      await tab.page.locator(".ten").nth(1).waitFor();
      await check("high scores");
      assert.deepEqual(faults, []);
    },
  );
}
