/** What others may see of a stored room: its phase, names, results and podium. */

import { findMode } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import {
  awaitedIn,
  KEEP_MS,
  MAX_PLAYERS,
  type PlannedRound,
  type RoomMember,
  type RoomPhase,
  type RoomStanding,
  withPlaces,
} from "../../protocol/room.ts";
import type { RoomAnswer } from "../../protocol/room_requests.ts";
import type { Podium } from "../store/group_podiums.ts";
import { nicknameOf } from "../store/nickname.ts";
import type { StoredResult, StoredRoom } from "../store/rooms.ts";
import { placed } from "./round.ts";

/** Whether the round's mode is for two players. */
export function isDuel(round: PlannedRound): boolean {
  return findMode(games, round)?.mode.players === 2;
}

/** How many may join. */
export function capacityOf({ rounds }: StoredRoom): number {
  return rounds.some(isDuel) ? 2 : MAX_PLAYERS;
}

/** From how many rounds there are, and how many are over. */
export function phaseAfter(played: number, rounds: number, playing: boolean): RoomPhase {
  if (playing) return "playing";
  if (played === 0) return "lobby";
  return played < rounds ? "between" : "podium";
}

/** A countdown counts as `playing`. */
export function phaseOf({ results, rounds, playing }: StoredRoom): RoomPhase {
  return phaseAfter(results.length, rounds.length, playing);
}

/** The name of everyone who may be seen. Of two with the same name, the later gets a number. */
function shownNames({ members, nicknames }: StoredRoom): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const { player, name, status } of members) {
    if (status === "removed") continue;
    const wanted = nicknames ? nicknameOf(player) : name;
    let shown = wanted;
    for (let number = 2; taken.has(shown); number++) shown = `${wanted} ${number}`;
    taken.add(shown);
    names.set(player, shown);
  }
  return names;
}

/** Those who are in the room now, in the order of joining. */
export function membersOf(room: StoredRoom): RoomMember[] {
  const names = shownNames(room);
  return room.members.filter(({ status }) => status === "in")
    .map(({ player }) => ({ player, name: names.get(player) ?? "" }));
}

/**
 * The results of those who may be seen, placed as if nobody else had played. Those who share a place
 * are in a fixed order.
 */
export function resultsOf(room: StoredRoom): (StoredResult & RoomMember)[][] {
  const names = shownNames(room);
  return room.results.map((results, round) => {
    // A duel's seats are in the order of joining.
    const seats = isDuel(room.rounds[round]) && results.length === 2
      ? room.members.map(({ player }) => player)
        .filter((player) => results.some((result) => result.player === player))
      : undefined;
    const rows = results.flatMap((result) => {
      const name = names.get(result.player);
      if (name === undefined) return [];
      return { ...result, name, ...(seats && { seat: seats.indexOf(result.player) }) };
    }).sort((a, b) => a.player < b.player ? -1 : 1);
    return placed(rows, ({ points }) => points > 0, (a, b) => a.place - b.place);
  });
}

/** Whether all its rounds are over, and no result can change. */
function isSettled(room: StoredRoom): boolean {
  return phaseOf(room) === "podium" && awaitedIn(resultsOf(room)).length === 0;
}

/** On a settled podium, `wins` counts this one too, unless nobody who played was beaten. */
export function standingsOf(room: StoredRoom): RoomStanding[] {
  const names = shownNames(room);
  const results = resultsOf(room).flat();
  const played = new Set(results.map(({ player }) => player));
  const rows = room.members.flatMap(({ player, status, wins }) => {
    if (status !== "in" && !played.has(player)) return [];
    const own = results.filter((result) => result.player === player);
    const points = own.reduce((sum, result) => sum + result.points, 0);
    return { player, name: names.get(player) ?? "", points, wins };
  });
  const standings = withPlaces(rows, (a, b) => b.points - a.points);
  const decided = isSettled(room) &&
    standings.some(({ player, place }) => place > 1 && played.has(player));
  return standings.map((row) =>
    decided && row.place === 1 ? { ...row, wins: row.wins + 1, won: true } : row
  );
}

/** The latest podium that is settled, if anybody earned a point on it. */
export function podiumOf(room: StoredRoom): Podium | undefined {
  const standings = isSettled(room) ? standingsOf(room).filter(({ points }) => points > 0) : [];
  return standings.length > 0 ? { at: room.expires - KEEP_MS, standings } : room.lastPodium;
}

/** The answer of `GET /api/v1/rooms/CODE`. */
export function answerOf(room: StoredRoom): RoomAnswer {
  const results = resultsOf(room);
  return {
    code: room.code,
    phase: phaseOf(room),
    members: membersOf(room),
    rounds: room.rounds.map(({ game, mode, course }, index) => ({
      game,
      mode,
      ...(course && { course }),
      results: (results[index] ?? []).map(({ seat: _, forfeit: __, ...result }) => result),
    })),
  };
}
