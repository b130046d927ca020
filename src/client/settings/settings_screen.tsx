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

function installNews(): string {
  if (!isSecureContext) {
    return "This address is plain HTTP. Games and scores work; with HTTPS the arcade would also " +
      "install to the home screen and play offline.";
  }
  if (isInstalled()) return `${arcadeName()} is installed, and plays with no network.`;
  return `${arcadeName()} plays with no network after one visit. To install it, use your ` +
    "browser's menu.";
}

function Installing(): JSX.Element {
  const [declined, setDeclined] = useState(false);
  if (canInstall() && !declined) return <InstallOffer onDone={() => setDeclined(true)} />;
  return <p class="card">{installNews()}</p>;
}

export default function SettingsScreen(): JSX.Element {
  useTitle("Settings");
  return (
    <Frame kind="settings">
      <h1>Settings</h1>
      <div class="columns">
        <div class="stack">
          <section class="card" aria-label="Switches">
            <SwitchList />
          </section>
          <Installing />
          <a class="button quiet" href={addresses.file("licences.txt")}>Licences</a>
        </div>
        <KeysCard />
      </div>
    </Frame>
  );
}
