/** The place to be with friends: a room, a game for two on this device, and groups. */

import type { JSX } from "preact";
import { fullTitle } from "../../engine/about.ts";
import { allModes, slug } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { Tile } from "../../pages/tile.tsx";
import { say as places } from "../../pages/words.ts";
import { currentPlayer } from "../data/players.ts";
import { Freshness } from "../ui/freshness.tsx";
import { useTitle } from "../ui/navigation.ts";
import { GroupsCard } from "./groups_card.tsx";
import { useProfile } from "./use_profile.ts";
import { say } from "./words.ts";

const FOR_TWO = allModes(catalog).filter(({ mode }) => mode.players === 2);

function Groups(): JSX.Element {
  const player = currentPlayer();
  const live = useProfile(player);
  return (
    <div class="stack">
      {!player.deleted && <GroupsCard player={player} me={live.data?.me} />}
      {live.failure && <Freshness live={live} />}
    </div>
  );
}

export default function FriendsScreen(): JSX.Element {
  useTitle(places.friends());
  return (
    <Frame kind="friends">
      <h1 class="unseen">{places.friends()}</h1>
      {addresses.hasServer() && (
        <Tile
          href={addresses.room()}
          icon="people"
          title={say.inviteFriends()}
          detail={say.makeRoomOrJoinOne()}
        />
      )}
      <div class="columns">
        {addresses.hasServer() && <Groups />}
        <section class="card stack">
          <h2>{say.twoOnThisDevice()}</h2>
          <div class="actions wide">
            {FOR_TWO.map((duel) => (
              <a key={slug(duel)} class="button" href={addresses.play(slug(duel))}>
                {fullTitle(duel.game, duel.mode)}
              </a>
            ))}
          </div>
        </section>
      </div>
    </Frame>
  );
}
