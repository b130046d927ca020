/** What the screens of a round in play share. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { LiveRound } from "../../protocol/room.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";
import type { OpenRoom } from "./room.ts";
import { howToPlay, roundTitle } from "./wording.ts";

/** The round's clock turns red for this long. */
export const LAST_SECONDS = 10;

export interface RoundProps {
  readonly room: OpenRoom;
  readonly round: LiveRound;
  readonly loaded: LoadedMode;
  /** The game cannot be drawn. */
  readonly onError: (error: unknown) => void;
}

/** Plain data that is read after each frame, by the function given, and renders when it changes. */
export function usePolled<Value>(read: () => Value): [Value, () => void] {
  const [value, setValue] = useState(read);
  const shown = useRef("");
  function poll(): void {
    const next = read();
    const text = JSON.stringify(next);
    if (text !== shown.current) setValue(next);
    shown.current = text;
  }
  return [value, poll];
}

export function secondsLeft({ session }: OpenRoom, { startsAt, endsAt }: LiveRound): number {
  const now = Math.max(session.now(), startsAt);
  return Math.max(0, Math.ceil(((endsAt ?? now) - now) / 1000));
}

/** Lies beside the field during the countdown. */
export function RoundIntro({ room, round, loaded }: Omit<RoundProps, "onError">): JSX.Element {
  return (
    <div class="round-intro" role="status">
      <h2>{roundTitle(room.view, round.index)}</h2>
      <p>{howToPlay(loaded)}</p>
    </div>
  );
}
