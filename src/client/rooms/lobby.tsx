/** The waiting room: the ways in, who has come, and the round that is next. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { Poster } from "../../pages/poster.tsx";
import { LinkCode } from "../share/link_code.tsx";
import { AskName } from "../ui/ask_name.tsx";
import { useRequest } from "../ui/use_request.tsx";
import { JoinForm, joinRoom } from "./join_form.tsx";
import {
  canStart,
  failureOf,
  isDuelRoom,
  isMember,
  modeOfRound,
  type OpenRoom,
  roomPath,
} from "./room.ts";
import { RoomFrame } from "./room_frame.tsx";
import { InviteButton } from "./room_menu.tsx";
import { howToPlay } from "./round.tsx";
import { counted, titleOf } from "./words.ts";

/** With more than this many names, each is written smaller. */
const FEW_NAMES = 18;

/** Starts the next round, or from the podium the first; or says who will. */
export function StartButton({ room }: { room: OpenRoom }): JSX.Element | null {
  const { session, view } = room;
  const { run, problem } = useRequest();
  const again = view.phase === "podium";
  if (!canStart(room)) {
    const words = again
      ? "Stay here: whoever leads the room can start it again."
      : "Waiting for whoever leads the room to start.";
    return isMember(room) && !room.big ? <p class="caption room-note">{words}</p> : null;
  }
  const joined = isMember(room) || room.big || view.phase !== "lobby";
  const first = joined ? "Start" : "Start without me";
  const next = view.results.length === 0 ? first : `Start round ${view.results.length + 1}`;
  return (
    <div class="stack start">
      <button
        type="button"
        class={joined ? "primary large" : undefined}
        disabled={view.members.length === 0}
        onClick={() => run(() => failureOf(again ? session.again() : session.start()))}
      >
        {again ? "Again" : next}
      </button>
      {problem}
    </div>
  );
}

/** The round that is next, with a line on how to play it. */
export function NextRound({ room: { view } }: { room: OpenRoom }): JSX.Element | null {
  const index = view.results.length;
  const next = modeOfRound(view, index);
  if (!next) return null;
  return (
    <div class="next-round">
      <Poster game={next.game} />
      <div>
        {view.rounds.length > 1 && (
          <p class="caption">{`Next: round ${index + 1} of ${view.rounds.length}`}</p>
        )}
        <h2>{titleOf(next)}</h2>
        <p>{howToPlay(next)}</p>
      </div>
    </div>
  );
}

/** The rounds after the first. Until anyone else has come, the maker can start over with others. */
function LaterRounds({ room: { view, you } }: { room: OpenRoom }): JSX.Element | null {
  const later = view.rounds.map((_, index) => titleOf(modeOfRound(view, index))).slice(1);
  if (later.length === 0) return null;
  const canChange = you === view.maker && view.members.every(({ player }) => player === you);
  return (
    <p class="caption">
      {`Then ${new Intl.ListFormat("en").format(later)}. `}
      {canChange && <a href={addresses.room()}>Make a new room with other rounds</a>}
    </p>
  );
}

function Arrivals({ room: { view, you, big } }: { room: OpenRoom }): JSX.Element {
  const { away } = view;
  // A full class may not fit a big screen, and those who have just come look for their names.
  const members = big ? [...view.members].reverse() : view.members;
  return (
    <section class="stack arrivals">
      <h2 aria-live="polite">
        {members.length === 0
          ? "Nobody is here yet"
          : counted(members.length, "# player is here", "# players are here")}
      </h2>
      <ul data-many={members.length > FEW_NAMES ? "" : undefined}>
        {members.map(({ player, name }) => (
          <li key={player} class={player === you ? "own" : undefined}>
            <bdi translate={false}>{name}</bdi>
            {away.includes(player) && <small>away</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Invitation({ room }: { room: OpenRoom }): JSX.Element {
  const { code, closed } = room.view;
  return (
    <section class="card invitation">
      <p class="caption">{closed ? "Closed to newcomers" : "To join, scan or enter this code"}</p>
      <p class="code" translate={false}>{code}</p>
      {!room.big && <InviteButton room={room} />}
      <LinkCode path={roomPath(code)} />
    </section>
  );
}

export function Lobby({ room }: { room: OpenRoom }): JSX.Element {
  const { view, you, big } = room;
  const startsByItself = isDuelRoom(view) &&
    view.rounds.every((_, index) => modeOfRound(view, index)?.mode.players === 2);
  // Whoever makes a duel means to play it. If this fails, Join is there to try again.
  useEffect(() => {
    if (startsByItself && !big && you === view.maker && !isMember(room)) joinRoom(room);
  }, []);
  const heading = startsByItself ? "A duel" : "Play with friends";
  return (
    <RoomFrame room={room} phase="lobby" kind="lobby" heading={heading}>
      <div class="stack lobby-top">
        <JoinForm room={room} />
        {startsByItself && isMember(room) && !big && !view.nicknames && (
          <AskName player={room.player} label="Your name, if you like" insist />
        )}
        <NextRound room={room} />
        <LaterRounds room={room} />
        {startsByItself
          ? <p class="room-note">The duel begins as soon as two players are here.</p>
          : <StartButton room={room} />}
      </div>
      <Invitation room={room} />
      <Arrivals room={room} />
    </RoomFrame>
  );
}
