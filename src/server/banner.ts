/** What the server prints when it is ready: where to open it. */

import { renderUnicodeCompact } from "uqr";
import { isWildcard, lanHost, urlHost } from "./address.ts";
import type { Settings } from "./settings.ts";

/** The addresses for this machine and for phones, the second as a QR code too. */
export function banner(settings: Settings, port: number): string {
  const here = isWildcard(settings.host) ? "localhost" : urlHost(settings.host);
  const lan = lanHost(settings);
  const phones = settings.publicUrl ?? (lan && `http://${lan}:${port}`);
  const lines = [
    `${settings.arcadeName} is running.`,
    "",
    `  On this machine:  http://${here}:${port}`,
  ];
  if (phones) {
    lines.push(`  On a phone:       ${phones}`, "", renderUnicodeCompact(phones, { border: 2 }));
  }
  return `${lines.join("\n")}\n`;
}
