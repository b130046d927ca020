/**
 * Recovers from a script that did not load. Most browsers remember a failed `import()` until the
 * page reloads, and after a release an old page's scripts are gone from the server.
 */

import * as addresses from "../../pages/addresses.ts";
import { saveAll } from "../data/storage.ts";

const RETRY_MS = 1000;

/** A page that fails again so soon after its reload is left to say so. */
const ONCE_MS = 60_000;

/** A game under way or just ended, a dialog, or typing. Who waits in a room keeps their place. */
const BUSY = "main[data-phase]:not([data-phase=menu], [data-phase=ready], .room), dialog[open], " +
  "input:focus";

let recovering = false;

const isSafe = (): boolean => !document.querySelector(BUSY) && saveAll();

/** With no network and no service worker, a reload would leave only the browser's error page. */
function canLoad(): Promise<boolean> {
  const probe = fetch(addresses.file("manifest.webmanifest"), { cache: "no-store" });
  return probe.then((answer) => answer.json()).then(() => true, () => false);
}

async function reloadWhenSafe(): Promise<void> {
  if (!(isSafe() && await canLoad() && isSafe())) return void setTimeout(reloadWhenSafe, RETRY_MS);
  history.replaceState({ ...history.state, reloaded: Date.now() }, "");
  location.reload();
}

/** Reloads the page once, as soon as that can work and would lose nothing. */
export function reloadToRecover(): void {
  if (recovering || Date.now() - (history.state?.reloaded ?? 0) < ONCE_MS) return;
  recovering = true;
  reloadWhenSafe();
}

/** The same promise, for a script that the page cannot do without. */
export function recoverable<Module>(loading: Promise<Module>): Promise<Module> {
  loading.catch(reloadToRecover);
  return loading;
}
