/** The QR code of one of the arcade's paths, for another device to open. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lazy } from "../ui/lazy.tsx";
import { learnOrigin, linkTo } from "./share_origin.ts";

const QrCode = lazy(async () => (await import("./qr_code.tsx")).QrCode);

/** Under it stands `typed`, the path for someone who cannot scan; by default the same one. */
export function LinkCode({ path, typed = path }: { path: string; typed?: string }): JSX.Element {
  const [, setLearned] = useState(false);
  useEffect(() => void learnOrigin().then(() => setLearned(true)), []);
  return (
    <figure>
      <QrCode url={linkTo(path)} standIn={<div class="qr" />} />
      <figcaption class="caption who">{linkTo(typed)}</figcaption>
    </figure>
  );
}
