/** The device's switches, its keys, and installing. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import { Frame } from "../../pages/frame.tsx";
import { canInstall, InstallOffer } from "../ui/install_offer.tsx";
import { isInstalled } from "../ui/install_prompt.ts";
import { useTitle } from "../ui/navigation.ts";
import { SwitchList } from "../ui/switches.tsx";
import { KeysCard } from "./keys_card.tsx";
import { LanguageCard } from "./language_card.tsx";
import { say } from "./words.ts";

function installNews(): string {
  if (!isSecureContext) {
    return say.thisAddressIsPlainHttp();
  }
  if (isInstalled()) return say.installed({ arcade: arcadeName() });
  return say.installByMenu({ arcade: arcadeName() });
}

function Installing(): JSX.Element {
  const [declined, setDeclined] = useState(false);
  if (canInstall() && !declined) return <InstallOffer onDone={() => setDeclined(true)} />;
  return <p class="card">{installNews()}</p>;
}

export default function SettingsScreen(): JSX.Element {
  useTitle(say.settings());
  return (
    <Frame kind="settings">
      <h1>{say.settings()}</h1>
      <div class="columns">
        <div class="stack">
          <section class="card" aria-label={say.switches()}>
            <SwitchList />
          </section>
          <LanguageCard />
          <Installing />
          <a class="button quiet" href={addresses.file("licences.txt")}>{say.licences()}</a>
        </div>
        <div class="for-keys">
          <KeysCard />
        </div>
      </div>
    </Frame>
  );
}
