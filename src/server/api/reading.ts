/** Reads a request's secret, body and query, within limits. */

import * as v from "valibot";
import { hash } from "../codes.ts";
import { Refusal } from "../failures.ts";

export const MAX_BODY_BYTES = 1024 * 1024;

/** Ordinary bodies are smaller than this, and never wait for room. */
const SMALL_BODY_BYTES = 16 * 1024;
/** The room for all larger bodies that are arriving, or waiting to be checked. */
const MAX_HELD_BYTES = 24 * MAX_BODY_BYTES;
const UPLOAD_MS = 60_000;

let heldBytes = 0;

/** The hash of the request's secret. Throws a 401 if it has none. */
export function readKey(request: Request): string {
  const secret = request.headers.get("authorization")?.match(/^Bearer +([\da-f]{32})$/i)?.[1];
  if (secret) return hash(secret.toLowerCase());
  throw new Refusal(401, "Send `Authorization: Bearer SECRET`, where SECRET is 32 hex digits.");
}

function refuseTooLarge(bytes: number): void {
  if (bytes > MAX_BODY_BYTES) throw new Refusal(413, "A request's body is at most 1 MiB.");
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
}

function cutShort(): never {
  throw new Refusal(408, "The body was cut short, or took over a minute to arrive.");
}

/** Lends the request's JSON to the work. A large body counts as held until that ends. */
export async function withBody<Result>(
  request: Request,
  work: (json: unknown) => Promise<Result>,
): Promise<Result> {
  const declared = Number(request.headers.get("content-length") ?? NaN);
  refuseTooLarge(declared);
  if (declared <= SMALL_BODY_BYTES) return work(parseJson(await request.text().catch(cutShort)));

  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  let held = 0;
  function hold(bytes: number): void {
    if (bytes <= Math.max(held, SMALL_BODY_BYTES)) return;
    if (heldBytes - held + bytes > MAX_HELD_BYTES) {
      throw new Refusal(429, "The server is busy with other long runs. Try again in 5 s.", 5);
    }
    heldBytes += bytes - held;
    held = bytes;
  }
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      refuseTooLarge(size += chunk.length);
      hold(size);
      text += decoder.decode(chunk, { stream: true });
    },
  });
  try {
    hold(declared || 0);
    await request.body?.pipeTo(sink, { signal: AbortSignal.timeout(UPLOAD_MS) })
      .catch((error) => error instanceof Refusal ? Promise.reject(error) : cutShort());
    return await work(parseJson(text));
  } finally {
    heldBytes -= held;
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
