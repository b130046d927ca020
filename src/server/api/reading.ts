/** Reads a request's secret, body and query, within limits. */

import { Buffer } from "node:buffer";
import * as v from "valibot";
import { because } from "../../protocol/reasons.ts";
import { hash } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { ORDINARY_RUN } from "../http/limits.ts";

export const MAX_BODY_BYTES = 1024 * 1024;

/** The room for all bodies too large to be an ordinary run, arriving or waiting to be checked. */
const MAX_HELD_BYTES = 24 * MAX_BODY_BYTES;
/** The part of it that one address may fill with bodies that have arrived. */
const MAX_WAITING_BYTES = 8 * MAX_BODY_BYTES;
const UPLOAD_MS = 60_000;
const RETRY_SECONDS = 5;

/** A large body that is in memory. */
interface Upload {
  readonly address: string;
  readonly stop: AbortController;
  bytes: number;
  arrived: boolean;
}

/** Oldest first. */
const uploads = new Set<Upload>();

/**
 * The hash of the request's secret. Throws a 401 if it has none. `Swerve-Secret` leaves
 * `Authorization` free for a proxy's password.
 */
export function readKey(request: Request): string {
  const secret = request.headers.get("swerve-secret") ??
    request.headers.get("authorization")?.match(/^Bearer +(\w+)$/i)?.[1];
  if (secret && /^[\da-f]{32}$/i.test(secret)) return hash(secret.toLowerCase());
  throw new Refusal(401, "Send `Authorization: Bearer SECRET`, where SECRET is 32 hex digits.");
}

function refuseTooLarge(bytes: number): void {
  if (bytes > MAX_BODY_BYTES) throw new Refusal(413, because.bodyTooLarge());
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
}

function cutShort(): never {
  throw new Refusal(408, because.bodyCutShort());
}

function busy(): Refusal {
  return new Refusal(429, because.busyWithLongRuns({ seconds: RETRY_SECONDS }), {
    retrySeconds: RETRY_SECONDS,
  });
}

function bytesOf(held: Iterable<Upload>): number {
  let bytes = 0;
  for (const upload of held) bytes += upload.bytes;
  return bytes;
}

/** Cuts off those that have been arriving longest, so that stalled uploads keep nobody out. */
function makeRoom(): void {
  let excess = bytesOf(uploads) - MAX_HELD_BYTES;
  for (const upload of uploads) {
    if (excess <= 0) return;
    if (upload.arrived) continue;
    excess -= upload.bytes;
    uploads.delete(upload);
    upload.stop.abort(busy());
  }
}

/** The pieces stay bytes until all have come. As text, a flood of them would fill the heap. */
async function receive(request: Request, upload: Upload): Promise<Uint8Array[]> {
  const pieces: Uint8Array[] = [];
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      refuseTooLarge(upload.bytes += chunk.length);
      if (upload.bytes > ORDINARY_RUN.bytes) {
        uploads.add(upload);
        makeRoom();
      }
      pieces.push(chunk);
    },
  });
  const timer = setTimeout(() => upload.stop.abort(), UPLOAD_MS);
  try {
    // Cancelling would cut the connection before the refusal is sent.
    await request.body?.pipeTo(sink, { signal: upload.stop.signal, preventCancel: true });
    upload.stop.signal.throwIfAborted();
    return pieces;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return cutShort();
  } finally {
    clearTimeout(timer);
  }
}

/** Lends the request's JSON to the work. A large body counts as held until that ends. */
export async function withBody<Result>(
  request: Request,
  address: string,
  work: (json: unknown) => Promise<Result>,
): Promise<Result> {
  const declared = Number(request.headers.get("content-length") ?? NaN);
  refuseTooLarge(declared);
  if (declared <= ORDINARY_RUN.bytes) return work(parseJson(await request.text().catch(cutShort)));

  function refuseCrowding(bytes: number): void {
    if (!(bytes > ORDINARY_RUN.bytes)) return;
    const waiting = [...uploads].filter((other) => other.arrived && other.address === address);
    if (bytesOf(waiting) + bytes > MAX_WAITING_BYTES) throw busy();
  }
  refuseCrowding(declared);
  const upload = { address, stop: new AbortController(), bytes: 0, arrived: false };
  try {
    const pieces = await receive(request, upload);
    refuseCrowding(upload.bytes);
    upload.arrived = true;
    return await work(parseJson(new TextDecoder().decode(Buffer.concat(pieces.splice(0)))));
  } finally {
    uploads.delete(upload);
  }
}

/** The input as its schema gives it, or a 400 that names the first bad field. */
export function checkInput<Input>(schema: v.GenericSchema<unknown, Input>, input: unknown): Input {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (!field) throw new Refusal(400, "The body must be a JSON object.");
  const reason = issue.input === undefined ? "It is missing." : issue.message.slice(0, 200);
  throw new Refusal(400, `${field}: ${reason}`);
}
