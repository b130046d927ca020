/** The rooms that this server runs: loads them, keeps their time, saves them and lets them go. */

import { randomInt } from "node:crypto";
import { because } from "../../protocol/room_reasons.ts";
import { randomCode } from "../codes.ts";
import { reasonOf, Refusal } from "../failures.ts";
import { log } from "../process/log.ts";
import { NO_CHANGES, topics } from "../store/changes.ts";
import type { Work } from "../store/database.ts";
import { keepPodium } from "../store/group_podiums.ts";
import {
  claimRoom,
  deleteRoom,
  expiredRooms,
  namesOf,
  readRoom,
  releaseRoom,
  renewLease,
  saveRoom,
  serverOfRoom,
  type StoredRoom,
} from "../store/rooms.ts";
import type { Store } from "../store/store.ts";
import { createEntrance, type Entrance, noRoom } from "./entrance.ts";
import { openRoom, type Room } from "./room.ts";
import { podiumOf } from "./views.ts";

const STEP_MS = 16;
/** How often the store is asked about ended rooms, and renamed, hidden or deleted players. */
const CHECK_MS = 2000;
/** A server that dies keeps its rooms from the others for this long. */
export const LEASE_MS = 12_000;
/** A server that cannot renew its leases stops its rooms this long before another may take them. */
const LEASE_MARGIN_MS = 2000;
/** A room with nobody in it, and no round, is let go after this long. Late inputs take less. */
const IDLE_MS = 60_000;
const MAX_RUNNING_ROOMS = 1000;

/** Codes given here are as `readRoomCode` gives them. */
export interface Rooms {
  /** The rooms' time, in milliseconds since 1970. */
  now(): number;
  readonly entrance: Entrance;
  /** The running room. Throws a `Refusal` if there is no such room, or another server runs it. */
  open(code: string): Promise<Room>;
  /** The room as it is now, wherever it runs. Throws a 404. */
  read(code: string): Promise<StoredRoom>;
  /** Deletes the room, and closes its connections on whichever server has them. Throws a 404. */
  end(code: string): Promise<void>;
  /** Saves every room, and leaves it for the next server. */
  close(): Promise<void>;
}

/** How the rooms are run. A test gives a clock of its own. */
export interface RoomsOptions {
  /** Whether other servers may be using the store. */
  readonly shared: boolean;
  readonly now?: () => number;
}

interface Running {
  readonly room: Room;
  saved: StoredRoom;
  /** The save that is under way. */
  saving?: Promise<void>;
  /** After a failure, nothing is saved until this time. */
  retryAt: number;
  usedAt: number;
  lease: number;
}

function ended(): Refusal {
  return new Refusal(404, because.roomEnded(), { code: "room-ended" });
}

/** The detail is for programs. To a player they all mean the same. */
function unavailable(detail: string, code = "unavailable"): Refusal {
  return new Refusal(503, { ...because.roomUnavailable(), detail }, { code, retrySeconds: 2 });
}

function logFailure(error: unknown): void {
  log(`error: The rooms could not use the store. ${reasonOf(error)}`);
}

/** A room is loaded when it is first opened, so a start costs nothing. */
export function openRooms(store: Store, options: RoomsOptions): Rooms {
  const { shared, now = steadyTime } = options;
  const server = randomCode(12);
  const running = new Map<string, Running>();
  const loading = new Map<string, Promise<Room>>();
  const write = <Result>(work: Work<Result>): Promise<Result> => store.write(work, NO_CHANGES);
  const nextLease = (): number => now() + LEASE_MS;
  const checkTimer = setInterval(() => checking ??= check().finally(checked), CHECK_MS);
  let stepTimer: ReturnType<typeof setInterval> | undefined;
  let checking: Promise<void> | undefined;
  let closed = false;
  let timeOrigin = 0;

  /** It is set by the system's clock only while no room runs, since that clock may jump. */
  function steadyTime(): number {
    if (running.size === 0) timeOrigin = Date.now() - performance.now();
    return Math.round(timeOrigin + performance.now());
  }

  function checked(): void {
    checking = undefined;
  }

  function save(entry: Running): Promise<void> {
    const { stored } = entry.room;
    return entry.saving ??= store.write(async (sql) => {
      const held = await saveRoom(sql, server, stored, entry.saved);
      const podium = held && stored.group && podiumOf(stored);
      if (!podium) return [];
      await keepPodium(sql, stored.group, podium);
      return [topics.group(stored.group)];
    }, (changed) => changed).then(
      () => void (entry.saved = stored),
      (error) => {
        entry.retryAt = now() + CHECK_MS;
        logFailure(error);
      },
    ).finally(() => entry.saving = undefined);
  }

  function stop({ room }: Running, reason: Refusal): Promise<void> {
    const { code } = room.stored;
    running.delete(code);
    for (const peer of room.peers) peer.close(reason);
    return write((sql) => releaseRoom(sql, code, server)).catch(logFailure);
  }

  function advance(entry: Running, time: number): void {
    const { room } = entry;
    if (shared && time > entry.lease - LEASE_MARGIN_MS) {
      stop(entry, unavailable("The server has lost its storage for a moment."));
      return;
    }
    room.advance(time);
    if (room.peers.length > 0 || room.stored.playing) entry.usedAt = time;
    if (room.stored !== entry.saved) {
      if (time >= entry.retryAt) save(entry);
    } else if (time - entry.usedAt > IDLE_MS) {
      stop(entry, unavailable("The room was let go."));
    }
  }

  function step(): void {
    for (const entry of running.values()) {
      try {
        advance(entry, now());
      } catch (error) {
        // A fault in one game's rules must not take the other rooms, or the server, with it.
        log(`error: ${error instanceof Error ? error.stack : error}`);
        stop(entry, unavailable("The server has a fault. Its log says more."));
      }
    }
    if (running.size > 0) return;
    clearInterval(stepTimer);
    stepTimer = undefined;
  }

  async function checkRoom(entry: Running): Promise<void> {
    const { room } = entry;
    const { code, maker, members } = room.stored;
    const players = [maker, ...members.map(({ player }) => player)].filter((id) => id !== "");
    const { holder, names } = await store.read(async (sql) => ({
      holder: await serverOfRoom(sql, code, now()),
      names: await namesOf(sql, players),
    }));
    if (running.get(code) !== entry) return;
    if (holder === undefined) return await stop(entry, ended());
    if (holder !== server) return await stop(entry, unavailable("The room has moved."));
    for (const player of players) room.updatePlayer(player, names.get(player), now());
  }

  async function check(): Promise<void> {
    try {
      const entries = [...running.values()];
      if (entries.length > 0) {
        const lease = nextLease();
        await write(async (sql) => {
          for (const { room } of entries) await renewLease(sql, room.stored.code, server, lease);
        });
        for (const entry of entries) entry.lease = lease;
      }
      for (const entry of entries) await checkRoom(entry);
      for (const code of await store.read((sql) => expiredRooms(sql, now()))) {
        await write((sql) => deleteRoom(sql, code));
      }
    } catch (error) {
      if (running.size > 0) logFailure(error);
    }
  }

  async function load(code: string): Promise<Room> {
    const elsewhere = unavailable("Another server is running this room.", "room-elsewhere");
    const holder = await store.read((sql) => serverOfRoom(sql, code, now()));
    if (holder === undefined) throw noRoom();
    if (shared && holder !== null && holder !== server) throw elsewhere;
    if (running.size >= MAX_RUNNING_ROOMS) throw unavailable("The server has too many rooms.");
    const lease = nextLease();
    const saved = await write(async (sql) => {
      // A lone server need not wait out the lease of the process that it replaces.
      const claim = { server, lease, lapsed: shared ? now() : Number.MAX_SAFE_INTEGER };
      if (!await claimRoom(sql, code, claim)) throw elsewhere;
      return await readRoom(sql, code, now());
    });
    if (!saved) throw noRoom();
    if (closed) throw unavailable("The server is stopping.");
    const room = openRoom(saved, now(), () => randomInt(2 ** 32));
    running.set(code, { room, saved, retryAt: 0, usedAt: now(), lease });
    stepTimer ??= setInterval(step, STEP_MS);
    return room;
  }

  return {
    now,
    entrance: createEntrance(now),
    async open(code) {
      if (closed) throw unavailable("The server is stopping.");
      const entry = running.get(code);
      if (entry) return entry.room;
      const room = loading.get(code) ?? load(code).finally(() => loading.delete(code));
      loading.set(code, room);
      return await room;
    },
    async read(code) {
      const room = running.get(code)?.room.stored ??
        await store.read((sql) => readRoom(sql, code, now()));
      if (!room) throw noRoom();
      return room;
    },
    async end(code) {
      if (!await write((sql) => deleteRoom(sql, code))) throw noRoom();
      const entry = running.get(code);
      if (entry) await stop(entry, ended());
    },
    async close() {
      closed = true;
      clearInterval(checkTimer);
      clearInterval(stepTimer);
      await Promise.allSettled([checking, ...loading.values()]);
      await Promise.all([...running.values()].map(async (entry) => {
        await entry.saving;
        if (entry.room.stored !== entry.saved) await save(entry);
        await stop(entry, unavailable("The server is restarting."));
      }));
    },
  };
}
