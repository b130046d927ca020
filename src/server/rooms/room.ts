/** A running room: its connections, its leaders and its rounds. It has no network, store or clock. */

import { findMode, newestRevision } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import type { LiveRound, RoomMember, RoomView } from "../../protocol/room.ts";
import type { RoomCommand } from "../../protocol/room_requests.ts";
import { Refusal } from "../failures.ts";
import type { StoredResult, StoredRoom } from "../store/rooms.ts";
import { startDuel } from "./duel.ts";
import {
  playersOf,
  removedRefusal,
  statusOf,
  withForgotten,
  withJoined,
  withLeft,
  withRemoved,
  withRenamed,
  withResultsCleared,
} from "./members.ts";
import { startRace } from "./race.ts";
import { type Peer, type Round, type RoundMessage, tell } from "./round.ts";
import { capacityOf, isDuel, membersOf, phaseOf, resultsOf, standingsOf } from "./views.ts";

/** Long enough for a phone to load the game, and its player to read how to play. */
export const COUNTDOWN_MS = 5000;
/** A room is deleted this long after it was made, or after its last round began. */
export const KEEP_MS = 24 * 60 * 60 * 1000;
/** A member leads too once the maker has been gone this long. A reload takes less. */
const MAKER_GONE_MS = 10_000;
/** Connections that are not a member's or the maker's phone. */
const MAX_WATCHERS = 100;
/** Changes that come faster than this, as when a class joins, are sent together. */
const VIEW_MS = 200;

/** A command that needs no new player. */
export type PlainCommand = Exclude<RoomCommand, { type: "join" }>;

/** What throws a `Refusal` has changed nothing. Times are milliseconds since 1970. */
export interface Room {
  readonly stored: StoredRoom;
  readonly peers: ReadonlySet<Peer>;
  connect(peer: Peer, now: number): void;
  disconnect(peer: Peer, now: number): void;
  join(peer: Peer, member: RoomMember, id: number, now: number): void;
  command(peer: Peer, command: PlainCommand, now: number): void;
  receive(peer: Peer, message: RoundMessage, now: number): void;
  /** Starts the next round, on behalf of a player who need not be connected. */
  start(player: string | null, now: number): void;
  /** Follows the store: a player has another name, or none if they are deleted or hidden. */
  updatePlayer(player: string, name: string | undefined, now: number): void;
  /** Lets time pass. Call it about once a step. */
  advance(now: number): void;
}

function outOfTurn(message: string): Refusal {
  return new Refusal(409, message, { code: "out-of-turn" });
}

/** A round that was cut off is not in `saved`, and so is played again. */
export function openRoom(saved: StoredRoom, openedAt: number, newSeed: () => number): Room {
  const peers = new Set<Peer>();
  /** Each player's newest connection that is not a big screen. */
  const phones = new Map<string, Peer>();
  /** Rounds that are over, and the results of each that the room has taken. */
  const lateRounds = new Map<Round, readonly StoredResult[]>();
  let stored = saved.playing ? { ...saved, playing: false } : saved;
  let round: Round | undefined;
  /** Unset while the maker is connected. */
  let makerLeftAt: number | undefined = openedAt;
  let makerGone = false;
  let view = makeView();
  let viewed = { stored, info: round?.info, at: -Infinity, stale: false };

  function leaders(): string[] {
    const deputy = makerGone ? playersOf(stored).find((player) => phones.has(player)) : undefined;
    return [stored.maker, deputy ?? ""].filter((player) => player !== "");
  }

  function makeView(): RoomView {
    const { code, maker, closed, nicknames, rounds } = stored;
    return {
      code,
      phase: phaseOf(stored),
      maker,
      leaders: leaders(),
      capacity: capacityOf(stored),
      closed,
      nicknames,
      members: membersOf(stored),
      away: playersOf(stored).filter((player) => !phones.has(player)),
      rounds,
      results: resultsOf(stored).map((rows) => rows.map(({ replay: _, name: __, ...row }) => row)),
      standings: standingsOf(stored),
      round: round?.info ?? null,
    };
  }

  /** Tells everyone which parts of the view have changed. */
  function publish(now: number): void {
    if (!viewed.stale && viewed.stored === stored && viewed.info === round?.info) return;
    viewed = { stored, info: round?.info, at: now, stale: false };
    const before = new Map(Object.entries(view));
    view = makeView();
    const changes = Object.entries(view)
      .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key)));
    if (changes.length > 0) tell(peers, { type: "room", changes: Object.fromEntries(changes) });
  }

  function seatOf(peer: Peer, { info }: Round): number | undefined {
    const { player } = peer;
    if (!player || phones.get(player) !== peer || statusOf(stored, player) !== "in") return;
    const seat = info.players.indexOf(player);
    return seat < 0 ? undefined : seat;
  }

  function notePresence(now: number): void {
    const present = [...peers].some(({ player }) => player === stored.maker);
    makerLeftAt = present ? undefined : makerLeftAt ?? now;
    if (present) makerGone = false;
    if (present && !stored.makerCame) stored = { ...stored, makerCame: true };
    viewed.stale = true;
  }

  function disconnect(peer: Peer, now: number): void {
    if (!peers.delete(peer)) return;
    round?.detach(peer, seatOf(peer, round), now);
    if (peer.player && phones.get(peer.player) === peer) phones.delete(peer.player);
    notePresence(now);
  }

  function expel(player: string, now: number): void {
    for (const peer of peers) {
      if (peer.player !== player) continue;
      disconnect(peer, now);
      peer.close(removedRefusal());
    }
  }

  /** The connection takes the place of the player's last one, which may be dead and look open. */
  function takePhone(peer: Peer, now: number): void {
    if (peer.big || !peer.player) return;
    const old = phones.get(peer.player);
    phones.set(peer.player, peer);
    if (!old || old === peer) return;
    disconnect(old, now);
    old.close(new Refusal(409, "This room is open in another window.", { code: "replaced" }));
  }

  function withdraw(player: string, now: number): void {
    const seat = round?.info.players.indexOf(player) ?? -1;
    if (seat >= 0) round?.withdraw(seat, now);
  }

  function refuseUnlessLeader(player: string | null): void {
    if (player && leaders().includes(player)) return;
    throw new Refusal(403, "Only the room's maker can do this.", { code: "not-leader" });
  }

  /** In a room of two, either player may start. */
  function refuseUnlessStarter(player: string | null): void {
    if (capacityOf(stored) !== 2 || statusOf(stored, player) !== "in") refuseUnlessLeader(player);
  }

  function bothAreHere(): boolean {
    return playersOf(stored).filter((player) => phones.has(player)).length === 2;
  }

  /** Begins the next round of the room as it is given. */
  function begin(room: StoredRoom, now: number): void {
    const index = room.results.length;
    const planned = room.rounds[index];
    const found = findMode(games, planned);
    if (!found) throw new Refusal(409, "This arcade no longer has that game. Skip the round.");
    const players = playersOf(room);
    const duel = isDuel(planned);
    if (duel ? !bothAreHere() : players.length === 0) {
      const message = duel ? "A duel needs both of its players here." : "Nobody has joined yet.";
      throw new Refusal(409, message, { code: "too-few-players" });
    }
    const { game, mode, seconds } = planned;
    const revision = newestRevision(found.mode);
    const startsAt = Math.round(now) + COUNTDOWN_MS;
    const info: LiveRound = {
      index,
      setup: { game, mode, revision, seed: newSeed(), origin: { kind: "race" } },
      players,
      startsAt,
      endsAt: duel ? null : startsAt + seconds * 1000,
    };
    round = duel ? startDuel(found.entry, info, now) : startRace(found.entry, info);
    stored = { ...room, playing: true, expires: Math.round(now) + KEEP_MS };
    publish(now);
    for (const peer of peers) round.attach(peer, seatOf(peer, round));
  }

  /** A second tap, or the other leader's, asks for what is happening already. */
  const isCountingDown = (now: number): boolean => round !== undefined && now < round.info.startsAt;

  function start(player: string | null, now: number): void {
    refuseUnlessStarter(player);
    if (isCountingDown(now)) return;
    if (round) throw outOfTurn("A round is being played.");
    if (phaseOf(stored) === "podium") throw outOfTurn("All the rounds have been played.");
    begin(stored, now);
  }

  function again(player: string | null, now: number): void {
    refuseUnlessStarter(player);
    if (isCountingDown(now) && stored.results.length === 0) return;
    if (phaseOf(stored) !== "podium") throw outOfTurn("There are rounds left to play.");
    begin(withResultsCleared(stored), now);
    lateRounds.clear();
  }

  function skip(index: number, now: number): void {
    if (index < stored.results.length) return;
    if (index > stored.results.length || index >= stored.rounds.length) {
      throw outOfTurn("That is not the next round.");
    }
    if (round) round.skip(now);
    else stored = { ...stored, results: [...stored.results, []] };
  }

  function obey({ player }: Peer, command: PlainCommand, now: number): void {
    if (command.type === "start") return start(player, now);
    if (command.type === "again") return again(player, now);
    if (command.type === "leave") {
      if (!player || statusOf(stored, player) !== "in") return;
      stored = withLeft(stored, player, round?.info.players.includes(player) ?? false);
      return withdraw(player, now);
    }
    refuseUnlessLeader(player);
    if (command.type === "skip") return skip(command.index, now);
    if (command.type === "configure") {
      const { closed = stored.closed, nicknames = stored.nicknames } = command;
      stored = { ...stored, closed, nicknames };
      return;
    }
    stored = withRemoved(stored, command.player);
    withdraw(command.player, now);
    expel(command.player, now);
  }

  /** Takes the results that are new, leaving out anyone whom the room has forgotten since. */
  function collect(from: Round): void {
    const results = from.results();
    if (!results || results === lateRounds.get(from)) return;
    const all = [...stored.results];
    all[from.info.index] = results.filter(({ player }) => statusOf(stored, player));
    if (from === round) round = undefined;
    stored = { ...stored, results: all, playing: round !== undefined };
    if (results.some(({ late }) => late)) lateRounds.set(from, results);
    else lateRounds.delete(from);
  }

  function answer(peer: Peer, id: number, now: number): void {
    if (round) collect(round);
    publish(now);
    tell([peer], { type: "done", id, you: peer.player });
  }

  return {
    get stored(): StoredRoom {
      return stored;
    },
    peers,
    connect(peer, now) {
      const { player } = peer;
      if (statusOf(stored, player) === "removed") throw removedRefusal();
      const known = !peer.big && (player === stored.maker || statusOf(stored, player) === "in");
      const watchers = peers.size - playersOf(stored).filter((one) => phones.has(one)).length;
      if (!known && watchers >= MAX_WATCHERS) {
        const message = "Too many people are watching this room.";
        throw new Refusal(429, message, { code: "too-many-connections" });
      }
      takePhone(peer, now);
      // The round's part of the view must be current. The rest may follow.
      if (viewed.info !== round?.info) publish(now);
      peers.add(peer);
      notePresence(now);
      tell([peer], { type: "welcome", you: player, view });
      round?.attach(peer, seatOf(peer, round));
    },
    disconnect,
    join(peer, member, id, now) {
      if (peer.big) throw outOfTurn("A big screen cannot play.");
      stored = withJoined(stored, member);
      peer.player = member.player;
      takePhone(peer, now);
      notePresence(now);
      answer(peer, id, now);
    },
    command(peer, command, now) {
      obey(peer, command, now);
      answer(peer, command.id, now);
    },
    receive(peer, message, now) {
      const isMeant = ({ info }: Round): boolean => info.setup.seed === message.seed;
      const meant = round && isMeant(round) ? round : lateRounds.keys().find(isMeant);
      if (!meant) throw outOfTurn("That round is not being played.");
      meant.receive(peer, seatOf(peer, meant), message, now);
    },
    start,
    updatePlayer(player, name, now) {
      if (name !== undefined) {
        stored = withRenamed(stored, player, name);
        return;
      }
      if (statusOf(stored, player)) stored = withForgotten(stored, player);
      if (stored.maker === player) stored = { ...stored, maker: "", makerCame: true };
      withdraw(player, now);
      expel(player, now);
    },
    advance(now) {
      for (const each of round ? [...lateRounds.keys(), round] : [...lateRounds.keys()]) {
        each.advance(now);
        collect(each);
      }
      if (!makerGone && stored.makerCame && now - (makerLeftAt ?? now) >= MAKER_GONE_MS) {
        makerGone = true;
        viewed.stale = true;
      }
      const isDuelLobby = phaseOf(stored) === "lobby" && stored.rounds.every(isDuel);
      if (isDuelLobby && bothAreHere()) begin(stored, now);
      if (viewed.info !== round?.info || now - viewed.at >= VIEW_MS) publish(now);
    },
  };
}
