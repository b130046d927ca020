/** Sends pages, compressed, under the content security policy. */

import type { Context, MiddlewareHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";

import {
  type Bundle,
  isGamePage,
  oldBrowserScript,
  type Page,
  renderDocument,
  WAKE_WEBGL_SCRIPT,
} from "../../pages/document.tsx";
import { speakingTo } from "../../words/reading.ts";
import { cameOverHttps, publicOrigin } from "../http/address.ts";
import type { Settings } from "../process/settings.ts";
import { coreCarrier } from "./carried_core.ts";
import { currentBundle, type Editions } from "./editions.ts";
import { acceptsEncoding } from "./files.ts";

export type SendPage = (c: Context, page: Page, status?: ContentfulStatusCode) => Response;

/** `bundleOf` gives the build that the request is answered with. */
export function pageSender(bundleOf: () => Bundle): SendPage {
  const withCore = coreCarrier();
  return (c, page, status = 200) => {
    const accepts = (name: string): boolean =>
      acceptsEncoding(c.req.header("Accept-Encoding"), name);
    const bundle = bundleOf();
    c.header("Content-Type", "text/html; charset=utf-8");
    c.header("Cache-Control", "no-cache");
    c.header("Vary", "Accept-Encoding, Accept-Language, Cookie");
    // Browsers ask for brotli only over HTTPS, where the service worker answers every later visit.
    // Over plain HTTP the script stays a file, which the browser can keep.
    const carrying = isGamePage(page) && accepts("br") && withCore(bundle, page);
    if (carrying) return c.body(carrying, status, { "Content-Encoding": "br" });
    const html = renderDocument(bundle, page);
    if (!accepts("gzip")) return c.body(html, status);
    c.header("Content-Encoding", "gzip");
    return c.body(new Uint8Array(gzipSync(html)), status);
  };
}

function hashSource(inline: string): string {
  return `'sha256-${createHash("sha256").update(inline).digest("base64")}'`;
}

/** Allows the arcade's own files and socket, its inline styles and scripts, and nothing else. */
function policyOf(bundle: Bundle): string {
  const scripts = [oldBrowserScript(), WAKE_WEBGL_SCRIPT, bundle.core];
  return [
    "default-src 'none'",
    `script-src 'self' ${scripts.map(hashSource).join(" ")}`,
    `style-src 'self' ${[bundle.styles, bundle.gameStyles].map(hashSource).join(" ")}`,
    "img-src 'self'",
    "font-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

export function contentSecurity(editions: Editions, settings: Settings): MiddlewareHandler {
  const policies = new Map(
    [...editions.values()].map(({ bundle, reader }) => [
      bundle,
      speakingTo(reader, () => policyOf(bundle)),
    ]),
  );
  return async (c, next) => {
    const policy = policies.get(currentBundle(editions));
    const origin = new URL(publicOrigin(c, settings));
    const secure = cameOverHttps(c, settings);
    // Not every browser takes 'self' to mean the WebSocket too. A policy cannot name an IPv6 host.
    const { host } = new URL(c.req.url);
    const sockets = [host, origin.host].filter((name) => /^[\w.:-]+$/.test(name))
      .flatMap((name) => [`ws://${name}`, `wss://${name}`]);
    const framers = /^\/host\/?$/.test(c.req.path) ? "" : settings.frameAncestors.join(" ");
    if (!framers) c.header("X-Frame-Options", "DENY");
    const full = `${policy}; frame-ancestors ${framers || "'none'"}; ` +
      `connect-src 'self' ${[...new Set(sockets)].join(" ")}`;
    c.header("Content-Security-Policy", secure ? `${full}; upgrade-insecure-requests` : full);
    await next();
  };
}
