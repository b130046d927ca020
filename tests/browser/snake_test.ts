import assert from "node:assert/strict";
import { formatSeconds } from "../../src/engine/about.ts";
import { autoplay } from "../../src/engine/autoplay.ts";
import { aceOf, routeReplay } from "../../src/engine/course/courses.ts";
import { decodeReplay } from "../../src/engine/replay.ts";
import { playTrack, trackTicks } from "../../src/engine/track.ts";
import { courses } from "../../src/games/snake/course/courses.ts";
import { snake } from "../../src/games/snake/game.ts";
import { ENTERTAINMENT_MEDALS } from "../../src/games/snake/medals.ts";
import { acts, headingOf } from "../../src/games/snake/rules/input.ts";
import { revisions } from "../../src/games/snake/rules/revisions.ts";
import { DIRECTIONS } from "../../src/stage/commands.ts";
import golden from "../golden/snake.json" with { type: "json" };
import { arcadeTest } from "./arcade.ts";

/** Where each of two players rests a thumb on an upright phone. */
const HALVES = [{ x: 195, y: 720 }, { x: 195, y: 130 }];

const MOVE_TICKS = 13;
const GRACE_TICKS = 8;
const BRONZE = ENTERTAINMENT_MEDALS.bronze.score;

/** A small window, since every frame is drawn in software. */
const KEYBOARD = { viewport: { width: 720, height: 620 }, touch: false };

function recorded(mode, ending) {
  const newest = `.${mode}.${revisions[mode].length}.`;
  const entry = golden.find((one) => one.ending === ending && one.replay.includes(newest));
  return { ...entry, ...decodeReplay(entry.replay) };
}

async function sit(arcade, mode, options) {
  const tab = await arcade.visit({ clock: "fake", seed: 1, ...options });
  await tab.open(`/play/snake/${mode}`, "ready");
  return tab;
}

const text = (tab, selector) => tab.page.locator(selector).innerText();

/** Plays both tracks with a finger each. Both fingers are down whenever either of them moves. */
async function followBoth(tab, { tracks }) {
  const sources = tracks.map(playTrack);
  let quiet = 0;
  for (let tick = 0; tick < trackTicks(tracks[0]); tick++, quiet++) {
    const ways = sources.map((source) => headingOf(source.input()));
    if (ways.every((way) => way < 0)) continue;
    await tab.ticks(quiet);
    quiet = 0;
    const seats = [0, 1].filter((seat) => ways[seat] >= 0);
    for (const seat of seats) await tab.fingers.down(HALVES[seat], seat);
    await tab.fingers.move(...seats.map((id) => ({
      id,
      dx: [0, 36, 0, -36][ways[id]],
      dy: [-36, 0, 36, 0][ways[id]],
    })));
    for (const seat of seats) await tab.fingers.up(seat);
  }
  await tab.ticks(quiet);
}

arcadeTest("Snake in a browser", async (arcade, t) => {
  for (
    const [mode, ending, why] of [
      ["single", "obstacle", /hit an obstacle/],
      ["just-eat", "wall", /hit the wall/],
      ["entertainment", "too-long", /15 or less/],
    ]
  ) {
    await t.step(
      `${mode} is played to its end by swipes and taps, and reaches its board`,
      async () => {
        const run = recorded(mode, ending);
        const tab = await sit(arcade, mode, { seed: run.seed });
        await tab.follow(run, async (input) => {
          if (headingOf(input) >= 0) await tab.fingers.swipe(DIRECTIONS[headingOf(input)]);
          if (acts(input)) await tab.fingers.tap();
        });
        await tab.endSheet();
        assert.equal(await tab.hud("score"), run.score);
        assert.match(await text(tab, ".sheet.end"), why);
        await tab.page.locator('.standing[data-status="sent"]').waitFor();
        const { entries } = await arcade.host.api(`/boards/snake/${mode}`);
        assert.deepEqual(entries.map(({ score, ticks }) => [score, ticks]), [[
          run.score,
          run.ticks,
        ]]);
        await tab.context.close();
      },
    );
  }

  await t.step(
    "two fingers steer two snakes at the same moment, and a rematch is one tap",
    async () => {
      const run = recorded("two-players", "rival");
      const tab = await sit(arcade, "two-players", { seed: run.seed });
      await followBoth(tab, run);
      await tab.endSheet();
      assert.equal(await tab.hud("score"), run.score);
      assert.match(await text(tab, ".sheet.end"), /Blue wins!.*Red hit the other snake/s);

      await tab.control(/Rematch/).tap();
      await tab.reach("ready");
      // From their starts, one move of both fingers sends each snake 3 cells to its nearest wall.
      await tab.fingers.down(HALVES[0], 0);
      await tab.fingers.down(HALVES[1], 1);
      await tab.fingers.move({ id: 0, dy: 36 }, { id: 1, dy: -36 });
      await tab.ticks(1 + 3 * MOVE_TICKS + GRACE_TICKS);
      await tab.endSheet();
      assert.match(await text(tab, ".sheet.end"), /Both crashed at the same moment/);
      assert.match(await text(tab, ".verdict"), /Games won · Ties: 1\s+P1\s+1\s+P2\s+0/);
      await tab.context.close();
    },
  );

  await t.step(
    "a course is cleared by one thumb: a swipe for each turn, and a tap to dash",
    async () => {
      const [solved] = courses.tour;
      const tab = await arcade.visit({ clock: "fake", viewport: { width: 360, height: 640 } });
      await tab.open("/tour/snake/1", "ready");
      await tab.follow(routeReplay(solved), async (input, before) => {
        if (headingOf(input) >= 0) await tab.fingers.swipe(DIRECTIONS[headingOf(input)]);
        if (acts(input) !== acts(before)) await tab.fingers.tap();
      });
      await tab.endSheet();
      assert.deepEqual([await tab.hud("left"), await tab.hud("time")], [
        0,
        Number(formatSeconds(aceOf(solved))),
      ]);
      await tab.context.close();
    },
  );

  await t.step("Entertainment announces no medal while the points can still be lost", async () => {
    const tab = await sit(arcade, "entertainment", KEYBOARD);
    const run = autoplay(snake, "entertainment", 1);
    const tips = [];
    for (let at = 0, [track] = run.tracks; await tab.hud("score") < BRONZE + 5; at += 2) {
      if (headingOf(track[at]) >= 0) await tab.page.keyboard.press("wdsa"[headingOf(track[at])]);
      if (acts(track[at])) await tab.page.keyboard.press("h");
      await tab.ticks(track[at + 1]);
      tips.push(await text(tab, ".tip"));
    }
    assert.doesNotMatch(tips.join(), /medal/);
    await tab.context.close();
  });

  await t.step("one stroke makes a U-turn, while another thumb raises the shield", async () => {
    const tab = await sit(arcade, "single");
    await tab.fingers.down();
    await tab.fingers.slide("down");
    await tab.ticks(1 + 6 * MOVE_TICKS);
    // The snake is now in the bottom row, facing the wall.
    await tab.fingers.slide("right");
    await tab.fingers.tap(await tab.fingers.centreOf("button.action"), 1);
    await tab.fingers.slide("up");
    await tab.ticks(4 * MOVE_TICKS);
    assert.equal(await tab.phase(), "playing");
    assert.match(await text(tab, "button.action"), /5 moves/);
    await tab.context.close();
  });

  await t.step("a swipe that comes late saves a snake that is bracing at the wall", async () => {
    const tab = await sit(arcade, "single");
    await tab.fingers.swipe("down");
    await tab.ticks(7 * MOVE_TICKS + GRACE_TICKS);
    await tab.fingers.swipe("right");
    await tab.ticks(2 * MOVE_TICKS);
    assert.equal(await tab.phase(), "playing");
    await tab.context.close();
  });

  await t.step("a pause stops the clock, the round's moves and H", async () => {
    const tab = await sit(arcade, "entertainment", KEYBOARD);
    const { keyboard } = tab.page;
    const gauges = async () => [
      await tab.hud("time"),
      await text(tab, ".meter"),
      await tab.page.locator("button.action").getAttribute("style"),
    ];
    await keyboard.press("w");
    await tab.ticks(60);
    await keyboard.press("h");
    await tab.ticks(12);
    assert.equal(await tab.page.locator("button.action").getAttribute("aria-pressed"), "true");
    const before = await gauges();
    await keyboard.press("p");
    await tab.reach("paused");
    await tab.ticks(600);
    await keyboard.press("5");
    await tab.reach("countdown");
    while (await tab.phase() === "countdown") await tab.ticks(6);
    assert.deepEqual(await gauges(), before);
    await tab.context.close();
  });

  await t.step("W A S D steer P1 and the arrows P2, and the round waits for both", async () => {
    const tab = await sit(arcade, "two-players", KEYBOARD);
    await tab.page.keyboard.press("s");
    await tab.ticks(66);
    assert.deepEqual([await tab.phase(), await tab.hud("time")], ["ready", 180]);
    await tab.page.keyboard.press("ArrowLeft");
    await tab.ticks(1 + 3 * MOVE_TICKS + GRACE_TICKS);
    await tab.endSheet();
    assert.match(await text(tab, ".sheet.end"), /Red wins!.*Blue hit the wall/s);
    await tab.context.close();
  });
});
