/** What the tests of rooms and duels do with a tab. */

import { startProxy } from "../rooms/proxy.ts";

/** Small, since software WebGL pays for every pixel. */
export const SMALL_PHONE = { width: 320, height: 568 };
export const BIG_SCREEN = { width: 800, height: 450 };

export function withPress(tab) {
  return {
    ...tab,
    /** Waits until the screen takes presses, and taps a control by its exact words. */
    async press(name) {
      await tab.page.locator("[data-settling]").waitFor({ state: "detached" });
      await tab.page.getByRole("button", { name, exact: true }).tap();
    },
  };
}

/** A tab that reaches the arcade through a proxy of its own, with a round trip of about 100 ms. */
export async function visitFromAfar(arcade, viewport = SMALL_PHONE) {
  const proxy = await startProxy(arcade.host.origin, { delayMs: 40, jitterMs: 20 });
  const tab = await arcade.visit({ viewport, reducedMotion: "reduce" });
  return {
    ...withPress(tab),
    proxy,
    async open(path, phase?) {
      await tab.page.goto(proxy.origin + path);
      if (phase) await tab.reach(phase);
    },
    /** The path of the room that it is in. */
    path: () => new URL(tab.page.url()).pathname,
    /** Each row on show, as its player and its words. */
    standings: () =>
      tab.page.locator("[data-standing]").evaluateAll((rows) =>
        rows.map((row) => [row.dataset.standing, row.textContent])
      ),
    [Symbol.asyncDispose]: proxy[Symbol.asyncDispose],
  };
}
