import assert from "node:assert/strict";
import { meteorEvader } from "../../src/games/meteor_evader/game.ts";
import { arcadeTest } from "./arcade.ts";
import { openMidway } from "./midway.ts";

const METEOR = "/play/meteor-evader/classic";

/** All that the device holds of its players' runs. */
const runRecords = ({ page }) =>
  page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => /\.(score|paused|played)\./.test(key)).sort()
  );

arcadeTest(
  "practice is slower if asked, starts where one has been, and leaves no trace",
  async (arcade) => {
    const tab = await arcade.visit({ clock: "fake", seed: 2 });
    await openMidway(tab, meteorEvader, "classic", 0.15);
    await tab.idleToEnd();
    const [time, wave] = [await tab.hud("time"), await tab.hud("level")];
    assert.ok(wave > 2);
    await tab.page.getByText("Rank #1").waitFor();

    await tab.control("More").tap();
    await tab.control("Practise the ending").tap();
    await tab.reach("countdown");
    assert.equal((time - await tab.hud("time")).toFixed(1), "3.5");
    await tab.page.locator("mark", { hasText: "Practice" }).waitFor();

    // A saved run waits meanwhile.
    await tab.open(METEOR, "ready");
    await tab.fingers.swipe("up");
    await tab.ticks(30);
    await tab.control("Pause").tap();
    const before = await runRecords(tab);

    await tab.open(`${METEOR}?practice`, "ready");
    await tab.control("Practice options").tap();
    await tab.control("½ speed").tap();
    assert.equal(await tab.control(/^Start at wave/).count(), wave);
    await tab.control(`Start at wave ${wave}`).tap();
    await tab.reach("ready");
    const start = await tab.hud("time");
    assert.equal(await tab.hud("level"), wave);
    await tab.fingers.swipe("up");
    await tab.ticks(60);
    assert.equal((await tab.hud("time") - start).toFixed(1), "0.5");

    await tab.idleToEnd();
    assert.equal(await tab.control(/Share|Watch/).count(), 0);
    const end = await tab.hud("time");
    await tab.control("Try that again").tap();
    await tab.page.locator(".sheet.end").waitFor({ state: "detached" });
    assert.equal((await tab.hud("time")).toFixed(1), Math.max(end - 3.5, start).toFixed(1));
    await tab.page.reload();
    await tab.reach("ready");

    assert.deepEqual(await runRecords(tab), before);
    const { entries } = await arcade.host.api("/boards/meteor-evader/classic");
    assert.deepEqual(entries.map(({ score }) => Number((score / 60).toFixed(2))), [time]);
    await tab.open(METEOR, "paused");
    assert.equal(await tab.hud("time"), 0.5);
  },
);
