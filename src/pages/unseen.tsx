/** The part of a message that only a screen reader says. */

import type { ComponentChildren, JSX } from "preact";

export function unseen(words: ComponentChildren): JSX.Element {
  return <span class="unseen">{words}</span>;
}
