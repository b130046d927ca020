/** Firefox, driven by WebDriver BiDi. */

import { once } from "node:events";
import { join } from "node:path";
import { type Browser, firstMatch, type Room } from "./browser.ts";

/** Switches off what calls other hosts. Whatever is left meets the dead-end proxy. */
function preferences(deadEnd: number): Record<string, string | number | boolean> {
  return {
    "app.update.disabledForTesting": true,
    "app.normandy.enabled": false,
    "browser.newtabpage.enabled": false,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": false,
    "browser.safebrowsing.phishing.enabled": false,
    "datareporting.healthreport.uploadEnabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "dom.push.connection.enabled": false,
    "extensions.update.enabled": false,
    "media.gmp-manager.updateEnabled": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disablePrefetch": true,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": false,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": deadEnd,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": deadEnd,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
  };
}

export async function openFirefox(room: Room): Promise<Browser> {
  const profile = join(room.home, "profile");
  const lines = Object.entries(preferences(room.deadEnd))
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  await Deno.mkdir(profile);
  await Deno.writeTextFile(join(profile, "user.js"), lines.join(""));
  const flags = ["--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const firefox = await room.start("firefox-esr", ...flags, "about:blank");
  firefox.stdout.resume();

  const socket = new WebSocket(
    await firstMatch(firefox.stderr, /ws:\/\/127\.0\.0\.1:\d+/) + "/session",
  );
  await once(socket, "open");

  /** One command at a time, and no events are asked for, so the next message is the answer. */
  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const answer = JSON.parse(
      await new Promise<string>((resolve, reject) => {
        socket.onmessage = ({ data }) => resolve(data);
        socket.onclose = () => reject(new Error(`Firefox went away during ${method}.`));
      }),
    );
    if (answer.error) throw new Error(`Firefox, ${method}: ${answer.error}: ${answer.message}`);
    return answer.result;
  }

  const { capabilities } = await send("session.new", { capabilities: {} });
  const { contexts: [{ context }] } = await send("browsingContext.getTree", {});
  return {
    version: capabilities.browserVersion,
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await send("script.evaluate", {
        expression: `Promise.resolve(${expression}).then((value) => JSON.stringify(value ?? null))`,
        target: { context },
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(`Firefox: ${exceptionDetails.text}`);
      return JSON.parse(result.value);
    },
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
  };
}
