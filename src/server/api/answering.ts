/** Writes the API's answers and errors, with their headers. */

import { Buffer } from "node:buffer";
import { STATUS_CODES } from "node:http";
import type { Problem } from "../../protocol/answers.ts";
import { because } from "../../protocol/reasons.ts";
import { hash } from "../codes.ts";
import { HostError, Refusal } from "../failures.ts";
import { log } from "../process/log.ts";

const RETRY_SECONDS = 10;

/** JSON that is never taken for a page cannot be framed or run, so it needs no more than this. */
const JSON_HEADERS = { "content-type": "application/json", "x-content-type-options": "nosniff" };
const CSV_HEADERS = {
  "content-type": "text/csv; charset=utf-8",
  "content-disposition": "attachment",
};
const OPEN_TO_ALL = { "access-control-allow-origin": "*" };

/** A public answer, ready to be sent any number of times: whole, or as 304 to one who has it. */
export interface Prepared {
  readonly bytes: number;
  response(ifNoneMatch: string | undefined): Response;
}

/** The tag follows from the body, so it holds across servers, restarts and unrelated writes. */
export function prepare(answer: unknown, isSpreadsheet = false): Prepared {
  const body = isSpreadsheet ? String(answer) : JSON.stringify(answer);
  const etag = `"${hash(body).slice(0, 16)}"`;
  const headers = {
    ...JSON_HEADERS,
    ...isSpreadsheet && CSV_HEADERS,
    ...OPEN_TO_ALL,
    "access-control-expose-headers": "etag",
    "cache-control": "no-cache",
    etag,
  };
  return {
    bytes: Buffer.byteLength(body),
    response: (ifNoneMatch) =>
      ifNoneMatch?.includes(etag)
        ? new Response(null, { status: 304, headers })
        : new Response(body, { headers }),
  };
}

/** The answer to a request, or 304 if its sender has it already. */
export function respond(answer: Prepared, request: Request): Response {
  return answer.response(request.headers.get("if-none-match") ?? undefined);
}

/** An answer for its sender alone. */
export function privateAnswer(status: number, answer: unknown): Response {
  const headers = { ...JSON_HEADERS, "cache-control": "no-store" };
  const body = answer instanceof ReadableStream ? answer : JSON.stringify(answer);
  return new Response(body, { status, headers });
}

/** Lets other sites send conditional reads, and nothing with a secret. */
export function preflight(): Response {
  return new Response(null, {
    status: 204,
    headers: {
      ...OPEN_TO_ALL,
      "access-control-allow-methods": "GET",
      "access-control-allow-headers": "if-none-match",
      "access-control-max-age": "86400",
    },
  });
}

/** Any error as what its sender is told. What the host must know goes to the log instead. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HostError) {
    log(`error: ${error.message} The request was answered 503.`);
    return new Refusal(503, because.noStorage(), {
      retrySeconds: RETRY_SECONDS,
    });
  }
  log(`error: ${error instanceof Error ? error.stack : error}`);
  return new Refusal(500, because.fault());
}

/** Any error as `application/problem+json`. */
export function problem(error: unknown): Response {
  const { status, message, code, why, retrySeconds } = refusalFor(error);
  const body: Problem = {
    title: STATUS_CODES[status] ?? "Error",
    status,
    detail: message,
    code,
    ...why,
  };
  const response = privateAnswer(status, body);
  response.headers.set("content-type", "application/problem+json");
  response.headers.set("access-control-allow-origin", "*");
  if (retrySeconds) response.headers.set("retry-after", String(retrySeconds));
  if (status === 401) response.headers.set("www-authenticate", "Bearer");
  return response;
}
