/** A button for what cannot be undone: it says what will happen, and asks again. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reader } from "../../words/reader.ts";
import { useLayer } from "./navigation.ts";
import { say } from "./words.ts";

interface Props {
  readonly label: string;
  /** Tells a screen reader apart several buttons with one label. */
  readonly about?: string;
  readonly warning: ComponentChildren;
  readonly onConfirm: () => void;
}

export function Confirm({ label, about, warning, onConfirm }: Props): JSX.Element {
  const [asking, setAsking] = useState<boolean>();
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking !== undefined) safe.current?.focus();
  }, [asking]);
  useLayer(asking === true, () => setAsking(false));
  if (!asking) {
    return (
      <button ref={safe} type="button" onClick={() => setAsking(true)}>
        {label}
        {about && <span class="unseen">{` ${about}`}</span>}
      </button>
    );
  }
  // Other languages may need the capital, and can put the label after a colon.
  const action = reader().language === "en" ? label.toLowerCase() : label;
  function confirm(): void {
    setAsking(false);
    onConfirm();
  }
  return (
    <div class="actions wide confirm">
      <p role="alert">{warning}</p>
      <button ref={safe} type="button" onClick={() => setAsking(false)}>{say.cancel()}</button>
      <button type="button" class="danger" onClick={confirm}>
        {say.confirm({ action })}
      </button>
    </div>
  );
}
