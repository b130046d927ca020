/** What shows when a part of the arcade could not be fetched. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { reloadToRecover } from "./recover.ts";
import { say } from "./words.ts";

export function LoadFailed(): JSX.Element {
  useEffect(reloadToRecover, []);
  return (
    <main class="notice">
      <h1>{say.thatDidNotLoad()}</h1>
      <p>{say.networkMayBeDown()}</p>
      <p class="actions">
        <button type="button" class="primary" onClick={() => location.reload()}>
          {say.reload()}
        </button>
      </p>
    </main>
  );
}
