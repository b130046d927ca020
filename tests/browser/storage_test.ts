import assert from "node:assert/strict";
import { calmTest } from "./arcade.ts";
import { DODGE } from "./dodge_moves.ts";

const BREAKAGES = {
  forbidden: () => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 22, index = 0; size > 0; index++) {
      try {
        localStorage.setItem(`ballast${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  corrupt: () => {
    localStorage["swerve.1.player.a"] = JSON.stringify({
      key: "a",
      secret: "a".repeat(32),
      added: 1,
    });
    const keys = [
      "current",
      "preferences",
      "player.b",
      "of.a.score.c",
      "of.a.played.dodge-em.classic",
    ];
    for (const [at, key] of keys.entries()) {
      localStorage[`swerve.1.${key}`] = ["{", "null", "[]", '{"key":3}', '"7"'][at];
    }
    localStorage["swerve.1.of.a.paused.dodge-em.classic.fresh"] = JSON.stringify({
      replay: "1.x",
      address: "/",
      seed: 1,
      at: 1,
    });
  },
};

calmTest("the game plays and its score is sent when storage is broken", async (arcade, t) => {
  for (const [name, before] of Object.entries(BREAKAGES)) {
    await t.step(name, async () => {
      const tab = await arcade.visit({ clock: "fake", seed: name.length, before });
      await tab.open(DODGE, "ready");
      await tab.idleToEnd();
      await tab.page.getByText(/Rank #\d/).waitFor();
      await tab.context.close();
    });
  }
});

/** A tab whose storage is what a player of that release left behind. */
async function visitWithStorage(arcade, release) {
  const stored = await Deno.readTextFile(new URL(`storage_${release}.json`, import.meta.url));
  const tab = await arcade.visit({ clock: "fake" });
  await tab.open("/healthz");
  await tab.page.evaluate(
    (records) => void Object.assign(localStorage, JSON.parse(records)),
    stored,
  );
  return tab;
}

calmTest("what a browser stored with the first release opens whole", async (arcade) => {
  const tab = await visitWithStorage(arcade, 1);
  await tab.open("/");
  const chips = tab.page.locator(".players [aria-pressed]");
  await chips.first().waitFor();
  assert.deepEqual(await chips.allTextContents(), ["Zoë", "李"]);
  assert.equal(await tab.control("Zoë").getAttribute("aria-pressed"), "true");
  await tab.page.getByText("Best: 40 points").waitFor();

  await tab.control("Continue Meteor Evader").tap();
  await tab.reach("paused");
  assert.equal(await tab.hud("time"), 1);
  assert.equal(await tab.page.getByRole("switch", { name: "Music" }).isChecked(), false);
  await tab.open("/settings");
  await tab.page.keyboard.press("Tab");
  assert.match(await tab.control("Pause").textContent(), /K/);

  // The second player's score was still in the outbox.
  await tab.open("/board/snake/single?revision=1");
  await tab.page.locator("a[href^='/run/']", { hasText: "李" }).first().waitFor();

  await tab.open("/me");
  await tab.unfold();
  await tab.control("李").tap();
  await tab.page.locator("h2:text('Bests under earlier rules') + ul").getByText("Snake").waitFor();
});

calmTest("what a browser stored with the second release opens whole", async (arcade) => {
  const tab = await visitWithStorage(arcade, 2);
  await tab.open("/");
  await tab.page.getByText("Best: 32.52 s").waitFor();
  await tab.control("Continue Snake").tap();
  await tab.reach("paused");

  await tab.open("/me");
  await tab.unfold();
  await tab.page.getByRole("img", { name: "Bronze medal", exact: true }).first().waitFor();
  // The hat was earned, and then taken off.
  assert.equal(await tab.control("Party hat").isEnabled(), true);
  assert.equal(await tab.control("Party hat").getAttribute("aria-pressed"), "false");
  await tab.control(/Meteor Evader Daily .* 2\.20 s/).waitFor();

  // This score was still in the outbox.
  await tab.open("/board/dodge-em/classic");
  await tab.page.locator("a[href^='/run/']", { hasText: /Zoë.*39/ }).first().waitFor();
});

calmTest("what a browser stored with the third release opens whole", async (arcade) => {
  const tab = await visitWithStorage(arcade, 3);
  await tab.open("/");
  await tab.page.locator(".tour-card").getByText("4 medals").waitFor();
  await tab.control("Continue your race in Snake").tap();
  await tab.reach("paused");
  await tab.page.locator('[data-hud="lead"]').waitFor({ state: "attached" });

  await tab.open("/make");
  await tab.page.locator(".own-courses li a").first().tap();
  await tab.page.locator(".go .primary:enabled").waitFor();

  // This clear was still in the outbox.
  await tab.open("/me");
  await tab.page.waitForFunction(
    () => Object.values(localStorage).join().includes('"status":"sent"'),
    null,
    { polling: 50 },
  );
});
