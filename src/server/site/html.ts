/** Sends pages, compressed, under the content security policy. */

import type { Context, MiddlewareHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { type Bundle, type Page, renderDocument } from "../../pages/document.tsx";
import { publicOrigin } from "../address.ts";
import type { Settings } from "../settings.ts";
import { acceptsEncoding } from "./files.ts";

export type SendPage = (c: Context, page: Page, status?: ContentfulStatusCode) => Response;

export function pageSender(bundle: Bundle): SendPage {
  return (c, page, status = 200) => {
    const html = renderDocument(bundle, page);
    c.header("Content-Type", "text/html; charset=utf-8");
    c.header("Cache-Control", "no-cache");
    c.header("Vary", "Accept-Encoding");
    if (!acceptsEncoding(c.req.header("Accept-Encoding"), "gzip")) return c.body(html, status);
    c.header("Content-Encoding", "gzip");
    return c.body(new Uint8Array(gzipSync(html)), status);
  };
}

/** Allows the arcade's own files and its one inline stylesheet, and nothing else. */
export function contentSecurity(bundle: Bundle, settings: Settings): MiddlewareHandler {
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'sha256-${createHash("sha256").update(bundle.styles).digest("base64")}'`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
  return async (c, next) => {
    // A host with an HTTPS address may still be opened by its plain one, which must not upgrade.
    const origin = new URL(publicOrigin(c, settings));
    const secure = origin.protocol === "https:" && origin.host === c.req.header("Host");
    c.header("Content-Security-Policy", secure ? `${policy}; upgrade-insecure-requests` : policy);
    await next();
  };
}
