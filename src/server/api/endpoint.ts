/** How a route of the API is declared. One declaration serves it, checks it and documents it. */

import * as v from "valibot";
import type { Checker } from "../checker/checker.ts";
import type { Limits } from "../http/limits.ts";
import type { Topic } from "../store/changes.ts";
import type { Store } from "../store/store.ts";

/** What the routes work with. */
export interface Services {
  readonly store: Store;
  readonly limits: Limits;
  readonly checker: Checker;
}

/** An answer that is already JSON text, and too large to hold at once. */
export type JsonStream = ReadableStream<Uint8Array>;

/** As a public route's `answer`: the text of a CSV file, which is sent as it is. */
export const Spreadsheet = v.string();

export interface Call<Input> extends Services {
  /** The query of a GET, or else the body, as the route's schema gives it. */
  readonly input: Input;
  readonly params: Readonly<Record<string, string>>;
  /** The hash of the sender's secret. Empty on a public route. */
  readonly key: string;
  readonly address: string;
  /** The host's invitation, for a secret that is new. */
  readonly invitation: string | undefined;
  /** Makes up a name in the sender's language, for a new player who gives none. */
  readonly nickname: () => string;
  /** The key that the sender's device made for itself. */
  readonly device: string | undefined;
  readonly now: number;
  /** A public handler adds all that its answer shows. The answer then holds until one changes. */
  readonly shows: Topic[];
  /** Starts as the route's own, for a handler to change. */
  status: number;
}

export interface Endpoint<Input = unknown, Answer = unknown> {
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Below `/api/v1`. */
  readonly path: string;
  readonly summary: string;
  /** A public route needs no secret. Other sites may read it. */
  readonly public?: true;
  readonly input?: v.GenericSchema<unknown, Input>;
  readonly answer?: v.GenericSchema<Answer>;
  /** 200 if left out, or 204 if there is no answer. */
  readonly status?: number;
  /** What other statuses mean here, beyond those that every route shares. */
  readonly others?: Readonly<Record<number, string>>;
  handle(call: Call<Input>): Promise<NoInfer<Answer> | JsonStream>;
}

/** Checks a handler's types against its schemas. */
export function endpoint<Input, Answer = void>(declared: Endpoint<Input, Answer>): Endpoint {
  return declared;
}

/** The status of the route's usual answer. */
export function usualStatus({ status, answer }: Endpoint): number {
  return status ?? (answer ? 200 : 204);
}
