/** Calls the host's routes, and words their refusals. */

import * as addresses from "../../pages/addresses.ts";
import type { Problem } from "../../protocol/answers.ts";
import { say as hostReasons } from "../../protocol/host_reasons.ts";
import { say as reasons } from "../../protocol/reasons.ts";
import { formatDate } from "../../words/intl.ts";
import { sentenceFor } from "../../words/why.ts";
import { explain } from "../ui/explain.ts";

export interface HostFailure {
  readonly ok: false;
  readonly code?: string;
  readonly detail: string;
}

export type HostAnswer<Value> = { readonly ok: true; readonly value: Value } | HostFailure;

/** With a body it is a POST. It never throws, and sets no time limit: an action may be long. */
export async function ask<Value>(path: string, body?: object): Promise<HostAnswer<Value>> {
  try {
    const post = { method: "POST", headers: { "Content-Type": "application/json" } };
    const response = await fetch(
      addresses.hostApi(path),
      body && { ...post, body: JSON.stringify(body) },
    );
    const value = await response.json();
    if (response.ok) return { ok: true, value };
    const problem: Problem = value;
    const detail = sentenceFor(hostReasons, problem) ?? explain(problem);
    return { ok: false, code: problem.code, detail };
  } catch {
    return { ok: false, detail: reasons.unreachable() };
  }
}

/** A day and time in the device's own zone. */
export function moment(ms: number): string {
  return formatDate(ms, { dateStyle: "medium", timeStyle: "short" });
}
