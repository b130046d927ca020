/** Calls the server. It never throws, never hangs, and believes only the API's own JSON. */

import * as addresses from "../../pages/addresses.ts";
import type { Problem } from "../../protocol/answers.ts";

import { type Why } from "../../words/why.ts";
import { deviceKey } from "./device.ts";
import { demandsLogin, noteLogin } from "./login.ts";
import { markDeleted } from "./players.ts";
import { read } from "./storage.ts";

const TIMEOUT_MS = 15_000;

/** `explain` words it. */
export interface Failure extends Why {
  readonly ok: false;
  /** 0 when no answer came from the API: no network, a timeout, or a Wi-Fi login page. */
  readonly status: number;

  /** The API's lasting word for the refusal. */
  readonly code?: string;
  /** Seconds, from `Retry-After`. */
  readonly retryAfter?: number;
}

export type Answer<Value> = { readonly ok: true; readonly value: Value } | Failure;

interface Options {
  readonly method?: "GET" | "POST" | "PATCH" | "DELETE";
  /** The secret of the player who asks. */
  readonly secret?: string;
  readonly body?: object;
}

/** `path` follows `/api/v1`. The browser's cache makes a repeated GET conditional. */
export async function call<Value>(path: string, options: Options = {}): Promise<Answer<Value>> {
  if (!addresses.hasServer()) return { ok: false, status: 0, reason: "unreachable" };
  const { method, secret, body } = options;
  const invitation = secret && read<{ code: string }>("invitation", { code: "string" });
  let retryAfter: number | undefined;
  try {
    // An address from the root would inherit a `user:password@`, which `fetch` refuses.
    const response = await fetch(location.origin + addresses.api(path), {
      method,
      headers: {
        // `Authorization` would displace the password of a proxy in front.
        ...secret && { "Swerve-Secret": secret, "Swerve-Device": deviceKey() },
        ...invitation && { "Swerve-Invitation": invitation.code },
        ...body && { "Content-Type": "application/json" },
      },
      body: body && JSON.stringify(body),
      cache: "no-cache",
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const type = response.headers.get("Content-Type") ?? "";
    const isApi = type.startsWith(response.ok ? "application/json" : "application/problem+json");
    noteLogin(!isApi && demandsLogin(response));
    retryAfter = Number(response.headers.get("Retry-After")) || undefined;
    if (response.status === 204 && method === "DELETE") {
      return { ok: true, value: undefined as Value };
    }
    if (response.ok && type.startsWith("application/json")) {
      return { ok: true, value: await response.json() };
    }
    if (type.startsWith("application/problem+json")) {
      const { detail, code, reason, figures }: Problem = await response.json();
      if (code === "deleted" && secret) markDeleted(secret);
      return { ok: false, status: response.status, code, reason, figures, detail, retryAfter };
    }
  } catch {
    // The same to the caller as an answer from something other than the API.
  }
  return { ok: false, status: 0, reason: "unreachable", retryAfter };
}
