/**
 * `deno task dev`: builds and serves again at each save. The server starts anew too, since it draws
 * pages and checks runs with the same code as the browser.
 */

import { rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LAUNCHED, onStopSignal } from "../../server/process/signals.ts";
import { ROOT } from "../bundle.ts";
import { devBundler } from "./bundler.ts";

/** An editor may save by several writes. */
const SETTLE_MS = 20;

/** The log's line for a page that asks whether there is a new build. */
const POLL = / HEAD \/assets\//;

/** A request's line in the log starts with the time. */
const LOGGED = /^\d{4}-/;

const dist = await Deno.makeTempDir({ prefix: "swerve-dev-" });
const rebuild = await devBundler(dist);

interface Server {
  start(): void;
  stop(): Promise<unknown>;
}

let running: Server | undefined;

/** Only the first start's banner is shown. */
function loadServer(): Server {
  const isFirst = !running;
  const child = spawn(Deno.execPath(), [
    "run",
    "-A",
    join(ROOT, "src/build/dev/server.ts"),
    LAUNCHED,
  ], {
    env: { BACKUPS_KEPT: "0", ...Deno.env.toObject(), DIST_DIR: dist },
    stdio: ["pipe", "pipe", "inherit"],
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    if (!POLL.test(line) && (isFirst || LOGGED.test(line))) console.log(line);
  });
  // One whose code does not load has said why, and ended.
  child.stdin.on("error", () => {});
  const ended = once(child, "exit");
  return { start: () => child.stdin.write("\n"), stop: () => (child.kill(), ended) };
}

const changed = new Set<string>();

/** A build that fails leaves the last one running. */
async function update(): Promise<void> {
  const paths = [...changed];
  changed.clear();
  const started = performance.now();
  const next = loadServer();
  try {
    await rebuild(paths);
  } catch (error) {
    // esbuild has printed its own, with the line.
    if (!(error instanceof Error && "errors" in error)) console.error(String(error));
    return void await next.stop();
  }
  console.log(`Built in ${Math.round(performance.now() - started)} ms.`);
  await running?.stop();
  (running = next).start();
}

onStopSignal(async () => {
  await running?.stop();
  rmSync(dist, { recursive: true, force: true });
  Deno.exit(0);
});

const saves = Deno.watchFs([join(ROOT, "src"), join(ROOT, "static")]);
let updating = update();
for await (const { kind, paths } of saves) {
  // Editors keep hidden and ~ files beside those that they edit.
  const saved = paths.filter((path) => !/[\\/]\.[^\\/]*$|~$/.test(path));
  if (kind === "access" || saved.length === 0) continue;
  if (changed.size === 0) updating = updating.then(() => sleep(SETTLE_MS)).then(update);
  for (const path of saved) changed.add(path);
}
