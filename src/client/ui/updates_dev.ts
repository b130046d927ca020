/** Stands in for updates.ts under `deno task dev`: no service worker, and a reload at each build. */

import { routeOf } from "../../pages/routes.ts";

const POLL_MS = 50;

export function applyUpdate(): void {}

/** A run is saved as its page closes, and this fragment goes on with it at once. */
function reloadIntoRun(): void {
  const inRun = document.querySelector(
    "main[data-phase]:not([data-phase=menu], [data-phase=over])",
  );
  if (inRun && routeOf(location).page === "play") history.replaceState(null, "", "#continue");
  location.reload();
}

/** Each build's script has a name of its own, so this one is gone once the server has another. */
export async function keepOffline(): Promise<void> {
  const answer = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(
    () => {},
  );
  if (answer?.status === 404) reloadIntoRun();
  else setTimeout(keepOffline, POLL_MS);
}
