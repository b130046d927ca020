/** How to put the arcade on the home screen, in this browser. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import { canPrompt, isApple, isInstalled, promptInstall } from "./install_prompt.ts";

export function canInstall(): boolean {
  return isSecureContext && !isInstalled() && (canPrompt() || isApple());
}

/** For a browser that `canInstall`. */
export function InstallOffer({ onDone }: { onDone: () => void }): JSX.Element {
  function install(): void {
    promptInstall();
    onDone();
  }
  return (
    <section class="card stack install" aria-label="Install">
      <p>
        Keep <bdi>{arcadeName()}</bdi> on your home screen. It opens at once, even with no network.
      </p>
      {!canPrompt() && (
        <p>
          Open the browser's own menu, in the bar beside this page's address, and find{" "}
          <b>Add to Home Screen</b>. Safari lists it among its ways to share. The app starts empty:
          bring your scores with a code from <a href={addresses.me("devices")}>Players</a>.
        </p>
      )}
      <p class="actions">
        {canPrompt() && <button type="button" onClick={install}>Install</button>}
        <button type="button" class="quiet" onClick={onDone}>Not now</button>
      </p>
    </section>
  );
}
