/** What surrounds a room's screens between rounds, and its notices. */

import type { ComponentChildren, JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import { awaitedIn } from "../../protocol/room.ts";
import { formatList } from "../../words/intl.ts";
import { TypedLink } from "../share/link_code.tsx";
import { nameIn, type OpenRoom } from "./room.ts";
import { useRoomMenu } from "./room_menu.tsx";
import { SETTLE_MS, useLasting } from "./use_lasting.ts";
import { isolated } from "./wording.ts";
import { say } from "./words.ts";

/** A connection that is back within this time is not worth a notice. */
const BLIP_MS = 700;

export function ConnectionNotice(
  { room, text = say.noConnection() }: { room: OpenRoom; text?: string },
): JSX.Element {
  const lost = useLasting(room.connection !== "open", BLIP_MS);
  return <p class="connection" role="status">{lost && text}</p>;
}

/** That a round was cut off, or that the results on show are not final. */
function noticeOf({ view }: OpenRoom): string | undefined {
  if (view.interrupted) return say.interrupted();
  const awaited = view.round ? [] : awaitedIn(view.results);
  if (awaited.length === 0) return undefined;
  const names = formatList(awaited.map((player) => isolated(nameIn(view, player))));
  return say.awaited({ count: awaited.length, names });
}

/** After the lobby, a big screen still shows the way in. */
function WayIn({ room: { view, big } }: { room: OpenRoom }): JSX.Element | null {
  const hasPlace = !view.closed && view.members.length < view.capacity;
  if (!big || !hasPlace || view.phase === "lobby") return null;
  return (
    <p class="way-in">
      <TypedLink path={addresses.room()} />
      <b translate={false}>{view.code}</b>
    </p>
  );
}

interface Props {
  readonly room: OpenRoom;
  readonly phase: string;
  /** The class of the screen. */
  readonly kind: string;
  readonly heading: ComponentChildren;
  readonly children: ComponentChildren;
  /** Lies over the screen. */
  readonly sheet?: ComponentChildren;
}

export function RoomFrame({ room, phase, kind, heading, children, sheet }: Props): JSX.Element {
  const settled = useLasting(true, SETTLE_MS) || kind === "lobby" || kind === "watching";
  const menu = useRoomMenu(room);
  return (
    <main class={`room ${kind}`} data-phase={phase} data-big={room.big ? "" : undefined}>
      <div inert={Boolean(menu.sheet || sheet)} data-settling={settled ? undefined : ""}>
        <header>
          <a class="button round quiet" href={addresses.home()} aria-label={say.home()}>
            <Icon name="back" />
          </a>
          <h1>{heading}</h1>
          <WayIn room={room} />
          {menu.button}
          <p class="room-notice" role="status">{noticeOf(room)}</p>
        </header>
        {children}
      </div>
      {menu.sheet}
      {sheet}
      <ConnectionNotice room={room} />
    </main>
  );
}
