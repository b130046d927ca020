/** The players on this device, and all that each can do with their own data. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { Hero } from "../../pages/boards/hero.tsx";
import { ReadFailure } from "../../pages/boards/read.ts";
import { Frame } from "../../pages/frame.tsx";
import type { Me } from "../../protocol/answers.ts";
import { currentPlayer, nameOf, type Player } from "../data/players.ts";
import { syncPlayer } from "../data/connection.ts";
import { LookPicker } from "../game/looks.tsx";
import { inChatApp } from "../ui/chat_app.tsx";
import { Freshness } from "../ui/freshness.tsx";
import { navigate, type ScreenProps, useTitle } from "../ui/navigation.ts";
import { PlayerChips } from "../ui/player_chips.tsx";
import { readOnline, useLive } from "../ui/use_live.ts";
import { DataCard } from "./data_card.tsx";
import { GroupsCard } from "./groups_card.tsx";
import { MedalsCard } from "./medals_card.tsx";
import { PlayerCard } from "./player_card.tsx";
import { RecoveryCard } from "./recovery_card.tsx";
import { RunsCard } from "./runs_card.tsx";
import { codeIn } from "./transfer.ts";
import { LeaveChatApp, ReceivePlayer, SendPlayer } from "./transfer_cards.tsx";
import { say } from "./words.ts";

const TITLE = say.playersAndGroups();

/** Only another of the player's own devices can change what this page shows. */
const POLL_MS = 30_000;

/** With these the server says that it does not have the player. */
const ABSENT = [404, 410];

async function loadProfile(player: Player): Promise<{ me?: Me }> {
  if (!player.id || player.deleted) return {};
  syncPlayer(player);
  try {
    return { me: await readOnline<Me>("/me", player.secret) };
  } catch (error) {
    if (error instanceof ReadFailure && ABSENT.includes(error.status)) return {};
    throw error;
  }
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
  useTitle(TITLE);
  const player = currentPlayer();
  const live = useLive({
    key: `/me ${player.key}`,
    load: () => loadProfile(player),
    everyMs: POLL_MS,
    watching: player.id,
  });
  const [news, setNews] = useState<ComponentChildren>();
  const code = codeIn(url.hash);
  useEffect(() => void document.getElementById(url.hash.slice(1))?.scrollIntoView(), [url.hash]);

  function announce(sentence: ComponentChildren): void {
    setNews(sentence);
    navigate(addresses.me(), { replace: true });
    scrollTo(0, 0);
  }
  const welcome = (arrived: Player): void =>
    announce(say.arrived({ name: <bdi>{nameOf(arrived)}</bdi> }));

  return (
    <Frame kind="me">
      <Hero title={TITLE} detail={say.noAccountIsNeeded()} />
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
      <div class="columns" key={player.key}>
        {!player.deleted && (
          <div class="stack">
            {inChatApp() && <LeaveChatApp player={player} />}
            <PlayerCard player={player} me={live.data?.me} onChange={live.refresh} />
            <GroupsCard player={player} me={live.data?.me} />
            <RecoveryCard player={player} />
          </div>
        )}
        <div class="stack">
          <MedalsCard player={player} />
          <section class="card stack">
            <h2>{say.hatsAndTrails()}</h2>
            <LookPicker />
          </section>
          <RunsCard player={player} />
        </div>
        <div class="stack">
          <section id="devices" class="card stack">
            <h2>{say.anotherDevice()}</h2>
            {!player.deleted && <SendPlayer player={player} />}
            {!code && <ReceivePlayer onArrival={welcome} />}
          </section>
          <DataCard player={player} onGone={announce} />
          {!isSecureContext && <PlainHttp />}
        </div>
      </div>
    </Frame>
  );
}
