/** The device's switches, its keys, and installing. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { arcadeName } from "../../pages/arcade_name.ts";
import { Frame } from "../../pages/frame.tsx";
import { type Binding, DEFAULT_KEYS, keyName, rebind } from "../../stage/keys.ts";
import { prefer, preferences } from "../data/preferences.ts";
import { canInstall, InstallOffer } from "../ui/install_offer.tsx";
import { isInstalled } from "../ui/install_prompt.ts";
import { useTitle } from "../ui/navigation.ts";
import { SwitchList } from "../ui/switches.tsx";

const LABELS: Readonly<Record<Binding, string>> = {
  up0: "Up, P1",
  left0: "Left, P1",
  down0: "Down, P1",
  right0: "Right, P1",
  up1: "Up, P2",
  left1: "Left, P2",
  down1: "Down, P2",
  right1: "Right, P2",
  Space: "Double speed",
  action1: "Double speed, P2",
  Y: "Shield",
  H: "Haste",
  pause: "Pause",
};

/** These keep their jobs: leaving, moving the focus, and the numbered menus. */
const RESERVED = /^(Escape|Tab|Digit[1-5]|(Control|Meta|Alt)(Left|Right)|)$/;

function Keys(): JSX.Element {
  const [asking, setAsking] = useState<Binding>();
  const keys = { ...DEFAULT_KEYS, ...preferences().keys };
  useLayoutEffect(() => {
    if (!asking) return;
    const take = (event: KeyboardEvent): void => {
      if (event.key !== "Tab") event.preventDefault();
      if (!RESERVED.test(event.code)) prefer({ keys: rebind(keys, asking, event) });
      setAsking(undefined);
    };
    addEventListener("keydown", take);
    return () => removeEventListener("keydown", take);
  }, [asking]);
  return (
    <section class="card stack">
      <h2>Keys</h2>
      <p class="caption">
        Choose one, then press its new key. A player alone can use both sets of directions.
      </p>
      <div class="key-list">
        {(Object.keys(LABELS) as Binding[]).map((binding) => (
          <button
            key={binding}
            type="button"
            onClick={() => setAsking(binding)}
          >
            {LABELS[binding]}{" "}
            <kbd>{asking === binding ? "Press a key" : keyName(keys[binding])}</kbd>
          </button>
        ))}
      </div>
      <button type="button" onClick={() => prefer({ keys: {} })}>Reset the keys</button>
    </section>
  );
}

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
          <a class="button quiet" href="/licences.txt">Licences</a>
        </div>
        <Keys />
      </div>
    </Frame>
  );
}
