/** What the server prints when it is ready: where to open it. */

import { renderUnicodeCompact } from "uqr";
import { VERSION } from "../../environment.ts";
import * as addresses from "../../pages/addresses.ts";
import { machineOrigin, notedOrigin, phoneOrigin } from "../http/address.ts";
import { LINK_MINUTES, listDevices, makeLink } from "../store/host_devices.ts";
import type { Store } from "../store/store.ts";
import type { Settings } from "./settings.ts";

/** A link to the host's page, until a device has signed in. A full disk gives none. */
export async function firstHostLink(store: Store, settings: Settings): Promise<string | undefined> {
  if ((await listDevices(store)).length > 0) return undefined;
  const key = await makeLink(store).catch(() => undefined);
  return key && await notedOrigin(settings) + addresses.host(undefined, key);
}

/** The addresses for this machine and for phones. The host's gets no QR code, for nobody to scan. */
export function banner(settings: Settings, port: number, hostLink?: string): string {
  const path = settings.root === "/" ? "" : settings.root;
  const phones = phoneOrigin(settings, port)?.concat(path);
  const lines = [
    `${settings.arcadeName} is running, version ${VERSION}.`,
    "",
    `  On this machine:  ${machineOrigin(settings, port)}${path}`,
  ];
  if (phones) {
    lines.push(`  On a phone:       ${phones}`, "", renderUnicodeCompact(phones, { border: 2 }));
  }
  if (hostLink) {
    lines.push(
      "",
      `The host's page, for you alone. This opens it once, within ${LINK_MINUTES} minutes:`,
      `  ${hostLink}`,
    );
  }
  if (!settings.publicUrl) {
    lines.push("", "For friends elsewhere, installing and offline play, use `deno task share`.");
  }
  return `${lines.join("\n")}\n`;
}
