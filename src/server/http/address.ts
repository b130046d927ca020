/** Who sent a request, and under which address others reach this server. */

import { isIP } from "node:net";
import { join } from "node:path";
import type { Context } from "hono";
import { mountAt } from "../../pages/addresses.ts";
import type { Arrival } from "../../protocol/host.ts";
import type { Settings } from "../process/settings.ts";

const ORIGIN_FILE = ".origin";

/** Bridges of containers and virtual machines, and tunnels: no phone can reach them. */
const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|lx[cd]br|vnic|u?tun|wg\d|zt)|vmnet|vmware|vbox|virtualbox|tailscale|zerotier/i;
/** Windows may call VirtualBox's or VMware's adapter just "Ethernet 2", but its MAC address tells. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;

function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(hostname);
}

/** Whether a server on this `HOST` listens on all of the machine's addresses. */
function isWildcard(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** An address as a URL spells it. */
export function urlHost(address: string): string {
  return address.includes(":") ? `[${address}]` : address;
}

/** The host name by which phones on the LAN reach the server, if they can. */
export function lanHost(
  { host }: Settings,
  interfaces: () => Deno.NetworkInterfaceInfo[] = Deno.networkInterfaces,
): string | undefined {
  if (!isWildcard(host)) return isLoopback(host) ? undefined : urlHost(host);
  const usable = interfaces().filter(({ family, address }) =>
    family === "IPv4" && !isLoopback(address) && !address.startsWith("169.254.")
  );
  const real = usable.find(({ name, mac }) => !VIRTUAL_NAME.test(name) && !VIRTUAL_MAC.test(mac));
  return (real ?? usable[0])?.address;
}

/** The origin at which the server's own machine reaches it. */
export function machineOrigin({ host }: Settings, port: number): string {
  return `http://${isWildcard(host) ? "localhost" : urlHost(host)}:${port}`;
}

/** The origin at which phones reach it, if they can. */
export function phoneOrigin(settings: Settings, port: number): string | undefined {
  if (settings.publicUrl) return settings.publicUrl;
  const lan = lanHost(settings);
  return lan && `http://${lan}:${port}`;
}

function bestOrigin(settings: Settings, port: number): string {
  return phoneOrigin(settings, port) ?? machineOrigin(settings, port);
}

/** Leaves the arcade's address in `DATA_DIR`, for a shell that lacks the server's other settings. */
export async function noteOrigin(settings: Settings, port: number): Promise<void> {
  const path = join(settings.dataDir, ORIGIN_FILE);
  // A full or read-only disk must not stop the start.
  await Deno.writeTextFile(path, bestOrigin(settings, port) + settings.root).catch(() => {});
}

/**
 * The origin for a link that a command prints: `PUBLIC_URL`'s, or that of the last server here.
 * From then on, addresses are made under the path that goes with it.
 */
export async function notedOrigin(settings: Settings): Promise<string> {
  const noted = await Deno.readTextFile(join(settings.dataDir, ORIGIN_FILE)).catch(() => "");
  const home = !settings.publicUrl && URL.parse(noted) ||
    new URL(settings.root, bestOrigin(settings, settings.port));
  mountAt({ root: home.pathname });
  return home.origin;
}

function plainAddress(address: string): string {
  return address.trim().replace(/^(?:::ffff:)?([\d.]+)(?::\d+)?$/i, "$1");
}

/** Empty for a request made inside the process. */
function peerAddress(c: Context): string {
  const info: Deno.ServeHandlerInfo<Deno.NetAddr> | undefined = c.env;
  return plainAddress(info?.remoteAddr?.hostname ?? "");
}

function isProxy(address: string, { proxies }: Settings): boolean {
  return proxies?.check(address, address.includes(":") ? "ipv6" : "ipv4") ?? false;
}

/** The sender's IP address. Each proxy vouches only for the hop just before it. */
export function senderAddress(
  peer: string,
  forwardedFor: string | undefined,
  settings: Settings,
): string {
  let address = plainAddress(peer);
  const hops = forwardedFor?.split(",").map(plainAddress) ?? [];
  for (const hop of hops.reverse()) {
    if (!isProxy(address, settings) || !isIP(hop)) break;
    address = hop;
  }
  return address;
}

/** The same, of a request. */
export function clientAddress(c: Context, settings: Settings): string {
  return senderAddress(peerAddress(c), c.req.header("x-forwarded-for"), settings);
}

/** The origin for absolute addresses: `PUBLIC_URL`, or else the one that the request came to. */
export function publicOrigin(c: Context, settings: Settings): string {
  if (settings.publicUrl) return settings.publicUrl;
  const url = new URL(c.req.url);
  if (!isProxy(peerAddress(c), settings)) return url.origin;
  const forwarded = (name: string): string | undefined => c.req.header(name)?.split(",")[0].trim();
  const scheme = forwarded("x-forwarded-proto") === "https" ? "https" : "http";
  return (URL.parse(`${scheme}://${forwarded("x-forwarded-host") ?? url.host}`) ?? url).origin;
}

/**
 * A host with an HTTPS address may still be opened by its plain one. nginx does not pass `Host` on
 * unless told to, so a request that a proxy forwarded counts too.
 */
export function cameOverHttps(c: Context, settings: Settings): boolean {
  const { protocol, host, origin } = new URL(publicOrigin(c, settings));
  if (protocol !== "https:") return false;
  if (c.req.header("host") === host || c.req.header("origin") === origin) return true;
  return c.req.header("x-forwarded-for") !== undefined &&
    c.req.header("x-forwarded-proto") !== "http";
}

/** The origin for links and QR codes that another device opens, where `localhost` is no use. */
export function shareOrigin(c: Context, settings: Settings): string {
  const url = new URL(publicOrigin(c, settings));
  if (!settings.publicUrl && isLoopback(url.hostname)) {
    url.hostname = lanHost(settings) ?? url.hostname;
  }
  return url.origin;
}

/** For the host's page, which checks its own set-up by it. */
export function arrivalOf(c: Context, settings: Settings): Arrival {
  const peer = peerAddress(c);
  return {
    origin: new URL(publicOrigin(c, settings)).origin,
    host: c.req.header("host") ?? "",
    address: clientAddress(c, settings),
    peer,
    forwarded: c.req.header("x-forwarded-for") !== undefined,
    trusted: isProxy(peer, settings),
  };
}
