/** What the screens of a round in play share. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameMode } from "../../engine/modes.ts";
import type { LiveRound, RoomView } from "../../protocol/room.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";
import { modeOfRound, type OpenRoom } from "./room.ts";
import { titleOf } from "./words.ts";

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

/** One line on what to do in a mode. */
export function howToPlay({ game, mode }: GameMode): string {
  return mode === game.modes[0] ? game.blurb : mode.blurb;
}

/** Such as `Round 2 of 3: Snake`. The only round of a room needs no number. */
export function roundTitle(view: RoomView, index: number): string {
  const { length } = view.rounds;
  const title = titleOf(modeOfRound(view, index));
  return length > 1 ? `Round ${index + 1} of ${length}: ${title}` : title;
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
