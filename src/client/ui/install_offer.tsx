/** How to put the arcade on the home screen, in this browser. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import { canPrompt, isApple, isInstalled, promptInstall } from "./install_prompt.ts";
import { say } from "./words.ts";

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
    <section class="card stack install" aria-label={say.install()}>
      <p>
        {say.installOffer({ arcade: <bdi>{arcadeName()}</bdi> })}
      </p>
      {!canPrompt() && (
        <p>
          {say.installOnApple({
            b: (words) => <b>{words}</b>,
            link: (words) => <a href={addresses.me("devices")}>{words}</a>,
          })}
        </p>
      )}
      <p class="actions">
        {canPrompt() && <button type="button" onClick={install}>{say.install()}</button>}
        <button type="button" class="quiet" onClick={onDone}>{say.notNow()}</button>
      </p>
    </section>
  );
}
