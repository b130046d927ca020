/** What the checks need of a browser, and the sealed room that each one runs in. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";

const PATIENCE_MS = 30_000;

export interface Browser {
  readonly version: string;
  visit(url: string): Promise<void>;
  /** The value of an expression, awaited if it is a promise. It must fit in JSON. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Performs one input source's actions, written as WebDriver and BiDi both take them. */
  perform(source: object): Promise<void>;
  /** The viewport, as a PNG in base 64. */
  screenshot(): Promise<string>;
}

export interface Room {
  /** An empty home folder. */
  readonly home: string;
  /** The port of a proxy on 127.0.0.1 that hangs up on everyone, for all other hosts. */
  readonly deadEnd: number;
  /** Starts a program on the room's screen. It is ended, with its children, when the room is. */
  start(program: string, ...args: string[]): Promise<{ stdout: Readable; stderr: Readable }>;
}

/** Asks again until the answer is truthy, and gives it. */
export async function until<Value>(what: string, ask: () => Promise<Value>): Promise<Value> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await delay(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** The first match in a program's output, which is then left to drain. */
export async function firstMatch(output: Readable, pattern: RegExp): Promise<string> {
  let said = "";
  for await (const line of createInterface(output)) {
    const match = line.match(pattern);
    if (match) {
      setImmediate(() => output.resume());
      return match[0];
    }
    said += line + "\n";
  }
  throw new Error(`The program ended without printing ${pattern}:\n${said}`);
}

/** A virtual screen and an environment with nothing of the user's in it. */
export async function openRoom(stack: AsyncDisposableStack): Promise<Room> {
  const home = await Deno.makeTempDir({ prefix: "swerve-engines-" });
  stack.defer(() => Deno.remove(home, { recursive: true }));

  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  stack.defer(() => void proxy.close());

  const env: Record<string, string> = {
    PATH: Deno.env.get("PATH") ?? "",
    HOME: home,
    TMPDIR: home,
    XDG_RUNTIME_DIR: home,
    LANG: "C.UTF-8",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    LIBGL_ALWAYS_SOFTWARE: "1",
    MOZ_CRASHREPORTER_DISABLE: "1",
    MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1",
  };

  async function start(program: string, ...args: string[]) {
    const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    await once(child, "spawn").catch((cause) => {
      throw new Error(`Cannot start ${program}: install xvfb, webkit2gtk-driver and firefox-esr.`, {
        cause,
      });
    });
    const exited = once(child, "exit");
    stack.defer(async () => {
      if (child.exitCode !== null || child.signalCode !== null) return;
      // A negative id names the process group, which holds the browser's own processes too.
      Deno.kill(-child.pid!, program === "Xvfb" ? "SIGTERM" : "SIGKILL");
      await exited;
    });
    return child;
  }

  const screen = await start(
    "Xvfb",
    "-displayfd",
    "1",
    "-nolisten",
    "tcp",
    "-screen",
    "0",
    "1280x900x24",
  );
  env.DISPLAY = ":" + await firstMatch(screen.stdout, /^\d+$/);
  return { home, deadEnd: (proxy.address() as AddressInfo).port, start };
}
