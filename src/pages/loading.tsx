/** What stands in for a screen that only the browser can draw. */

import type { JSX } from "preact";
import { say } from "./words.ts";

export function Loading({ title }: { title: string }): JSX.Element {
  return (
    <main class="notice">
      <h1>{title}</h1>
      <p>{say.loading()}</p>
      <noscript>{say.needsScripts()}</noscript>
    </main>
  );
}
