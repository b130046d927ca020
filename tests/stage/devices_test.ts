import assert from "node:assert/strict";
import { arcadeTest, DESKTOP } from "../browser/arcade.ts";

const METEOR = "/play/meteor-evader/classic";

/** Runs in the page: pedals with no mapping, whose axes rest at their ends, and a switch left on. */
function fakePedals() {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 9 }));
  globalThis.pedals = { index: 0, mapping: "", axes: [-1, -1], buttons };
  navigator.getGamepads = () => [globalThis.pedals];
}

/** Runs in the page: as on an iPhone, a context starts only if it is resumed during a tap. */
function soundOnlyByTap() {
  globalThis.contexts = [];
  globalThis.AudioContext = class extends AudioContext {
    allowed = false;
    constructor() {
      super();
      globalThis.contexts.push(this);
    }
    get state() {
      return this.allowed ? super.state : "suspended";
    }
    resume() {
      this.allowed ||= globalThis.event?.type === "click";
      this.askedBy = [...this.askedBy ?? [], globalThis.event?.type];
      return super.resume();
    }
  };
}

arcadeTest("other people's devices", async ({ visit }, t) => {
  const desktop = await visit({ viewport: DESKTOP, clock: "fake", before: fakePedals });

  await t.step("a gamepad with no standard mapping neither steers nor pauses", async () => {
    await desktop.open(METEOR, "ready");
    await desktop.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    await desktop.ticks(6);
    assert.equal(await desktop.phase(), "ready");
    await desktop.page.evaluate(() => {
      globalThis.pedals.mapping = "standard";
      globalThis.pedals.buttons = [];
    });
    await desktop.ticks(6);
    await desktop.reach("playing");
  });

  await t.step("with Num Lock off, the pad's → steers", async () => {
    await desktop.page.evaluate(() => localStorage.clear());
    await desktop.open("/play/snake/single", "ready");
    await desktop.page.evaluate(() =>
      dispatchEvent(new KeyboardEvent("keydown", { code: "Numpad6", key: "ArrowRight" }))
    );
    await desktop.ticks(2);
    await desktop.reach("playing");
  });

  const phone = await visit({ clock: "fake", before: soundOnlyByTap });
  const until = (test) => phone.page.waitForFunction(test, null, { polling: 50 });

  await t.step("a touch at the edge is refused to the browser, and still steers", async () => {
    await phone.open(METEOR, "ready");
    await phone.ticks(1);
    await until(() => globalThis.contexts.length === 2);
    await phone.page.evaluate(() =>
      addEventListener("touchstart", (event) => globalThis.refused = event.defaultPrevented)
    );
    await phone.fingers.down({ x: 2, y: 600 });
    await phone.fingers.move({ dx: 40, dy: 0 });
    await phone.ticks(2);
    await phone.fingers.up();
    await phone.reach("playing");
    assert.equal(await phone.page.evaluate(() => globalThis.refused), true);
  });

  await t.step("a swipe's end asks for sound, and where that fails any tap starts it", async () => {
    await until(() => globalThis.contexts.some(({ askedBy }) => askedBy?.includes("touchend")));
    await phone.control("Pause").tap();
    await phone.reach("paused");
    await until(() => globalThis.contexts.some(({ state }) => state === "running"));
  });
});
