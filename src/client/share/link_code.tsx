/** The QR code of one of the arcade's paths, for another device to open. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lazy } from "../ui/lazy.tsx";
import { learnOrigin, linkTo } from "./share_origin.ts";

const QrCode = lazy(async () => (await import("./qr_code.tsx")).QrCode);

/** The whole link to a path. It renders again once the server has said where the arcade is. */
function useLink(path: string): string {
  const [, setLearned] = useState(false);
  useEffect(() => void learnOrigin().then(() => setLearned(true)), []);
  return linkTo(path);
}

/** A link for someone to type. A line breaks only after one of its dots or slashes. */
export function TypedLink({ path }: { path: string }): JSX.Element {
  const parts = useLink(path).match(/[^./]+[./]*/g)!;
  return (
    <bdi class="typed-link" dir="ltr" translate={false}>
      {parts.map((part, at) => <span key={at} style={{ display: "inline-block" }}>{part}</span>)}
    </bdi>
  );
}

/** Under it stands `typed`, the path for someone who cannot scan; by default the same one. */
export function LinkCode({ path, typed = path }: { path: string; typed?: string }): JSX.Element {
  return (
    <figure>
      <QrCode url={useLink(path)} standIn={<div class="qr" />} />
      <figcaption class="caption who">
        <TypedLink path={typed} />
      </figcaption>
    </figure>
  );
}
