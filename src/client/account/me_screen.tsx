/** The place of one's own things: the name, and folded under it hats, medals, runs and data. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { Icon, type IconName } from "../../pages/icon.tsx";
import { say as places } from "../../pages/words.ts";
import { currentPlayer, nameOf, type Player } from "../data/players.ts";
import { LookPicker } from "../game/looks.tsx";
import { addStyles } from "../ui/add_styles.ts";
import { inChatApp } from "../ui/chat_app.tsx";
import { Freshness } from "../ui/freshness.tsx";
import { navigate, type ScreenProps, useTitle } from "../ui/navigation.ts";
import { PlayerChips } from "../ui/player_chips.tsx";
import { DataCard } from "./data_card.tsx";
import styles from "./folds.css" with { type: "text" };
import { MedalsCard } from "./medals_card.tsx";
import { PlayerCard, Unlisted } from "./player_card.tsx";
import { RecoveryCard } from "./recovery_card.tsx";
import { RunsCard } from "./runs_card.tsx";
import { codeIn } from "./transfer.ts";
import { LeaveChatApp, ReceivePlayer, SendPlayer } from "./transfer_cards.tsx";
import { useProfile } from "./use_profile.ts";
import { say } from "./words.ts";

addStyles(styles);

interface FoldProps {
  readonly id: string;
  readonly icon: IconName;
  readonly title: string;
  readonly children: ComponentChildren;
}

function Fold({ id, icon, title, children }: FoldProps): JSX.Element {
  return (
    <details id={id} class="fold">
      <summary class="card">
        <Icon name={icon} />
        {title}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Unfolds the part that an address names, and goes there. */
function reveal(id: string): void {
  const part = document.getElementById(id);
  part?.closest("details")?.toggleAttribute("open", true);
  part?.scrollIntoView();
}

function PlainHttp(): JSX.Element {
  return (
    <section class="card stack">
      <h2>{say.thisArcadeIsOnPlain()}</h2>
      <p class="caption">
        {say.gamesBoardsAndLinksAll()}
      </p>
    </section>
  );
}

export default function MeScreen({ url }: ScreenProps): JSX.Element {
  useTitle(places.me());
  const player = currentPlayer();
  const live = useProfile(player);
  const [news, setNews] = useState<ComponentChildren>();
  const code = codeIn(url.hash);
  useLayoutEffect(() => {
    if (url.hash === "#groups") navigate(addresses.friends(), { replace: true });
    else reveal(url.hash.slice(1));
  }, [url.hash]);

  function announce(sentence: ComponentChildren): void {
    setNews(sentence);
    navigate(addresses.me(), { replace: true });
    scrollTo(0, 0);
  }
  const welcome = (arrived: Player): void =>
    announce(say.arrived({ name: <bdi>{nameOf(arrived)}</bdi> }));

  return (
    <Frame kind="me">
      <h1 class="unseen">{places.me()}</h1>
      <PlayerChips />
      {news && <p class="card gap" role="status">{news}</p>}
      {live.failure && <Freshness live={live} />}
      {code && (
        <section class="card stack">
          <h2>{say.bringPlayerHere()}</h2>
          <p class="caption">{say.theyJoinWhoeverAlreadyPlays()}</p>
          <ReceivePlayer key={code} code={code} onArrival={welcome} />
        </section>
      )}
      <div class="columns">
        {!player.deleted && (
          <div class="stack" key={player.key}>
            {inChatApp() && addresses.hasServer() && <LeaveChatApp player={player} />}
            <PlayerCard player={player} />
          </div>
        )}
        <div class="folds">
          <Fold id="looks" icon="hat" title={say.hatsAndTrails()}>
            <div class="card">
              <LookPicker />
            </div>
          </Fold>
          <Fold id="medals" icon="trophy" title={say.medals()}>
            <MedalsCard player={player} />
          </Fold>
          <Fold id="runs" icon="play" title={say.runs()}>
            <RunsCard player={player} />
          </Fold>
          {addresses.hasServer() && (
            <Fold id="devices" icon="phone" title={say.anotherDevice()}>
              <div class="card stack" key={player.key}>
                {!player.deleted && <SendPlayer player={player} />}
                {!code && <ReceivePlayer onArrival={welcome} />}
              </div>
              {!player.deleted && <RecoveryCard key={`recovery ${player.key}`} player={player} />}
            </Fold>
          )}
          <Fold id="data" icon="lock" title={say.yourData()}>
            <DataCard key={player.key} player={player} onGone={announce}>
              {addresses.hasServer() && !player.deleted && (
                <Unlisted player={player} me={live.data?.me} onChange={live.refresh} />
              )}
            </DataCard>
            {!isSecureContext && addresses.hasServer() && <PlainHttp />}
          </Fold>
        </div>
      </div>
    </Frame>
  );
}
