/** A room as its screens see it, and the questions that they ask of it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { findMode, type GameMode } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import { openSession, RoomError, type RoomSession, type SessionState } from "../../live/session.ts";
import * as addresses from "../../pages/addresses.ts";
import type { RoomView } from "../../protocol/room.ts";
import { say as roomReasons } from "../../protocol/room_reasons.ts";
import { sentenceFor, type Why } from "../../words/why.ts";
import type { Failure } from "../data/api.ts";
import { deviceKey } from "../data/device.ts";
import type { Player } from "../data/players.ts";
import { read, remove, write } from "../data/storage.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";
import { explain } from "../ui/explain.ts";
import { useRenderAgain } from "../ui/use_render_again.ts";
import { say } from "./words.ts";

/** A room that was last seen longer ago than this is not offered again. */
const RECENT_MS = 6 * 60 * 60 * 1000;

/** What every screen in a room is given. */
export interface OpenRoom extends SessionState {
  readonly session: RoomSession;
  readonly view: RoomView;
  readonly player: Player;
  /** This device is the big screen. */
  readonly big: boolean;
  /** Each round's game, once it has loaded. */
  readonly modes: readonly (LoadedMode | "failed" | undefined)[];
}

/** Why a button did nothing, in words for the player. */
export interface RoomFailure {
  readonly detail: string;
}

export function isMember({ view, you }: OpenRoom): boolean {
  return view.members.some(({ player }) => player === you);
}

export function isLeader({ view, you }: OpenRoom): boolean {
  return you !== null && view.leaders.includes(you);
}

/** Whether the room is for two players, with everyone else watching. */
export function isDuelRoom({ capacity }: RoomView): boolean {
  return capacity === 2;
}

export function canStart(room: OpenRoom): boolean {
  return isLeader(room) || (isDuelRoom(room.view) && isMember(room));
}

/** Nothing for a mode that came with a newer version of the arcade. */
export function modeOfRound({ rounds }: RoomView, index: number): GameMode | undefined {
  return rounds[index] && findMode(catalog, rounds[index]);
}

/** The name of a member, or of someone who has played and left. */
export function nameIn({ members, standings }: RoomView, id: string): string {
  return [...members, ...standings].find(({ player }) => player === id)?.name ??
    say.someoneWhoLeft();
}

/** Words a room's refusal, or any other. */
export function explainRoom(why: Partial<Why>): string {
  return sentenceFor(roomReasons, why) ?? explain(why);
}

/** A request about a room that failed, as `useRequest` takes it. */
export function apiFailure(failure: Failure): RoomFailure {
  return { detail: failure.status === 0 ? say.needsNetwork() : explainRoom(failure) };
}

/** A room's command as `useRequest` takes it. */
export async function failureOf(command: Promise<void>): Promise<RoomFailure | void> {
  try {
    await command;
  } catch (error) {
    if (!(error instanceof RoomError)) throw error;
    return { detail: explainRoom(error.why) };
  }
}

/** The code of the room that the player was last in, if that was today. */
export function recentRoom({ key }: Player): string | undefined {
  const last = read<{ code: string; at: number }>(`of.${key}.room`, {
    code: "string",
    at: "number",
  });
  return last && Date.now() - last.at < RECENT_MS ? last.code : undefined;
}

export function rememberRoom({ key }: Player, code: string): void {
  write(`of.${key}.room`, { code, at: Date.now() });
}

export function forgetRoom(player: Player, code: string): void {
  if (recentRoom(player) === code) remove(`of.${player.key}.room`);
}

/** Stays in the room for as long as the component does, which renders again at each change. */
export function useSession(code: string, { secret }: Player, big: boolean): RoomSession {
  const [session] = useState(() =>
    openSession({
      origin: location.origin + addresses.file("").slice(0, -1),
      code,
      secret,
      device: deviceKey(),
      big,
    })
  );
  const renderAgain = useRenderAgain();
  useLayoutEffect(() => {
    const staying = new AbortController();
    const { signal } = staying;
    session.subscribe(renderAgain);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) session.suspend();
      else session.wake();
    }, { signal });
    addEventListener("online", () => {
      if (!document.hidden && session.state.connection === "lost") session.wake();
    }, { signal });
    // A socket is slow to notice that its network has gone. A new one fails at once.
    addEventListener("offline", () => {
      if (session.state.connection === "open") session.wake();
    }, { signal });
    return () => {
      staying.abort();
      session.close();
    };
  }, []);
  return session;
}
