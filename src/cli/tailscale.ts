/** Opens a Tailscale Funnel through the host's own `tailscale` command, or says the next step. */

import { existsSync } from "node:fs";
import { HostError } from "../server/failures.ts";

/** The Mac's app puts no command on the PATH. */
const MAC_APP = "/Applications/Tailscale.app/Contents/MacOS/Tailscale";

/** What `tailscale funnel` prints once it is up. */
const OPEN = "Available on the internet";

const SIGN_IN = "Tailscale is signed out. Sign in with its app, or with `sudo tailscale up`.";

/** By the `BackendState` of `tailscale status`. */
const NEXT_STEPS: Readonly<Record<string, string>> = {
  NeedsLogin: SIGN_IN,
  Stopped: "Tailscale is switched off. Connect it in its app, or with `sudo tailscale up`.",
  NeedsMachineAuth:
    "This machine is waiting for approval. Give it at https://login.tailscale.com/admin/machines.",
};

/** The part of `tailscale status --json` that is read. */
interface Status {
  readonly BackendState: string;
  readonly Self?: { readonly DNSName: string };
}

/** It is taken down when disposed of. */
export interface Funnel extends AsyncDisposable {
  /** Resolves if it goes down, to why. */
  readonly closed: Promise<string>;
}

function tailscale(...args: string[]): Deno.ChildProcess {
  const program = existsSync(MAC_APP) ? MAC_APP : "tailscale";
  try {
    return new Deno.Command(program, { args, stdin: "null", stdout: "piped", stderr: "piped" })
      .spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new HostError(
      "Sharing needs Tailscale. Install it from https://tailscale.com/download, and sign in.",
    );
  }
}

/** This machine's lasting HTTPS origin. */
export async function funnelOrigin(): Promise<string> {
  const { success, stdout, stderr } = await tailscale("status", "--json").output();
  const [text, complaint] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes).trim());
  if (!success && !text.startsWith("{")) {
    throw new HostError(
      `Tailscale is not running. Open its app, or run \`sudo systemctl start tailscaled\`.\n${complaint}`,
    );
  }
  const { BackendState, Self }: Status = JSON.parse(text);
  if (BackendState !== "Running") {
    throw new HostError(NEXT_STEPS[BackendState] ?? "Tailscale is still starting. Try again.");
  }
  if (Self?.DNSName) return `https://${Self.DNSName.replace(/\.$/, "")}`;
  throw new HostError(
    "This machine has no name. Turn on MagicDNS at https://login.tailscale.com/admin/dns.",
  );
}

function whyNotOpen(complaint: string): string {
  if (/access denied/i.test(complaint)) {
    return "Tailscale lets only root open a funnel. Run `sudo tailscale set --operator=$USER` once.";
  }
  if (/already exists/.test(complaint)) {
    return "Tailscale already serves something else at this address. Stop that, or run " +
      "`tailscale serve reset`.";
  }
  // It has printed where to allow it, unless it complains.
  return complaint
    ? `Tailscale opened no funnel: ${complaint}`
    : "Funnel is not allowed for this machine. Allow it as Tailscale says above, and try again.";
}

/**
 * Leads the machine's HTTPS address to the port. The funnel is in the foreground, so it lasts only
 * as long as its command. The first time, Tailscale prints a link that allows it, and waits.
 */
export async function openFunnel(port: number, stop: AbortSignal): Promise<Funnel> {
  const child = tailscale("funnel", String(port));
  const complaint = new Response(child.stderr).text();
  const closed = child.status.then(async () => (await complaint).trim());
  stop.addEventListener("abort", () => child[Symbol.asyncDispose]());
  let printed = "";
  for await (
    const text of child.stdout.pipeThrough(new TextDecoderStream()).values({ preventCancel: true })
  ) {
    printed += text;
    if (printed.includes(OPEN)) {
      return {
        closed,
        [Symbol.asyncDispose]: () => child[Symbol.asyncDispose](),
      };
    }
    console.log(text.trimEnd());
  }
  throw new HostError(stop.aborted ? "Stopped." : whyNotOpen(await closed));
}
