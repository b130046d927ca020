/** Calls the host's routes, and words their figures. */

import * as addresses from "../../pages/addresses.ts";
import type { Problem } from "../../protocol/answers.ts";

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
    const { code, detail }: Problem = value;
    return { ok: false, code, detail };
  } catch {
    return { ok: false, detail: "The server cannot be reached." };
  }
}

const NUMBER = new Intl.NumberFormat("en");
const PLURAL = new Intl.PluralRules("en");
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Such as `1,000 players`, from the word for several. */
export function counted(count: number, several: string): string {
  return `${NUMBER.format(count)} ${
    PLURAL.select(count) === "one" ? several.slice(0, -1) : several
  }`;
}

/** A day and time in the device's own zone. */
export function moment(ms: number): string {
  return MOMENT.format(ms);
}
