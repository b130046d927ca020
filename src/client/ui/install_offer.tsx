/** How to put the arcade on the home screen, in this browser. */

import type { JSX } from "preact";
import { canPrompt, promptInstall } from "./install_prompt.ts";

/** An iPad says that it is a Mac, but a Mac has no touch screen. */
function isApple(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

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
      <p>Keep Swerve on your home screen. It opens at once, even with no network.</p>
      {!canPrompt() && (
        <p>
          Tap <b>Share</b>, then{" "}
          <b>Add to Home Screen</b>. The app starts empty: bring your scores with a code from{" "}
          <a href="/me">Players</a>.
        </p>
      )}
      <p class="actions">
        {canPrompt() && <button type="button" onClick={install}>Install</button>}
        <button type="button" class="quiet" onClick={onDone}>Not now</button>
      </p>
    </section>
  );
}
