/** One journey at a host's root, under a path and behind a password, each through a real nginx. */

import assert from "node:assert/strict";
import { fails, succeeds } from "../cli/swerve.ts";
import { GATES, PASSWORD, startNginx, withNginx } from "../server/nginx.ts";
import { freePort } from "../server/postgres_cluster.ts";
import { playerAt } from "../server/site/boards_crowd.ts";
import { calmTest, tabOf } from "./arcade.ts";
import { noteShares, share } from "./boards_visitor.ts";
import { startHost } from "./host.ts";
import { assertInstalls, failedRequests, framingSite, keptOffline } from "./places.ts";
import { recordsOn } from "./records.ts";

const GAME = "/play/meteor-evader/classic";
const ROUNDS = [{ game: "dodge-em", mode: "classic", seconds: 60 }];

async function play(tab) {
  await tab.open(GAME, "ready");
  await tab.idleToEnd();
}

/** `base` is the arcade's public address, and `inside` the one that needs no proxy. */
async function journey({ visit, problems }, { base, inside, proxy, httpCredentials = undefined }) {
  async function visitor(options) {
    const { page, context } = await visit({ clock: "fake", httpCredentials, ...options });
    return { ...await tabOf(page, base, problems), context };
  }
  const ann = await visitor({ offline: true, before: noteShares });
  await ann.open("/");
  const failed = failedRequests(ann);
  await play(ann);
  await ann.page.locator("[data-status=sent]").waitFor();
  const { url } = await share(ann);
  assert.match(url.replace(base, ""), /^\/run\/\w+$/);

  const bo = await visitor({});
  await bo.page.goto(`${url}).`);
  assert.equal(bo.page.url(), url);
  const picture = await bo.page.locator('[property="og:image"]').getAttribute("content");
  assert.ok(picture.startsWith(`${base}/preview/run/`), picture);
  assert.equal((await bo.context.request.get(picture)).headers()["content-type"], "image/png");
  await bo.control("Beat this run").click();
  await bo.page.locator('[data-hud="lead"]').waitFor();

  const { code } = await playerAt({ origin: inside }, "Cy").ask("POST", "/rooms", {
    rounds: ROUNDS,
  });
  await bo.open(`/room/${code}?view=big`, "lobby");
  await bo.page.getByText(`${base.replace("http://", "")}/room`).first().waitFor();
  await bo.context.close();

  await assertInstalls(`${base}/`, { httpCredentials });
  await keptOffline(ann.page, `${base}/`);
  assert.deepEqual(failed, []);
  await proxy[Symbol.asyncDispose]();
  await play(ann);
  await ann.page.locator("[data-status=waiting]").waitFor();
  await ann.context.close();
}

async function places(arcade, t) {
  const { host, visit, problems } = arcade;
  const port = freePort();
  const origin = `http://127.0.0.1:${port}`;
  await host.stop();
  await host.start({ PUBLIC_URL: origin, TRUST_PROXY: "loopback" });
  await using school = framingSite();
  await using closing = new AsyncDisposableStack();
  const base = `${origin}/club/arcade`;
  const club = await startHost({
    PUBLIC_URL: base,
    TRUST_PROXY: "loopback",
    FRAME_ANCESTORS: school.origin,
  });
  closing.defer(club.close);
  const underPath = (text) =>
    text.replace("location / ", "location /club/arcade ").replace(host.origin, club.origin);

  const PLACES = {
    "at the root": { base: origin, inside: host.origin },
    "under a path": { base, inside: `${club.origin}/club/arcade`, change: underPath },
    "behind a password": {
      base: origin,
      inside: host.origin,
      gate: GATES.password,
      httpCredentials: PASSWORD,
    },
  };
  for (const [name, place] of Object.entries(PLACES)) {
    await t.step(
      `${name}, it plays, shares, opens a room, installs and works offline`,
      async () => {
        await using proxy = new AsyncDisposableStack();
        proxy.use(await startNginx(host.origin, { port, ...place }));
        await journey(arcade, { ...place, proxy });
      },
    );
  }

  await using _ = await startNginx(host.origin, { port, change: (text) => text + underPath(text) });

  await t.step("two arcades on one origin keep their players and caches apart", async () => {
    const tab = await tabOf((await visit({ offline: true })).page, origin, problems);
    for (const home of [`${origin}/`, `${base}/`]) {
      await tab.page.goto(home.slice(0, -1));
      await keptOffline(tab.page, home);
    }
    const players = new Map(await recordsOn(tab, /\.current$/));
    assert.deepEqual([...players.keys()].sort(), [
      "club+arcade+swerve.1.current",
      "swerve.1.current",
    ]);
    assert.equal(new Set([...players.values()].map(({ key }) => key)).size, 2);
    assert.equal((await tab.page.evaluate(() => caches.keys())).length, 2);
    await tab.page.context().close();
  });

  await t.step(
    "under a path, a command's link opens the host's page, with nothing to mend",
    async () => {
      const tab = await tabOf((await visit()).page, base, problems);
      await tab.page.goto(await succeeds(["host-link"], club));
      await tab.page.getByText("Today:").waitFor();
      await tab.open("/host?show=arcade");
      await tab.page.locator("[data-finding]").first().waitFor();
      assert.deepEqual(await tab.page.locator("[data-finding=fault]").allTextContents(), []);
      const cookies = await tab.page.context().cookies();
      assert.deepEqual(cookies.map(({ path }) => path), ["/club/arcade/api/host"]);
      assert.ok((await fetch(`${club.origin}/healthz`)).ok);
      assert.equal((await fetch(`${club.origin}/api/v1/time`)).status, 404);
    },
  );

  await t.step("under a path, the commands and the API's description keep it", async () => {
    const maker = playerAt({ origin: base }, "Di");
    const { code } = await maker.ask("POST", "/groups", { name: "Us" });
    assert.ok((await succeeds(["find", "groups"], club)).includes(`/club/arcade/group/${code}`));
    const { paths } = await maker.ask("GET", "/openapi.json");
    assert.ok("/club/arcade/api/v1/runs" in paths);
    // Only the room's own socket gives this answer.
    await fails(["join", `${base}/room/333333`], 1, /no room/i);
  });

  await t.step("a site that is named may frame the games, and never the host's page", async () => {
    const frame = await school.show(await visit({ clock: "fake" }), base + GAME);
    await frame.locator("main[data-phase=ready]").waitFor();
    for (const address of [`${base}/host`, `${base}/host/`, origin + GAME]) {
      const { headers } = await fetch(address);
      assert.match(headers.get("content-security-policy"), /frame-ancestors 'none'/, address);
      assert.equal(headers.get("x-frame-options"), "DENY");
    }
  });
}

withNginx("wherever it lives", (name) => calmTest(name, places));
