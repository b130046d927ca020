/** What the server prints when it is ready: where to open it. */

import { renderUnicodeCompact } from "uqr";
import { VERSION } from "../../environment.ts";
import { machineOrigin, phoneOrigin } from "../http/address.ts";
import type { Settings } from "./settings.ts";

/** The addresses for this machine and for phones, the second as a QR code too. */
export function banner(settings: Settings, port: number): string {
  const phones = phoneOrigin(settings, port);
  const lines = [
    `${settings.arcadeName} is running, version ${VERSION}.`,
    "",
    `  On this machine:  ${machineOrigin(settings, port)}`,
  ];
  if (phones) {
    lines.push(`  On a phone:       ${phones}`, "", renderUnicodeCompact(phones, { border: 2 }));
  }
  if (!settings.publicUrl) {
    lines.push("", "For friends elsewhere, installing and offline play, use `deno task share`.");
  }
  return `${lines.join("\n")}\n`;
}
