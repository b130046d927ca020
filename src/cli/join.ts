/** `swerve join`: simulated players who join a room over the network, and play to its podium. */

import { randomBytes, randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { SKILL_NAMES } from "../engine/human.ts";
import { games } from "../games/rules.ts";
import { openSession, RoomError, type RoomSession } from "../live/session.ts";
import { simulatePlayer } from "../live/simulated_player.ts";
import { awaitedIn, MAX_PLAYERS, readRoomCode, type RoomView } from "../protocol/room.ts";
import { HostError } from "../server/failures.ts";
import { type CliCommand, UsageError, wholeNumber } from "./command.ts";

const FRAME_MS = 8;
/** How long they try for a first connection, and then for one that was lost. */
const PATIENCE_MS = { first: 15_000, later: 120_000 };

function readRoomUrl(text: string): { origin: string; code: string } {
  const url = URL.parse(/^\s*\w+:\/\//.test(text) ? text : `http://${text.trim()}`);
  const [, root, typed] = url?.pathname.match(/^(.*)\/room\/([^/]+)/i) ?? [];
  const code = typed && readRoomCode(typed);
  if (url && code && /^https?:$/.test(url.protocol)) return { origin: url.origin + root, code };
  throw new UsageError("ROOM_URL must be a room's link, as http://localhost:8000/room/CODE.");
}

/** Calls `frame` until `done`. Throws if every session is refused, or none has a connection. */
async function until(
  sessions: readonly RoomSession[],
  patienceMs: number,
  done: () => boolean,
  frame?: () => void,
): Promise<void> {
  let openAt = performance.now();
  while (!done()) {
    const { error } = sessions[0].state;
    if (sessions.every(({ state }) => state.connection === "refused")) throw error;
    if (sessions.some(isOpen)) openAt = performance.now();
    if (performance.now() - openAt > patienceMs) {
      throw error ?? new HostError("The room's server cannot be reached.");
    }
    frame?.();
    await sleep(FRAME_MS);
  }
}

/** The podium, once no late inputs can change it. */
function finalView({ state: { view } }: RoomSession): RoomView | undefined {
  return view?.phase === "podium" && awaitedIn(view.results).length === 0 ? view : undefined;
}

function isOpen({ state }: RoomSession): boolean {
  return state.connection === "open";
}

/** Asks again if the connection is lost before the answer comes. */
async function join(session: RoomSession, invitation?: string): Promise<void> {
  await until([session], PATIENCE_MS.first, () => isOpen(session));
  await session.join(undefined, invitation).catch((error) =>
    isOpen(session) ? Promise.reject(error) : join(session, invitation)
  );
}

async function play(sessions: readonly RoomSession[], invitation?: string): Promise<RoomView> {
  await Promise.all(sessions.map((session) => join(session, invitation)));
  const players = sessions.map((session, at) => {
    const skill = SKILL_NAMES[(at + 1) % SKILL_NAMES.length];
    return simulatePlayer(session, { games, skill, seed: randomInt(2 ** 32) });
  });
  const podium = (): RoomView | undefined => sessions.filter(isOpen).map(finalView).find(Boolean);
  await until(sessions, PATIENCE_MS.later, () => podium() !== undefined, () => {
    for (const player of players) player.frame(FRAME_MS / 1000);
  });
  return podium()!;
}

export const joinCommand: CliCommand = {
  name: "join",
  operands: ["ROOM_URL"],
  options: { players: "N", invitation: "CODE" },
  summary: "Have simulated players join a room, play each round, and print its podium.",
  net: true,
  async run([link], { players = "1", invitation }) {
    const room = readRoomUrl(link);
    const sessions = Array.from(
      { length: wholeNumber("players", players, 1, MAX_PLAYERS) },
      () => openSession({ ...room, secret: randomBytes(16).toString("hex") }),
    );
    try {
      const { standings } = await play(sessions, invitation);
      return standings.map(({ place, name, points }) => `${place}\t${name}\t${points}`).join("\n");
    } catch (error) {
      // Those who got in must not keep their places, with nobody to play them.
      await Promise.allSettled(sessions.map((session) => session.leave()));
      throw error instanceof RoomError ? new HostError(error.message) : error;
    } finally {
      for (const session of sessions) session.close();
    }
  },
};
