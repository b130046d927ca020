/** The start of a link that another device can open. */

import * as addresses from "../../pages/addresses.ts";
import { SHARE_ORIGIN_FILE, type ShareOrigin } from "../../pages/boards/share_origin.ts";

/** A slower answer is not awaited: browsers open the share sheet only just after a tap. */
const PATIENCE_MS = 400;

const LOOPBACK = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

let origin = location.origin;
let asking: Promise<void> | undefined;

async function ask(): Promise<void> {
  if (!addresses.hasServer()) return;
  const answer: ShareOrigin = await (await fetch(addresses.file(SHARE_ORIGIN_FILE))).json();
  // Behind a proxy that it was not told of, the server knows less than the browser does.
  if (answer.configured || LOOPBACK.test(location.hostname)) origin = new URL(answer.origin).origin;
}

/** Asks the server, once it can be reached. Call it ahead of a tap. */
export function learnOrigin(): Promise<void> {
  return asking ??= ask().catch(() => asking = undefined);
}

/** The whole link to a path, by what is known now. */
export function linkTo(path: string): string {
  return origin + path;
}

/** The whole link to a path, after giving the server a moment to answer. */
export async function promptLinkTo(path: string): Promise<string> {
  await Promise.race([learnOrigin(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return linkTo(path);
}
