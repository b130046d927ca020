/** A link as a QR code. */

import type { JSX } from "preact";
import { encode } from "uqr";
import { say } from "./words.ts";

/** A longer link makes a code too fine for one phone to read off another's screen. */
const MAX_LINK_LENGTH = 800;

/** The clear margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ url }: { url: string }): JSX.Element {
  if (url.length > MAX_LINK_LENGTH) {
    return <p class="caption">{say.thisLinkIsTooLong()}</p>;
  }
  const { data, size } = encode(url, { border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : ""));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say.qrCodeOfLink()}>
      <path fill="#fff" d={`M0 0h${size}v${size}H0z`} />
      <path d={modules.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
