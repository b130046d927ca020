/** WebKit and Firefox. The name keeps this out of `deno task test`: run `deno task test:engines`. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { games } from "../../src/games/rules.ts";
import { startHost } from "../browser/host.ts";
import { type Browser, openRoom, until } from "./browser.ts";
import { openFirefox } from "./firefox.ts";
import { changedShare, fieldPixels, hideAllButField } from "./pixels.ts";
import { challengesOf, resultOf } from "./results.ts";
import { openWebKit } from "./webkit.ts";

const GOLDEN = join(import.meta.dirname!, "../golden");
const SCREENSHOTS = join(tmpdir(), "swerve-screenshots");

const goldens = readdirSync(GOLDEN).filter((name) => name.endsWith(".json"))
  .flatMap((name) => JSON.parse(readFileSync(join(GOLDEN, name), "utf8")));

async function loadRules(browser: Browser): Promise<void> {
  const { outputFiles: [{ text: script }] } = await esbuild.build({
    entryPoints: [join(import.meta.dirname!, "results.ts")],
    globalName: "bundle",
    bundle: true,
    minify: true,
    write: false,
  });
  await browser.evaluate(`(() => { ${script}; Object.assign(globalThis, bundle); })()`);
}

async function makesChallenges(browser: Browser): Promise<void> {
  for (let date = 1; date <= 28; date++) {
    const day = `2027-02-${String(date).padStart(2, "0")}`;
    const text = await browser.evaluate<string>(`JSON.stringify(challengesOf("${day}"))`);
    assert.equal(text, JSON.stringify(challengesOf(day)), day);
  }
}

async function playsGoldenReplays(browser: Browser): Promise<void> {
  assert.ok(goldens.length >= games.length);
  for (const { replay, ...golden } of goldens) {
    const text = await browser.evaluate<string>(`JSON.stringify(resultOf("${replay}"))`);
    assert.equal(text, JSON.stringify(resultOf(replay)), replay);
    const { score, ticks, ending } = JSON.parse(text).verdict;
    assert.deepEqual({ score, ticks, ending }, golden, replay);
  }
}

async function startsAndDraws(browser: Browser, url: string, name: string): Promise<void> {
  const phase = () => browser.evaluate(`document.querySelector("main")?.dataset.phase`);
  await browser.visit(url);
  await until("the game to be ready", async () => await phase() === "ready");
  await Deno.mkdir(SCREENSHOTS, { recursive: true });
  await Deno.writeFile(
    join(SCREENSHOTS, `${name}.png`),
    Uint8Array.fromBase64(await browser.screenshot()),
  );

  await hideAllButField(browser);
  const still = await fieldPixels(browser);
  const colors = new Set(still).size;
  assert.ok(colors > 50, `The field has only ${colors} colours.`);

  const press = ["keyDown", "keyUp"].map((type) => ({ type, value: "s" }));
  await browser.perform({ type: "key", id: "keyboard", actions: press });
  await until("the game to start", async () => await phase() !== "ready");
  await until("the field to move", async () => {
    return changedShare(still, await fieldPixels(browser)) > .001;
  });
}

for (const [engine, open] of Object.entries({ webkit: openWebKit, firefox: openFirefox })) {
  Deno.test({ name: engine, sanitizeOps: false, sanitizeResources: false }, async (t) => {
    await using stack = new AsyncDisposableStack();
    const host = stack.adopt(await startHost(), (host) => host.close());
    const browser = await open(await openRoom(stack));
    await loadRules(browser);
    await t.step("four weeks of challenges are Deno's", () => makesChallenges(browser));
    await t.step(
      `${goldens.length} golden replays end in version ${browser.version} as they do in Deno`,
      () => playsGoldenReplays(browser),
    );
    for (const { about: { id, title, modes } } of games) {
      const url = `${host.origin}/play/${id}/${modes[0].id}`;
      await t.step(
        `${title} starts and draws: ${join(SCREENSHOTS, `${engine}-${id}.png`)}`,
        () => startsAndDraws(browser, url, `${engine}-${id}`),
      );
    }
  });
}
