/** What stands in for a screen that only the browser can draw. */

import type { JSX } from "preact";

export function Loading({ title }: { title: string }): JSX.Element {
  return (
    <main class="notice">
      <h1>{title}</h1>
      <p>Loading…</p>
      <noscript>This screen needs JavaScript. The leaderboards read without it.</noscript>
    </main>
  );
}
