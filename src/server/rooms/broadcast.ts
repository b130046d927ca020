/** Keeps a room's connections told of its view, at a pace that nobody in the room can force. */

import type { RoomView } from "../../protocol/room.ts";
import { type Peer, tell } from "./round.ts";

/** Changes that come faster, as when a class joins, are sent together. A larger one waits longer. */
const PAUSE_MS = { least: 200, most: 1000 };
const CHARACTERS_PER_MS = 5;

export interface Broadcast {
  /** As it was last told. */
  readonly view: RoomView;
  /** Whether the pause after the last change is over. */
  isDue(now: number): boolean;
  /** Tells everyone which parts of the view have changed. */
  publish(view: RoomView, now: number): void;
}

/** The set of peers may change at any time. */
export function createBroadcast(peers: ReadonlySet<Peer>, first: RoomView): Broadcast {
  let view = first;
  let dueAt = -Infinity;
  return {
    get view(): RoomView {
      return view;
    },
    isDue: (now) => now >= dueAt,
    publish(next, now) {
      const before = new Map(Object.entries(view));
      const changed = Object.entries(next)
        .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key)));
      const changes = Object.fromEntries(changed);
      const pause = JSON.stringify(changes).length / CHARACTERS_PER_MS;
      view = next;
      dueAt = now + Math.min(PAUSE_MS.most, Math.max(PAUSE_MS.least, pause));
      if (changed.length > 0) tell(peers, { type: "room", changes });
    },
  };
}
