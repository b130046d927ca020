/** The two kinds of error that are no bug: a request refused, and a machine that cannot serve. */

import type { Why } from "../words/why.ts";

/** The code of a refusal that names none of its own. */
const STATUS_CODES: Readonly<Record<number, string>> = {
  400: "bad-request",
  401: "no-secret",
  403: "forbidden",
  404: "not-found",
  408: "cut-short",
  409: "conflict",
  413: "too-large",
  429: "limit",
  503: "unavailable",
};

/** A request that is turned down. A plain sentence will do where only a program can cause it. */
export class Refusal extends Error {
  override name = "Refusal";
  /** Names the cause for programs. Unlike the message, it never changes once released. */
  readonly code: string;
  /** The particular cause, which a device can word. */
  readonly why: Why;
  readonly retrySeconds?: number;

  constructor(
    readonly status: number,
    why: Why | string,
    more: { code?: string; retrySeconds?: number } = {},
  ) {
    super(typeof why === "string" ? why : why.detail);
    this.code = more.code ?? STATUS_CODES[status] ?? "fault";
    this.why = typeof why === "string" ? { reason: "other", detail: why } : why;
    this.retrySeconds = more.retrySeconds;
  }
}

/** Something that the host must mend: a setting, a port, a disk. The message is for them. */
export class HostError extends Error {
  override name = "HostError";
}

/** What went wrong, in a line. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
