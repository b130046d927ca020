/** A running room: its connections, its leaders and its rounds. It has no network, store or clock. */

import { findMode, newestRevision } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import {
  awaitedIn,
  KEEP_MS,
  type LiveRound,
  type RoomView,
  type ServerMessage,
} from "../../protocol/room.ts";
import { because } from "../../protocol/room_reasons.ts";
import type { RoomCommand } from "../../protocol/room_requests.ts";
import type { Why } from "../../words/why.ts";
import { Refusal } from "../failures.ts";
import type { StoredResult, StoredRoom } from "../store/rooms.ts";
import {
  awayPlayers,
  clearDoorway,
  emptyAttendance,
  hasRoomFor,
  isMakerGone,
  noteMaker,
  presentPlayers,
  tooManyWatchers,
  waitAtDoor,
} from "./attendance.ts";
import { createBroadcast } from "./broadcast.ts";
import { startDuel } from "./duel.ts";
import {
  type Arrival,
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
import { errorMessage, type Peer, type Round, type RoundMessage, tell } from "./round.ts";
import { capacityOf, isDuel, membersOf, phaseOf, resultsOf, standingsOf } from "./views.ts";

/** Long enough for a phone to load the game, and its player to read how to play. */
export const COUNTDOWN_MS = 5000;

/** A command that needs no new player. */
export type PlainCommand = Exclude<RoomCommand, { type: "join" }>;

/** What throws a `Refusal` has changed nothing. Times are milliseconds since 1970. */
export interface Room {
  readonly stored: StoredRoom;
  readonly peers: readonly Peer[];
  connect(peer: Peer, now: number): void;
  disconnect(peer: Peer, now: number): void;
  join(peer: Peer, member: Arrival, id: number, now: number): void;
  command(peer: Peer, command: PlainCommand, now: number): void;
  receive(peer: Peer, message: RoundMessage, now: number): void;
  /** Starts the next round, on behalf of a player who need not be connected. */
  start(player: string | null, now: number): void;
  /** Follows the store: a player has another name, or none if they are deleted or hidden. */
  updatePlayer(player: string, name: string | undefined, now: number): void;
  /** Lets time pass. Call it about once a step. */
  advance(now: number): void;
}

function outOfTurn(why: Why | string): Refusal {
  return new Refusal(409, why, { code: "out-of-turn" });
}

/** A round that was cut off is not in `saved`, and so is played again. */
export function openRoom(saved: StoredRoom, openedAt: number, newSeed: () => number): Room {
  const attendance = emptyAttendance(openedAt);
  const { peers, phones, doorway } = attendance;
  /** Commands that are done, and are answered once the view shows it. */
  const answers: { peer: Peer; id: number }[] = [];
  /** Each `again` that waits for a late result. */
  const rematches = new Map<Peer, number[]>();
  /** Rounds that are over, and the results of each that the room has taken. */
  const lateRounds = new Map<Round, readonly StoredResult[]>();
  let stored = saved.playing ? { ...saved, playing: false } : saved;
  let round: Round | undefined;
  let makerGone = false;
  let interrupted = saved.playing;
  let viewed = { stored, info: round?.info, stale: false };
  const broadcast = createBroadcast(peers, makeView());

  function leaders(): string[] {
    const deputy = makerGone ? presentPlayers(attendance, stored)[0] : undefined;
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
      away: awayPlayers(attendance, stored),
      rounds,
      results: resultsOf(stored).map((rows) => rows.map(({ replay: _, name: __, ...row }) => row)),
      standings: standingsOf(stored),
      round: round?.info ?? null,
      interrupted,
    };
  }

  /** A change in the round is told at once, and any other when the broadcast is due. */
  function publish(now: number): void {
    if (viewed.stale || viewed.stored !== stored || viewed.info !== round?.info) {
      if (viewed.info === round?.info && !broadcast.isDue(now)) return;
      viewed = { stored, info: round?.info, stale: false };
      broadcast.publish(makeView(), now);
    }
    for (const { peer, id } of answers.splice(0)) {
      if (peers.has(peer)) tell([peer], { type: "done", id, you: peer.player });
    }
  }

  function seatOf(peer: Peer, { info }: Round): number | undefined {
    const { player } = peer;
    if (!player || phones.get(player) !== peer || statusOf(stored, player) !== "in") return;
    const seat = info.players.indexOf(player);
    return seat < 0 ? undefined : seat;
  }

  function notePresence(now: number): void {
    stored = noteMaker(attendance, stored, now);
    makerGone = isMakerGone(attendance, stored, now);
    viewed.stale = true;
  }

  function disconnect(peer: Peer, now: number): void {
    doorway.delete(peer);
    rematches.delete(peer);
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
    old.close(new Refusal(409, because.roomReplaced(), { code: "replaced" }));
  }

  function enter(peer: Peer, greeting: ServerMessage, now: number): void {
    peers.add(peer);
    notePresence(now);
    tell([peer], greeting);
    round?.attach(peer, seatOf(peer, round));
  }

  function leave(player: string, now: number): void {
    stored = withLeft(stored, player, round?.info.players.includes(player) ?? false);
    withdraw(player, now);
  }

  function withdraw(player: string, now: number): void {
    const seat = round?.info.players.indexOf(player) ?? -1;
    if (seat >= 0) round?.withdraw(seat, now);
  }

  function refuseUnlessLeader(player: string | null): void {
    if (player && leaders().includes(player)) return;
    throw new Refusal(403, because.notLeader(), { code: "not-leader" });
  }

  /** In a room of two, either player may start. */
  function refuseUnlessStarter(player: string | null): void {
    if (capacityOf(stored) !== 2 || statusOf(stored, player) !== "in") refuseUnlessLeader(player);
  }

  function bothAreHere(): boolean {
    return presentPlayers(attendance, stored).length === 2;
  }

  /** Begins the next round of the room as it is given. */
  function begin(room: StoredRoom, now: number): void {
    const index = room.results.length;
    const planned = room.rounds[index];
    const found = findMode(games, planned);
    if (!found) throw new Refusal(409, because.roomGameGone());
    const players = playersOf(room);
    const duel = isDuel(planned);
    if (duel ? !bothAreHere() : players.length === 0) {
      const why = duel ? because.duelNeedsBoth() : because.nobodyJoined();
      throw new Refusal(409, why, { code: "too-few-players" });
    }
    const { game, mode, seconds, course } = planned;
    const revision = newestRevision(found.mode);
    const startsAt = Math.round(now) + COUNTDOWN_MS;
    const info: LiveRound = {
      index,
      setup: {
        game,
        mode,
        revision,
        seed: newSeed(),
        origin: { kind: "race" },
        ...(course && { course }),
      },
      players,
      startsAt,
      endsAt: duel ? null : startsAt + seconds * 1000,
    };
    round = duel ? startDuel(found.entry, info, now) : startRace(found.entry, info);
    interrupted = false;
    stored = { ...room, playing: true, expires: Math.round(now) + KEEP_MS };
    publish(now);
    for (const peer of peers) round.attach(peer, seatOf(peer, round));
  }

  /** A second tap, or the other leader's, asks for what is happening already. */
  const isCountingDown = (now: number): boolean => round !== undefined && now < round.info.startsAt;

  function start(player: string | null, now: number): void {
    refuseUnlessStarter(player);
    if (isCountingDown(now)) return;
    if (round) throw outOfTurn(because.roundInPlay());
    if (phaseOf(stored) === "podium") throw outOfTurn(because.roundsAllPlayed());
    begin(stored, now);
  }

  function again(player: string | null, now: number): void {
    refuseUnlessStarter(player);
    if (isCountingDown(now) && stored.results.length === 0) return;
    if (phaseOf(stored) !== "podium") throw outOfTurn(because.roundsLeft());
    // Whoever drops the late results lets the podium stand as it is.
    const results = stored.results.map((rows) => rows.map(({ late: _, ...row }) => row));
    begin(withResultsCleared({ ...stored, results }), now);
    lateRounds.clear();
  }

  function isPodiumUnsettled(): boolean {
    return phaseOf(stored) === "podium" && awaitedIn(resultsOf(stored)).length > 0;
  }

  function obeyRematches(now: number): void {
    if (rematches.size === 0 || isPodiumUnsettled()) return;
    for (const [peer, ids] of rematches) {
      try {
        again(peer.player, now);
        for (const id of ids) answers.push({ peer, id });
      } catch (error) {
        for (const id of ids) tell([peer], errorMessage(error, id));
      }
    }
    rematches.clear();
  }

  function skip(index: number, now: number): void {
    if (index < stored.results.length) return;
    if (index > stored.results.length || index >= stored.rounds.length) {
      throw outOfTurn(because.notNextRound());
    }
    interrupted = false;
    if (round) round.skip(now);
    else stored = { ...stored, results: [...stored.results, []] };
  }

  function obey({ player }: Peer, command: PlainCommand, now: number): void {
    if (command.type === "start") return start(player, now);
    if (command.type === "again") return again(player, now);
    if (command.type === "leave") {
      if (player && statusOf(stored, player) === "in") leave(player, now);
      return;
    }
    refuseUnlessLeader(player);
    if (command.type === "skip") return skip(command.index, now);
    if (command.type === "clear") {
      const away = awayPlayers(attendance, stored).filter((one) => one !== stored.maker);
      return away.forEach((one) => leave(one, now));
    }
    if (command.type === "configure") {
      const { closed = stored.closed, nicknames = stored.nicknames } = command;
      // Any member of a group can make its room, and must not learn the others' names by it.
      if (stored.group && stored.nicknames && !nicknames) {
        throw new Refusal(403, because.groupKeepsNicknames(), { code: "not-leader" });
      }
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
    answers.push({ peer, id });
    publish(now);
  }

  return {
    get stored(): StoredRoom {
      return stored;
    },
    get peers(): Peer[] {
      return [...peers, ...doorway.keys()];
    },
    connect(peer, now) {
      const { player } = peer;
      if (statusOf(stored, player) === "removed") throw removedRefusal();
      // The round's part of the view must be current. The rest may follow.
      if (viewed.info !== round?.info) publish(now);
      if (hasRoomFor(attendance, stored, peer)) {
        takePhone(peer, now);
        return enter(peer, { type: "welcome", you: player, view: broadcast.view }, now);
      }
      waitAtDoor(attendance, stored, peer, now);
      tell([peer], { type: "welcome", you: player, view: broadcast.view });
    },
    disconnect,
    join(peer, member, id, now) {
      if (peer.big) throw outOfTurn("A big screen cannot play.");
      stored = withJoined(stored, member);
      peer.player = member.player;
      takePhone(peer, now);
      if (doorway.delete(peer)) enter(peer, { type: "room", changes: broadcast.view }, now);
      else notePresence(now);
      answer(peer, id, now);
    },
    command(peer, command, now) {
      if (doorway.has(peer)) throw tooManyWatchers();
      if (command.type === "again" && !command.drop && isPodiumUnsettled()) {
        refuseUnlessStarter(peer.player);
        rematches.set(peer, [...rematches.get(peer) ?? [], command.id]);
        return;
      }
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
      if (stored.maker === player) stored = { ...stored, maker: "", makerCame: "by-phone" };
      withdraw(player, now);
      expel(player, now);
    },
    advance(now) {
      for (const each of round ? [...lateRounds.keys(), round] : [...lateRounds.keys()]) {
        each.advance(now);
        collect(each);
      }
      obeyRematches(now);
      clearDoorway(attendance, now);
      if (makerGone !== isMakerGone(attendance, stored, now)) notePresence(now);
      const isDuelLobby = phaseOf(stored) === "lobby" && stored.rounds.every(isDuel);
      if (isDuelLobby && bothAreHere()) begin(stored, now);
      publish(now);
    },
  };
}
