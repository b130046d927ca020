/** WebKitGTK, driven by WebDriver. */

import { type Browser, type Room, until } from "./browser.ts";

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

export async function openWebKit(room: Room): Promise<Browser> {
  const port = freePort();
  const driver = await room.start("WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`);
  driver.stdout.resume();
  driver.stderr.resume();

  async function send(path: string, body?: object) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until("WebKit's driver", () => send("/status").catch(() => undefined));
  const deadEnd = `127.0.0.1:${room.deadEnd}`;
  const proxy = {
    proxyType: "manual",
    httpProxy: deadEnd,
    sslProxy: deadEnd,
    noProxy: ["127.0.0.1"],
  };
  const { sessionId, capabilities } = await send("/session", {
    capabilities: { alwaysMatch: { proxy } },
  });
  const session = `/session/${sessionId}`;
  return {
    version: capabilities.browserVersion,
    visit: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return (${expression});`, args: [] }),
    perform: (source) => send(`${session}/actions`, { actions: [source] }),
    screenshot: () => send(`${session}/screenshot`),
  };
}
