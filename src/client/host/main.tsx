/** The host's page. It is bundled by itself, so that no player loads it or keeps it. */

import "../ui/mount.ts";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { Loading } from "../../pages/loading.tsx";
import type { Overview } from "../../protocol/host.ts";
import { addStyles } from "../ui/add_styles.ts";
import { watchNavigation } from "../ui/navigation.ts";
import { guardPresses } from "../ui/press_guard.ts";
import { ask, type HostAnswer, type HostFailure } from "./api.ts";
import { ArcadeTab, RoomsTab } from "./arcade_tabs.tsx";
import styles from "./host.css" with { type: "text" };
import { SearchTab } from "./search_tab.tsx";
import { SetUpWarning, useSetUp } from "./set_up.tsx";
import { say } from "./words.ts";

addStyles(styles);

const SIGN_IN_COMMAND = "deno task swerve host-link";

const TABS = {
  players: say.namesTab(),
  runs: say.runsTab(),
  groups: say.groupsTab(),
  courses: say.coursesTab(),
  rooms: say.roomsTab(),
  arcade: say.arcadeTab(),
};

type Tab = keyof typeof TABS;

/** Spends the key in the address, if there is one, and gives what the page shows. */
async function open(): Promise<HostAnswer<Overview>> {
  const key = /[a-z\d]+/.exec(location.hash.toLowerCase())?.[0];
  const known = await ask<Overview>("/overview");
  if (!key || (!known.ok && known.code !== "not-host")) return known;
  // A device that is in already leaves the link for another.
  const signedIn = known.ok ? known : await ask("/sign-in", { id: key });
  if (signedIn.ok || signedIn.code) history.replaceState(null, "", location.pathname);
  return signedIn.ok ? await ask("/overview") : signedIn;
}

function Closed({ code, detail }: HostFailure): JSX.Element {
  return (
    <Frame kind="notice">
      <h1>{say.pageName()}</h1>
      <p role="alert">{detail}</p>
      {code === "not-host" || code === "spent-link"
        ? (
          <p>
            {say.howToSignIn({ command: <kbd translate={false}>{SIGN_IN_COMMAND}</kbd> })}
          </p>
        )
        : <button type="button" onClick={() => location.reload()}>{say.tryAgain()}</button>}
      <a class="button primary" href={addresses.home()}>{say.chooseGame()}</a>
    </Frame>
  );
}

function HostPage({ tab }: { tab: Tab }): JSX.Element {
  const [answer, setAnswer] = useState<HostAnswer<Overview>>();
  useEffect(() => void open().then(setAnswer), []);
  const setUp = useSetUp(answer?.ok === true);
  if (!answer) return <Loading title={say.title()} />;
  if (!answer.ok) return <Closed {...answer} />;

  async function refresh(): Promise<void> {
    const next = await ask<Overview>("/overview");
    if (next.ok || next.code === "not-host") setAnswer(next);
  }
  const overview = answer.value;
  const { playersToday, runsToday } = overview;
  return (
    <Frame kind="host">
      <header>
        <h1>{say.title()}</h1>
        <p class="caption">
          {say.today({ runs: runsToday, players: playersToday })}
        </p>
      </header>
      <nav class="chips" aria-label={say.pageName()}>
        {Object.entries(TABS).map(([name, label]) => (
          <a
            key={name}
            href={addresses.host({ show: name })}
            aria-current={name === tab ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      {tab === "arcade"
        ? <ArcadeTab overview={overview} refresh={refresh} setUp={setUp} />
        : <SetUpWarning {...setUp} />}
      {tab === "rooms" && <RoomsTab overview={overview} refresh={refresh} />}
      {tab !== "arcade" && tab !== "rooms" && <SearchTab kind={tab} refresh={refresh} />}
    </Frame>
  );
}

guardPresses();
// Every other page, and a new link pasted over this one, needs a document of its own.
watchNavigation(() => location.reload());
const shown = new URLSearchParams(location.search).get("show") ?? "";
render(
  <div>
    <HostPage tab={Object.hasOwn(TABS, shown) ? shown as Tab : "players"} />
  </div>,
  document.getElementById("app")!,
);
