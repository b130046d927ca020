/** A sheet that lies over a room's screen until Close, Escape or the phone's Back. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLayer } from "../ui/navigation.ts";
import { SETTLE_MS, useLasting } from "./use_lasting.ts";
import { say } from "./words.ts";

interface Props {
  readonly title: ComponentChildren;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Sheet({ title, onClose, children }: Props): JSX.Element {
  const close = useRef<HTMLButtonElement>(null);
  const settled = useLasting(true, SETTLE_MS);
  useLayer(true, onClose);
  useLayoutEffect(() => close.current?.focus(), []);
  function onKeyDown(event: KeyboardEvent): void {
    // A game behind the sheet listens for keys on the window.
    event.stopPropagation();
    if (event.key === "Escape") onClose();
  }
  return (
    <section class="room-sheet" role="dialog" aria-labelledby="sheet-title" onKeyDown={onKeyDown}>
      <div class="stack" data-settling={settled ? undefined : ""}>
        <header>
          <h2 id="sheet-title">{title}</h2>
          <button ref={close} type="button" onClick={onClose}>{say.close()}</button>
        </header>
        {children}
      </div>
    </section>
  );
}
