/** Turns the requests of `node:http` into the web's, and the web's responses back. */

import type { IncomingMessage, ServerResponse } from "node:http";
import { finished, pipeline } from "node:stream/promises";
import { Refusal } from "../failures.ts";

/** A body up to this size is read whole, which spares making a stream of it. */
const MAX_WHOLE_BYTES = 256 * 1024;

/** The request's whole URL, not yet checked. */
function urlOf({ url = "/", headers }: IncomingMessage): string {
  return url.startsWith("/") ? `http://${headers.host ?? "localhost"}${url}` : url;
}

/** `Readable.toWeb` would cut the connection when a route refuses the body, before it can say so. */
function streamOf(incoming: IncomingMessage): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller): void {
      incoming.pause();
      incoming.on("data", (chunk) => {
        incoming.pause();
        controller.enqueue(chunk);
      });
      incoming.on("end", () => incoming.listenerCount("data") > 0 && controller.close());
      incoming.on("error", (error) => controller.error(error));
    },
    pull: () => void incoming.resume(),
    cancel: () => void incoming.removeAllListeners("data"),
  }, { highWaterMark: 0 });
}

/** A small body that has already arrived, as most have, needs no stream. */
async function bodyOf(incoming: IncomingMessage): Promise<BodyInit | null> {
  if (incoming.method === "GET" || incoming.method === "HEAD") return null;
  // The parser tells of the headers before it goes on to the bytes that came with them.
  await Promise.resolve();
  return incoming.complete ? incoming.read() : streamOf(incoming);
}

/** Throws a 400 for what no `Request` can hold. */
export async function readRequest(incoming: IncomingMessage): Promise<Request> {
  const { method, rawHeaders } = incoming;
  const headers: [string, string][] = [];
  for (let at = 0; at < rawHeaders.length; at += 2) {
    headers.push([rawHeaders[at], rawHeaders[at + 1]]);
  }
  try {
    if (/[/\\?#]/.test(incoming.headers.host ?? "")) throw new TypeError("Bad host");
    const body = await bodyOf(incoming);
    return new Request(urlOf(incoming), { method, headers, body });
  } catch {
    throw new Refusal(400, "The request's method, address or headers are not valid.");
  }
}

/** A body in one piece is sent with its length, and a longer one as its reader takes it. */
async function writeBody(body: ReadableStream, outgoing: ServerResponse): Promise<void> {
  const reader = body.getReader();
  const first = await reader.read();
  const second = await reader.read();
  if (second.done) {
    outgoing.setHeader("content-length", first.value?.length ?? 0).end(first.value);
    return;
  }
  reader.releaseLock();
  outgoing.write(first.value);
  outgoing.write(second.value);
  await pipeline(body, outgoing);
}

/** Resolves once the response is sent, or its connection is gone. */
export async function writeResponse(response: Response, outgoing: ServerResponse): Promise<void> {
  try {
    outgoing.statusCode = response.status;
    for (const [name, value] of response.headers) outgoing.appendHeader(name, value);
    const length = Number(response.headers.get("content-length") ?? Infinity);
    if (length <= MAX_WHOLE_BYTES) outgoing.end(await response.bytes());
    else if (response.body) await writeBody(response.body, outgoing);
    else outgoing.end();
    // What is left of the request's body is dropped, so that its sender gets to read the answer.
    outgoing.req.removeAllListeners("data").resume();
    await finished(outgoing);
  } catch {
    outgoing.destroy();
  }
}
