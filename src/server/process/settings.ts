/** The server's settings, read from the environment and checked before anything starts. */

import { BlockList, isIP } from "node:net";
import { settingText } from "../../environment.ts";

import { PRODUCT_NAME } from "../../words/reader.ts";
import { HostError } from "../failures.ts";

/** The environment's variables that are read. */
export const SETTING_NAMES = [
  "ARCADE_NAME",
  "PORT",
  "HOST",
  "DATA_DIR",
  "DIST_DIR",
  "PUBLIC_URL",
  "FRAME_ANCESTORS",
  "TRUST_PROXY",
  "DATABASE_URL",
  "BACKUPS_KEPT",
] as const;

export interface Settings {
  readonly arcadeName: string;
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** Where the built client is. */
  readonly distDir: string;
  /** The origin of `PUBLIC_URL`, with no slash at its end. */
  readonly publicUrl: string | undefined;
  /** Its path, with a slash at each end. */
  readonly root: string;
  /** The sites that may show the arcade in a frame, as a content security policy names them. */
  readonly frameAncestors: readonly string[];
  /** The proxies whose forwarded headers are believed. */
  readonly proxies: BlockList | undefined;
  readonly databaseUrl: string | undefined;
  /** How many daily backups stay in `DATA_DIR/backups`. */
  readonly backupsKept: number;
}

const MAX_ARCADE_NAME = 40;
const MAX_PORT = 65535;
const LOOPBACK = ["127.0.0.0/8", "::1"];
const PRIVATE = [...LOOPBACK, "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"];
const NAMED_RANGES = new Map([
  ["loopback", LOOPBACK],
  ["private", PRIVATE],
  ["true", PRIVATE],
  ["1", PRIVATE],
]);

export function readArcadeName(text: string): string {
  const name = text.normalize().replace(/\s+/g, " ").trim();
  const length = [...new Intl.Segmenter().segment(name)].length;
  if (length > 0 && length <= MAX_ARCADE_NAME && !/\p{Cc}/u.test(name)) return name;
  throw new HostError(`ARCADE_NAME must be a name of 1 to ${MAX_ARCADE_NAME} characters.`);
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new HostError(`PORT must be a whole number from 0 to ${MAX_PORT}, not "${text}".`);
}

function readBackupsKept(text: string): number {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  throw new HostError(`BACKUPS_KEPT must be a whole number from 0 to 9999, not "${text}".`);
}

function readHost(text: string): string {
  if (isIP(text) || /^[a-z][a-z\d.-]*$/i.test(text)) return text;
  throw new HostError(`HOST must be an address of this machine, such as 0.0.0.0, not "${text}".`);
}

function readPublicUrl(text: string): URL {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    throw new HostError(
      "PUBLIC_URL must be an address such as https://example.org or https://example.org/arcade.",
    );
  }
  url.pathname = url.pathname.replace(/\/*$/, "/");
  if (/^(\/[\w.~-]+)*\/$/.test(url.pathname)) return url;
  throw new HostError("The path of PUBLIC_URL may hold only a to z, A to Z, digits and . _ ~ -");
}

/** A scheme if any, a name that may start with `*.`, and a port if any. A path is passed over. */
const SITE = /^((?:https?:\/\/)?(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)*(?::(?:\d+|\*))?)(?:\/[^;]*)?$/i;

function readFrameAncestors(text: string): string[] {
  return text.split(/[\s,]+/).filter((word) => word && !/^'?none'?$/.test(word)).map((word) => {
    if (/^'?self'?$/.test(word)) return "'self'";
    const site = word === "*" ? word : SITE.exec(word)?.[1];
    if (site) return site;
    throw new HostError(
      `FRAME_ANCESTORS must list sites such as https://school.example, not "${word}".`,
    );
  });
}

function readProxies(text: string): BlockList | undefined {
  if (text === "false" || text === "0") return undefined;
  const proxies = new BlockList();
  const words = text.split(",").map((word) => word.trim());
  for (const range of words.flatMap((word) => NAMED_RANGES.get(word) ?? word)) {
    const [, address = "", prefix] = range.match(/^([^/]+)(?:\/(\d+))?$/) ?? [];
    const [family, bits] = isIP(address) === 6 ? ["ipv6", 128] as const : ["ipv4", 32] as const;
    if (!isIP(address) || Number(prefix) > bits) {
      throw new HostError(
        `TRUST_PROXY must be loopback, private, or addresses such as 10.0.0.0/8, not "${range}".`,
      );
    }
    proxies.addSubnet(address, Number(prefix ?? bits), family);
  }
  return proxies;
}

function readDatabaseUrl(text: string): string {
  if (/^postgres(ql)?:\/\//.test(text)) return text;
  // The value may hold a password, so it is not repeated.
  throw new HostError("DATABASE_URL must look like postgres://user:password@host/database.");
}

/** Throws a `HostError` that names a bad setting. An empty one counts as unset. */
export function readSettings(env: Pick<Deno.Env, "get"> = Deno.env): Settings {
  function setting<Value>(
    name: typeof SETTING_NAMES[number],
    read: (text: string) => Value,
  ): Value | undefined {
    const text = settingText(env.get(name));
    return text ? read(text) : undefined;
  }
  const publicUrl = setting("PUBLIC_URL", readPublicUrl);
  return {
    arcadeName: setting("ARCADE_NAME", readArcadeName) ?? PRODUCT_NAME,
    port: setting("PORT", readPort) ?? 8000,
    host: setting("HOST", readHost) ?? "0.0.0.0",
    dataDir: setting("DATA_DIR", String) ?? "data",
    distDir: setting("DIST_DIR", String) ?? "dist",
    publicUrl: publicUrl?.origin,
    root: publicUrl?.pathname ?? "/",
    frameAncestors: setting("FRAME_ANCESTORS", readFrameAncestors) ?? [],
    proxies: setting("TRUST_PROXY", readProxies),
    databaseUrl: setting("DATABASE_URL", readDatabaseUrl),
    backupsKept: setting("BACKUPS_KEPT", readBackupsKept) ?? 3,
  };
}
