/** The room's menu, one tap from any of its screens: who is here, and a leader's controls. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import type { RoomMember } from "../../protocol/room.ts";
import { ShareButton } from "../share/share_button.tsx";
import { navigate, useLayer } from "../ui/navigation.ts";
import { useRequest } from "../ui/use_request.tsx";
import { failureOf, isDuelRoom, isLeader, isMember, type OpenRoom, roomPath } from "./room.ts";
import { counted } from "./words.ts";

/** Lies over a room's screen until Close, Escape or the phone's Back. */
export function Sheet(
  { title, onClose, children }: {
    title: ComponentChildren;
    onClose: () => void;
    children: ComponentChildren;
  },
): JSX.Element {
  const close = useRef<HTMLButtonElement>(null);
  useLayer(true, onClose);
  useLayoutEffect(() => close.current?.focus(), []);
  function onKeyDown(event: KeyboardEvent): void {
    // A game behind the sheet listens for keys on the window.
    event.stopPropagation();
    if (event.key === "Escape") onClose();
  }
  return (
    <section class="room-sheet" role="dialog" aria-labelledby="sheet-title" onKeyDown={onKeyDown}>
      <div class="stack">
        <header>
          <h2 id="sheet-title">{title}</h2>
          <button ref={close} type="button" onClick={onClose}>Close</button>
        </header>
        {children}
      </div>
    </section>
  );
}

export function InviteButton({ room: { view } }: { room: OpenRoom }): JSX.Element {
  const text = isDuelRoom(view) ? "I challenge you to a duel." : "Come and play, live.";
  return <ShareButton path={roomPath(view.code)} title={`Room ${view.code}`} text={text} />;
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
          {view.round ? "Skip the rest of this round" : `Skip round ${view.results.length + 1}`}
        </button>
      )}
      <div>
        {toggle("Closed to newcomers", "closed")}
        {toggle("Nicknames only", "nicknames")}
      </div>
      {problem}
    </div>
  );
}

function MemberRow({ room, member }: { room: OpenRoom; member: RoomMember }): JSX.Element {
  const { session, view, you } = room;
  const { player, name } = member;
  const { run, problem } = useRequest();
  return (
    <li data-member={player}>
      <bdi translate={false}>{name}</bdi>
      {player === you && <small>you</small>}
      {view.away.includes(player) && <small>away</small>}
      {isLeader(room) && player !== you && player !== view.maker && (
        <button
          type="button"
          onClick={() => run(() => failureOf(session.remove(player)))}
        >
          Remove<span class="unseen">{` ${name}`}</span>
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
    <Sheet title={`Room ${code}`} onClose={onClose}>
      {isLeader(room) && <LeaderControls room={room} onSkip={onClose} />}
      <div class="actions wide">
        <InviteButton room={room} />
        <a class="button" href={roomPath(code) + (big ? "" : "?view=big")}>
          {big ? "Phone view" : "Big screen"}
        </a>
        {isMember(room) && !big && (
          <button
            type="button"
            onClick={() => run(() => failureOf(leave()))}
          >
            Stop playing
          </button>
        )}
      </div>
      {problem}
      <h3>{counted(members.length, "# player", "# players")}</h3>
      {isLeader(room) && <p class="caption">Someone who is removed cannot come back.</p>}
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
        <span>Room</span>
      </button>
    ),
    sheet: open ? <RoomMenu room={room} onClose={() => setOpen(false)} /> : undefined,
  };
}
