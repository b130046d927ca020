/** What others may see of a stored room: its phase, names, results and podium. */

import { findMode } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import {
  MAX_PLAYERS,
  type PlannedRound,
  type RoomMember,
  type RoomPhase,
  type RoomStanding,
  withPlaces,
} from "../../protocol/room.ts";
import type { RoomAnswer } from "../../protocol/room_requests.ts";
import { nicknameOf } from "../store/nickname.ts";
import type { StoredResult, StoredRoom } from "../store/rooms.ts";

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

/** The results of those who may be seen. Those who share a place are in a fixed order. */
export function resultsOf(room: StoredRoom): (StoredResult & RoomMember)[][] {
  const names = shownNames(room);
  return room.results.map((results) =>
    results.flatMap((result) => {
      const name = names.get(result.player);
      return name === undefined ? [] : { ...result, name };
    }).sort((a, b) => a.place - b.place || (a.player < b.player ? -1 : 1))
  );
}

/** At the podium, `wins` counts this one too, unless nobody was beaten. */
export function standingsOf(room: StoredRoom): RoomStanding[] {
  const names = shownNames(room);
  const results = room.results.flat();
  const rows = room.members.flatMap(({ player, status, wins }) => {
    const own = results.filter((result) => result.player === player);
    if (status === "removed" || (status === "left" && own.length === 0)) return [];
    const points = own.reduce((sum, result) => sum + result.points, 0);
    return { player, name: names.get(player) ?? "", points, wins };
  });
  const standings = withPlaces(rows, (a, b) => b.points - a.points);
  const decided = phaseOf(room) === "podium" && standings.some(({ place }) => place > 1);
  return standings.map((row) => decided && row.place === 1 ? { ...row, wins: row.wins + 1 } : row);
}

/** The answer of `GET /api/v1/rooms/CODE`. */
export function answerOf(room: StoredRoom): RoomAnswer {
  const results = resultsOf(room);
  return {
    code: room.code,
    phase: phaseOf(room),
    members: membersOf(room),
    rounds: room.rounds.map(({ game, mode }, index) => ({
      game,
      mode,
      results: (results[index] ?? []).map(({ late: _, forfeit: __, ...result }) => result),
    })),
  };
}
