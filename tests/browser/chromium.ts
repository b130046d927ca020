/** Finds Chromium, or gets it. Run as a script before the tests, so that it is fetched only once. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The name under which 127.0.0.1 is an ordinary, insecure host, as a LAN address is. */
export const PLAIN_HOST = "arcade.test";

/** Chromium without its windows. It starts far sooner, but cannot install an app. */
const SHELL = "chromium-headless-shell";

function find(names = NAMES) {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return Deno.env.get("CHROME_PATH") || [...onPath, chromium.executablePath()].find(existsSync);
}

/** With `shell`, that is used if it is installed. */
export function launchOptions({ shell = false } = {}) {
  const executablePath = find(shell ? [SHELL, ...NAMES] : NAMES);
  if (!executablePath) throw new Error("No Chromium. `deno task test` gets one.");
  return {
    executablePath,
    args: [
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  };
}

async function run(command, ...args) {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  const { success } = await new Deno.Command(command, { args, env }).spawn().status;
  if (!success) throw new Error(`${command} ${args.join(" ")} failed.`);
}

if (import.meta.main && !find()) {
  const debian = existsSync("/etc/os-release") &&
    /^ID=debian$/m.test(Deno.readTextFileSync("/etc/os-release"));
  console.log("The tests need Chromium. Getting it…");
  if (debian && Deno.uid() === 0) {
    await run("apt-get", "update", "-qq");
    await run("apt-get", "install", "-y", "-qq", "chromium", SHELL);
  } else {
    const cli = new URL("cli.js", import.meta.resolve("playwright-core")).href;
    await run(Deno.execPath(), "run", "-A", cli, "install", "--no-shell", "chromium");
  }
}
