/** What shows when a part of the arcade could not be fetched. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { reloadToRecover } from "./recover.ts";

export function LoadFailed(): JSX.Element {
  useEffect(reloadToRecover, []);
  return (
    <main class="notice">
      <h1>That did not load</h1>
      <p>The network may be down, or the arcade was just updated. Your scores are safe.</p>
      <p class="actions">
        <button type="button" class="primary" onClick={() => location.reload()}>Reload</button>
      </p>
    </main>
  );
}
