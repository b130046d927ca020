/** Lets one part of the play area render by itself, so that a ticking clock redraws nothing else. */

import type { ComponentChildren, JSX } from "preact";
import { useRenderAgain } from "../ui/use_render_again.ts";

/** A value that is worked out in every frame, and the one component that shows it. */
export interface LivePart<Value> {
  value?: Value;
  /** The value as JSON, which is cheap to compare. */
  text?: string;
  renderAgain?: () => void;
}

/** Renders the part again, unless the value is the same as before. */
export function updatePart<Value>(part: LivePart<Value>, value: Value | undefined): void {
  const text = JSON.stringify(value);
  if (text === part.text) return;
  part.value = value;
  part.text = text;
  part.renderAgain?.();
}

/** The part's value, in a component that renders again whenever it changes. */
export function usePart<Value>(part: LivePart<Value>): Value | undefined {
  part.renderAgain = useRenderAgain();
  return part.value;
}

/** Shows nothing while the part has no value. */
export function Part<Value>(
  { of, children }: { of: LivePart<Value>; children: (value: Value) => ComponentChildren },
): JSX.Element {
  const value = usePart(of);
  return <>{value && children(value)}</>;
}
