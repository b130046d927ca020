/** What `deno task export` writes, from a server that knows nothing but files. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { games } from "../../src/games/rules.ts";
import { tempFolder } from "../server/databases.ts";
import { calmTest, tabOf } from "./arcade.ts";
import { noteShares, share } from "./boards_visitor.ts";
import { alleyRun, fly } from "./course_moves.ts";
import {
  assertInstalls,
  exportInto,
  failedRequests,
  framingSite,
  keptOffline,
  serveFiles,
} from "./places.ts";

/** What only a server could make true. */
const ONLINE_WORDS = /waiting|offline|the server|cannot be reached|loading|\bgroups?\b|\brooms?\b/i;

Deno.test("an export replaces only an earlier one", async () => {
  using folder = tempFolder();
  const inside = (name) => join(folder.path, name);
  await Deno.writeTextFile(inside("index.html"), "Mine");
  assert.match(await exportInto(folder.path), /has its own index\.html/);
  await Deno.rename(inside("index.html"), inside("mine.html"));
  await Deno.writeTextFile(inside("old.js"), "");
  await Deno.writeTextFile(inside("swerve-files.txt"), "/old.js\n");
  assert.equal(await exportInto(folder.path), true);
  assert.equal(await Deno.readTextFile(inside("mine.html")), "Mine");
  await assert.rejects(Deno.stat(inside("old.js")));
});

calmTest("plain files, in a folder of a site", async ({ visit, problems }, t) => {
  using site = tempFolder();
  assert.equal(await exportInto(join(site.path, "our games/arcade")), true);
  await using server = serveFiles(site.path);
  await using school = framingSite();
  const base = `http://127.0.0.1:${server.addr.port}/our%20games/arcade`;
  const failures = [];
  async function visitor() {
    const { page, context } = await visit({
      clock: "fake",
      seed: 7,
      offline: true,
      before: noteShares,
    });
    failures.push(failedRequests({ context }));
    return await tabOf(page, base, problems);
  }
  const [ann, bo] = [await visitor(), await visitor()];

  const amiss = new Set();
  async function look({ page }) {
    await page.locator("main :is(a, button)").first().waitFor({ state: "attached" });
    const where = page.url().slice(base.length, base.length + 40);
    for (const line of (await page.locator("body").innerText()).split("\n")) {
      if (ONLINE_WORDS.test(line)) amiss.add(`${where} says ${line}`);
    }
    for (const href of await page.$$eval("a[href]", (links) => links.map(({ href }) => href))) {
      if (!(await fetch(href, { method: "HEAD" })).ok) amiss.add(`${where} leads to ${href}`);
    }
  }

  await t.step("a run's link and a course's open on another phone", async () => {
    await ann.open("/play.html?at=meteor-evader/classic", "ready");
    await ann.idleToEnd();
    await look(ann);
    await bo.page.goto((await share(ann)).url);
    await bo.control("Beat this run").waitFor();
    await look(bo);
    await bo.control("Beat this run").click();
    await bo.page.locator('[data-hud="lead"]').waitFor();

    await ann.open(`/course.html#${alleyRun(30).replay}`, "ready");
    await fly(ann, alleyRun(0).track);
    await ann.ticks(120);
    await ann.endSheet();
    await look(ann);
    await bo.page.goto((await share(ann)).url);
    await bo.reach("ready");
  });

  await t.step("no page shows or leads to what needs a server", async () => {
    await ann.open("/play.html?at=meteor-evader", "menu");
    await look(ann);
    await ann.control(/high.scores/i).first().tap();
    await ann.page.locator(".ten li").waitFor();
    await look(ann);
    const pages = [
      "",
      "daily.html",
      "tour.html",
      "make.html",
      "friends.html",
      "me.html",
      "me.html#runs",
      "me.html#data",
      "settings.html",
      "watch.html",
    ];
    for (const page of pages) {
      await ann.open(`/${page}`);
      await look(ann);
    }
    assert.match(await ann.page.title(), /Oak Club/);
    assert.deepEqual([...amiss], []);
  });

  await t.step("it installs", () => assertInstalls(`${base}/`));

  await t.step("it plays offline, in another origin's frame too", async () => {
    await keptOffline(await school.show(bo, `${base}/`), `${base}/`);
    await keptOffline(ann.page, `${base}/`);
    assert.deepEqual(failures.flat(), []);
    await server.shutdown();
    for (const { about: { id, modes } } of games) {
      await ann.open(`/play.html?at=${id}/${modes[0].id}`, "ready");
    }
    await ann.open("/play.html?at=snake/course&daily", "ready");
    const frame = await school.show(bo, `${base}/tour.html?at=snake/1`);
    await frame.locator("main[data-phase=ready]").waitFor();
  });
});
