import assert from "node:assert/strict";
import { decodeReplay } from "../../src/engine/replay.ts";
import { FAST, PRESS } from "../../src/games/dodge_em/rules/input.ts";
import { arcadeTest, DESKTOP } from "./arcade.ts";
import { DODGE } from "./dodge_moves.ts";

const { up, right, down, left } = PRESS;

/** Makes each move, passes one tick after it, and gives the inputs that each player's run took. */
async function inputsOf(tab, ...moves) {
  for (const move of moves) {
    await move();
    await tab.ticks(1);
  }
  const replay = await tab.page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    const key = Object.keys(localStorage).find((key) => key.includes(".paused."));
    return JSON.parse(localStorage[key]).replay;
  });
  return decodeReplay(replay).tracks.map((track) =>
    track.flatMap((input, at) => at % 2 ? [] : Array(track[at + 1]).fill(input))
  );
}

async function playing(arcade, options, path = DODGE) {
  const tab = await arcade.visit({ clock: "fake", seed: 1, ...options });
  await tab.open(path, "ready");
  return tab;
}

/** Runs in the page: two gamepads whose state the test sets. */
function fakePads() {
  globalThis.pads = [0, 1].map((index) => ({
    index,
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  }));
  navigator.getGamepads = () => [null, ...globalThis.pads];
}

arcadeTest("fingers steer", async (arcade, t) => {
  await t.step("a stroke turns while it is still down, from anywhere, several times", async () => {
    const tab = await playing(arcade);
    await tab.fingers.down({ x: 200, y: 30 });
    const slides = ["down", "left", "up", "right"].map((way) => () => tab.fingers.slide(way));
    assert.deepEqual(await inputsOf(tab, ...slides), [[down, left, up, right]]);
  });

  await t.step("a tap switches double speed, and a cancelled touch is no tap", async () => {
    const tab = await playing(arcade);
    const { swipe, tap, down: land, cancel } = tab.fingers;
    const inputs = await inputsOf(tab, () => swipe("down"), tap, land, cancel, tap);
    assert.deepEqual(inputs, [[down, FAST, FAST, FAST, 0]]);
  });

  await t.step("a second thumb holds the button without disturbing the first", async () => {
    const tab = await playing(arcade, { viewport: { width: 844, height: 390 } });
    const { fingers } = tab;
    const button = await fingers.centreOf(".action");
    await fingers.down();
    const inputs = await inputsOf(
      tab,
      () => fingers.slide("down"),
      () => fingers.down(button, 1),
      () => fingers.slide("left"),
      () => fingers.up(1),
      () => fingers.slide("up"),
    );
    assert.deepEqual(inputs, [[down, FAST, FAST + left, 0, up]]);
  });

  await t.step("either finger pauses, and its tap does not land on the menu", async () => {
    const tab = await playing(arcade, {}, "/play/snake/two-players");
    const button = await tab.fingers.centreOf("[aria-label=Pause]");
    await tab.page.evaluate(() =>
      addEventListener(
        "click",
        ({ target }) => globalThis.clicked = target.closest("button")?.ariaLabel,
        true,
      )
    );
    await tab.fingers.tap(button);
    await tab.reach("paused");
    await tab.page.waitForFunction(() => "clicked" in globalThis, null, { polling: 50 });
    assert.equal(await tab.page.evaluate(() => globalThis.clicked), "Pause");
    await tab.control("Continue").tap();
    await tab.fingers.down({ x: 200, y: 200 });
    await tab.fingers.tap(button, 1);
    await tab.reach("paused");
  });

  await t.step("arrow buttons steer, and swap sides for a left hand", async () => {
    const tab = await playing(arcade);
    await tab.control("Buttons").tap();
    const presses = ["down", "right"].map((way) => () => tab.control(way).tap());
    assert.deepEqual(await inputsOf(tab, ...presses), [[down, right]]);
    const padIsRight = async () =>
      (await tab.fingers.centreOf(".arrow-pad")).x > (await tab.fingers.centreOf(".action")).x;
    assert.equal(await padIsRight(), true);
    await tab.page.getByRole("switch", { name: "Left-handed" }).tap();
    await tab.open(DODGE, "paused");
    assert.equal(await padIsRight(), false);
  });

  await t.step("hints name the device in use", async () => {
    const tab = await playing(arcade);
    assert.match(await tab.page.locator(".tip").textContent(), /^Swipe/);
    assert.doesNotMatch(await tab.page.locator(".play-area").textContent(), /Press|Space/);
    await tab.page.keyboard.press("x");
    await tab.ticks(1);
    assert.match(await tab.page.locator(".tip").textContent(), /^Press/);
  });
});

arcadeTest("keys steer", async (arcade, t) => {
  await t.step("arrow keys take a turn, and Space drives at double speed", async () => {
    const tab = await playing(arcade, { viewport: DESKTOP });
    const { keyboard } = tab.page;
    const inputs = await inputsOf(
      tab,
      () => keyboard.press("ArrowDown"),
      () => keyboard.down("Space"),
      () => keyboard.press("a"),
      () => keyboard.up("Space"),
    );
    assert.deepEqual(inputs, [[down, FAST, FAST + left, 0]]);
  });

  await t.step("a remapped key steers, is named in the hint, and is remembered", async () => {
    const tab = await arcade.visit({ clock: "fake", seed: 1, viewport: DESKTOP });
    await tab.open("/settings");
    await tab.control("Down, P2").click();
    await tab.page.keyboard.press("k");
    await tab.open(DODGE, "ready");
    assert.match(await tab.page.locator(".tip").textContent(), /Press K/);
    const presses = ["ArrowDown", "k"].map((key) => () => tab.page.keyboard.press(key));
    assert.deepEqual(await inputsOf(tab, ...presses), [[down]]);
  });

  await t.step("after a stall the game goes on by a tenth of a second at most", async () => {
    const tab = await playing(arcade, { viewport: DESKTOP }, "/play/meteor-evader/classic");
    await tab.page.keyboard.press("w");
    await tab.frames([0, 5000]);
    assert.equal(await tab.hud("time"), 0.1);
  });
});

arcadeTest("gamepads work the menus, and each has a seat", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake", seed: 1, viewport: DESKTOP, before: fakePads });
  const set = (pad, button, pressed) =>
    tab.page.evaluate(([pad, button, pressed]) => {
      globalThis.pads[pad].buttons[button].pressed = pressed;
    }, [pad, button, pressed]);
  async function press(button) {
    for (const pressed of [true, false]) {
      await set(0, button, pressed);
      await tab.frames([0]);
    }
  }
  const [A, B, START, DOWN] = [0, 1, 9, 13];
  await tab.open("/play/dodge-em?mode=versus", "menu");
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  while (await tab.page.locator(":focus").textContent() !== "3 Help") await press(DOWN);
  await press(A);
  await tab.page.getByText("Stick or D-pad").waitFor();
  await press(B);
  await tab.control("1 Start a new game").waitFor();
  await press(A);
  await tab.reach("ready");
  await press(START);
  await tab.reach("paused");
  await press(A);
  await tab.ticks(96);
  await tab.reach("ready");

  await tab.page.evaluate(() => void (globalThis.pads[1].axes = [-1, 0.2]));
  const inputs = await inputsOf(tab, () => set(0, DOWN, true), () => set(1, A, true));
  assert.deepEqual(inputs, [[down, 0], [left, FAST]]);
});
