/** The arcade behind what hosts already have, in a real nginx. */

import assert from "node:assert/strict";
import { succeeds } from "../cli/swerve.ts";
import { eventually } from "../server/client.ts";
import { GATES, PASSWORD, startNginx, withNginx } from "../server/nginx.ts";
import { freePort } from "../server/postgres_cluster.ts";
import { playedRun, playerAt } from "../server/site/boards_crowd.ts";
import { calmTest, tabOf } from "./arcade.ts";
import { faultsOf } from "./faults.ts";
import { leaveWaiting } from "./records.ts";

const BOARD = "dodge-em/classic";

async function proxies({ host, visit, problems }, t) {
  const port = freePort();
  const origin = `http://127.0.0.1:${port}`;
  const restart = (settings) => host.stop().then(() => host.start(settings));
  await restart({ PUBLIC_URL: origin, TRUST_PROXY: "loopback" });
  const visitThrough = async (options?) => tabOf((await visit(options)).page, origin, problems);
  const { code } = await playerAt(host, "Maker").ask("POST", "/rooms", {
    rounds: [{ game: "dodge-em", mode: "classic", seconds: 60 }],
  });

  async function sendRun(tab, seed) {
    const accepted = tab.page.waitForResponse((answer) => answer.status() === 201);
    await leaveWaiting(tab, [playedRun(BOARD, { seed })]);
    await accepted;
  }

  async function assertInstallable({ page }) {
    const session = await page.context().newCDPSession(page);
    const { data } = await session.send("Page.getAppManifest");
    assert.equal(JSON.parse(data).name, "Swerve");
  }

  await t.step("behind a password, scores arrive, rooms open and it installs", async () => {
    await using _ = await startNginx(host.origin, { port, gate: GATES.password });
    const tab = await visitThrough({ httpCredentials: PASSWORD, offline: true });
    await tab.open("/me");
    await sendRun(tab, 1);
    await tab.offlineReady();
    await assertInstallable(tab);
    await tab.open(`/room/${code}?view=big`, "lobby");

    const linked = await visitThrough();
    await linked.page.goto(`http://${PASSWORD.username}:${PASSWORD.password}@127.0.0.1:${port}/me`);
    await leaveWaiting({ ...linked, open: () => linked.page.reload() }, [
      playedRun(BOARD, { seed: 2 }),
    ]);
    await eventually(async () =>
      assert.equal((await host.api(`/boards/${BOARD}`)).entries.length, 2)
    );
  });

  await t.step("behind a login it installs, and leads back when the login runs out", async () => {
    await using _ = await startNginx(host.origin, { port, gate: GATES.cookie });
    const tab = await visitThrough({ offline: true, viewport: { width: 360, height: 640 } });
    await tab.open("/me");
    await tab.control("Enter").tap();
    await sendRun(tab, 3);
    await tab.offlineReady();
    await assertInstallable(tab);

    await tab.page.context().clearCookies();
    await leaveWaiting(tab, [playedRun(BOARD, { seed: 4 })]);
    await tab.page.getByText("asks you to log in again").waitFor();
    assert.deepEqual(await faultsOf(tab.page), []);
    await tab.open(`/play/${BOARD}`, "ready");
    await tab.page.locator(".login-notice").waitFor({ state: "attached" });
    assert.ok(await tab.page.locator(".login-notice").isHidden(), "It keeps off the field.");
    await tab.open("/me");
    await tab.control("Log in").tap();
    const accepted = tab.page.waitForResponse((answer) => answer.status() === 201);
    await tab.control("Enter").tap();
    await accepted;
    assert.equal(tab.page.url(), `${origin}/me`);
    assert.equal(await tab.page.locator(".login-notice").count(), 0);
  });

  const hostsTab = await visitThrough({ viewport: { width: 360, height: 640 } });
  async function toMend() {
    await hostsTab.open("/host?show=arcade");
    await hostsTab.page.locator("[data-finding]").first().waitFor();
    return await hostsTab.page.locator("[data-finding=fault] p").allTextContents();
  }

  await t.step("the host's page finds nothing to mend in the documented set-up", async () => {
    await using _ = await startNginx(host.origin, { port });
    await hostsTab.page.goto(await succeeds(["host-link"], host));
    await hostsTab.page.getByText("Today:").waitFor();
    assert.deepEqual(await toMend(), []);
    await hostsTab.page.getByText("This address is plain HTTP").waitFor();
  });

  await t.step("when upgrades are dropped, the player and the host are both told", async () => {
    const change = (text) => text.replace(/^ +proxy_(set_header|http_version).*/gm, "");
    await using _ = await startNginx(host.origin, { port, change });
    const tab = await visitThrough();
    await tab.open(`/room/${code}?view=big`);
    await tab.page.getByText("Tell its host").waitFor();
    assert.match(host.output(), /error: A proxy .* drops WebSocket upgrades/);
    assert.match((await toMend()).join("\n"), /^.*Upgrade and Connection.*\n.*X-Forwarded-For.*$/);
    assert.deepEqual(await faultsOf(hostsTab.page), []);
    await hostsTab.open("/host");
    await hostsTab.control("Something in the set-up needs mending").waitFor();
  });

  await t.step("the host's page names the settings that a proxy needs", async () => {
    await restart({});
    await using _ = await startNginx(host.origin, { port });
    assert.deepEqual(
      (await toMend()).map((text) => text.match(/\w+=\S+(?=\.$)/)[0]),
      [`PUBLIC_URL=${origin}`, "TRUST_PROXY=127.0.0.1"],
    );
  });
}

withNginx("behind a proxy", (name) => calmTest(name, proxies));
