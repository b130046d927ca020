/** What surrounds a room's screens between rounds, and the notice of a lost connection. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import type { OpenRoom } from "./room.ts";
import { useRoomMenu } from "./room_menu.tsx";

/** A screen that appears by itself takes no press for this long: a thumb may still be steering. */
const SETTLE_MS = 400;

/** A connection that is back within this time is not worth a notice. */
const BLIP_MS = 700;

/** Whether something has held for this long. */
export function useLasting(holds: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!holds) return;
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}

export function ConnectionNotice(
  { room, text = "No connection. Trying again…" }: { room: OpenRoom; text?: string },
): JSX.Element {
  const lost = useLasting(room.connection !== "open", BLIP_MS);
  return <p class="connection" role="status">{lost && text}</p>;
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
          <a class="button round quiet" href={addresses.home()} aria-label="Home">
            <Icon name="back" />
          </a>
          <h1>{heading}</h1>
          {menu.button}
        </header>
        {children}
      </div>
      {menu.sheet}
      {sheet}
      <ConnectionNotice room={room} />
    </main>
  );
}
