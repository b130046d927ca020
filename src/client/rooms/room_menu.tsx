/** The room's menu, one tap from any of its screens: who is here, and a leader's controls. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import type { RoomMember } from "../../protocol/room.ts";
import { ShareButton } from "../share/share_button.tsx";
import { navigate } from "../ui/navigation.ts";
import { useRequest } from "../ui/use_request.tsx";
import { failureOf, isDuelRoom, isLeader, isMember, type OpenRoom } from "./room.ts";
import { Sheet } from "./sheet.tsx";
import { say } from "./words.ts";

export function InviteButton({ room: { view } }: { room: OpenRoom }): JSX.Element {
  const text = isDuelRoom(view) ? say.inviteToDuel() : say.inviteToRoom();
  return <ShareButton path={addresses.room(view.code)} title={say.roomNamed(view)} text={text} />;
}

function LeaderControls({ room, onSkip }: { room: OpenRoom; onSkip: () => void }): JSX.Element {
  const { session, view } = room;
  const { run, problem } = useRequest();
  const awaitsRival = view.phase === "lobby" && isDuelRoom(view);
  const toggle = (label: string, setting: "closed" | "nicknames"): JSX.Element => (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={view[setting]}
      onClick={() => run(() => failureOf(session.configure({ [setting]: !view[setting] })))}
    >
      {label}
    </button>
  );
  return (
    <div class="card stack">
      {view.phase !== "podium" && !awaitsRival && (
        <button
          type="button"
          onClick={() => run(() => failureOf(session.skip().then(onSkip)))}
        >
          {view.round ? say.skipRest() : say.skipRound({ number: view.results.length + 1 })}
        </button>
      )}
      <div>
        {toggle(say.closed(), "closed")}
        {toggle(say.nicknamesOnly(), "nicknames")}
      </div>
      {problem}
    </div>
  );
}

function ClearButton({ room: { session, view } }: { room: OpenRoom }): JSX.Element | null {
  const { run, problem } = useRequest();
  const count = view.away.filter((player) => player !== view.maker).length;
  if (count === 0) return null;
  return (
    <>
      <button type="button" onClick={() => run(() => failureOf(session.clear()))}>
        {say.clearAway({ count })}
      </button>
      {problem}
    </>
  );
}

function MemberRow({ room, member }: { room: OpenRoom; member: RoomMember }): JSX.Element {
  const { session, view, you } = room;
  const { player, name } = member;
  const { run, problem } = useRequest();
  return (
    <li data-member={player}>
      <bdi translate={false}>{name}</bdi>
      {player === you && <small>{say.you()}</small>}
      {view.away.includes(player) && <small>{say.away()}</small>}
      {isLeader(room) && player !== you && player !== view.maker && (
        <button
          type="button"
          onClick={() => run(() => failureOf(session.remove(player)))}
        >
          {say.remove({ name, unseen: (text) => <span class="unseen">{text}</span> })}
        </button>
      )}
      {problem}
    </li>
  );
}

function RoomMenu({ room, onClose }: { room: OpenRoom; onClose: () => void }): JSX.Element {
  const { session, view: { code, members }, big } = room;
  const { run, problem } = useRequest();
  const leave = (): Promise<void> =>
    // A leader stays to run the room.
    session.leave().then(() => isLeader(room) ? onClose() : navigate(addresses.home()));
  return (
    <Sheet title={say.roomNamed({ code })} onClose={onClose}>
      {isLeader(room) && <LeaderControls room={room} onSkip={onClose} />}
      <div class="actions wide">
        <InviteButton room={room} />
        <a class="button" href={addresses.room(code, { view: big ? undefined : "big" })}>
          {big ? say.phoneView() : say.bigScreen()}
        </a>
        {isMember(room) && !big && (
          <button
            type="button"
            onClick={() => run(() => failureOf(leave()))}
          >
            {say.stopPlaying()}
          </button>
        )}
      </div>
      {problem}
      <h3>{say.players({ count: members.length })}</h3>
      {isLeader(room) && <ClearButton room={room} />}
      {isLeader(room) && <p class="caption">{say.removalHolds()}</p>}
      <ul class="roster">
        {members.map((member) => <MemberRow key={member.player} room={room} member={member} />)}
      </ul>
    </Sheet>
  );
}

/** The button that opens the menu, and the menu while it is open. */
export function useRoomMenu(room: OpenRoom): { button: JSX.Element; sheet?: JSX.Element } {
  const [open, setOpen] = useState(false);
  return {
    button: (
      <button type="button" class="quiet room-menu" onClick={() => setOpen(true)}>
        <Icon name="settings" />
        <span>{say.room()}</span>
      </button>
    ),
    sheet: open ? <RoomMenu room={room} onClose={() => setOpen(false)} /> : undefined,
  };
}
