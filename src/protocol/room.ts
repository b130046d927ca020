/** What a room looks like to everyone in it, and its limits. docs/room-protocol.md explains it. */

import type { FromReferee } from "../engine/duel/messages.ts";
import type { Setup } from "../engine/replay.ts";
import { stepsIn } from "../engine/round.ts";
import type { Why } from "../words/why.ts";

/** A phone names it in its first message. */
export const ROOM_PROTOCOL = 1;

export const MAX_PLAYERS = 50;
export const MAX_ROUNDS = 10;
/** How many rivals' runs a phone may follow. A big screen gets them all. */
export const MAX_FOLLOWED = 3;
export const MAX_MESSAGE_BYTES = 32 * 1024;
/** The clock of a one-player round. */
export const ROUND_SECONDS = { least: 5, usual: 90, most: 180 } as const;
/** For how long after a one-player round its inputs are still taken. */
export const GRACE_MS = 30_000;
/** A room is deleted this long after it was made, or after its last round began. */
export const KEEP_MS = 24 * 60 * 60 * 1000;

export type RoomPhase = "lobby" | "playing" | "between" | "podium";

export interface PlannedRound {
  readonly game: string;
  readonly mode: string;
  /** The round's clock. A two-player round has none, and ignores this. */
  readonly seconds: number;
  /** In the mode `course`, the course's code. */
  readonly course?: string;
  /** That course's number in the Tour, if it is there. */
  readonly tour?: number;
}

export interface RoomMember {
  readonly player: string;
  readonly name: string;
}

export interface RoundResult {
  readonly player: string;
  /** On a course, the best time in ticks, or 0 if no try cleared it. */
  readonly score: number;
  /** From 1. Ties share a place. */
  readonly place: number;
  /** 0 for a run that takes no place. Such runs are listed last. */
  readonly points: number;
  /** The phone was silent as the round ended. What it sends within the grace still counts. */
  readonly late?: true;
  /** The run came late, and repeats a rival's. It takes no place. */
  readonly copied?: true;
  /** In a duel, the side that they played. */
  readonly seat?: number;
  /** The duel was not played to its end, so its replay is unfinished. */
  readonly forfeit?: true;
}

/** A row of the podium. It may be of someone who has played and left. */
export interface RoomStanding extends RoomMember {
  readonly place: number;
  /** Over all rounds since the last Again. */
  readonly points: number;
  /** The tally: how many of this room's podiums they have topped. */
  readonly wins: number;
  /** `wins` counts this podium: they top it, somebody was beaten, and no result is awaited. */
  readonly won?: true;
}

/** The round that is counting down or being played. Times are the server's, in ms since 1970. */
export interface LiveRound {
  /** Its place in the room's `rounds`. */
  readonly index: number;
  /** The seed also names the round in messages. */
  readonly setup: Setup;
  /** A player's place in this list is their seat. */
  readonly players: readonly string[];
  /** When the countdown ends. */
  readonly startsAt: number;
  /** Null in a duel. */
  readonly endsAt: number | null;
}

export interface RoomView {
  readonly code: string;
  readonly phase: RoomPhase;
  readonly maker: string;
  /** Who may start, skip, close and remove: the maker, and a member while the maker is gone. */
  readonly leaders: readonly string[];
  /** How many may join: 2 if any round is for two players, who may then both start it. */
  readonly capacity: number;
  readonly closed: boolean;
  readonly nicknames: boolean;
  /** In the order of joining. */
  readonly members: readonly RoomMember[];
  /** The members who are not connected. */
  readonly away: readonly string[];
  readonly rounds: readonly PlannedRound[];
  /** One list for each round that is over, best first. That of a skipped round is empty. */
  readonly results: readonly (readonly RoundResult[])[];
  /** Best first. */
  readonly standings: readonly RoomStanding[];
  readonly round: LiveRound | null;
  /** The server restarted during the round that is next, so that it must be played again. */
  readonly interrupted: boolean;
}

/** Some steps of one seat's inputs: the seat, the first step, and a track as in a replay. */
export type SeatInputs = readonly [seat: number, from: number, track: string];

/** How a one-player round stands, by seat. */
export interface LiveScores {
  readonly seed: number;
  readonly scores: readonly number[];
  /** The seats whose runs are over. */
  readonly out: readonly number[];
  /** The seats whose phones have gone quiet. */
  readonly silent: readonly number[];
}

/** What the server sends. */
export type ServerMessage =
  | { readonly type: "welcome"; readonly you: string | null; readonly view: RoomView }
  | { readonly type: "room"; readonly changes: Partial<RoomView> }
  | { readonly type: "pong"; readonly sent: number; readonly now: number }
  | { readonly type: "done"; readonly id: number; readonly you: string | null }
  | {
    readonly type: "error";
    /** A stable word, as in the API's refusals. */
    readonly code: string;
    readonly detail: string;
    /** The particular cause and its figures, for a device to word in its own language. */
    readonly reason?: string;
    readonly figures?: Why["figures"];
    /** The command that is refused. */
    readonly id?: number;
    /** The server closes the connection next. */
    readonly closing?: true;
  }
  /** All that the server has of the receiver's own inputs. The phone goes on from there. */
  | { readonly type: "resume"; readonly seed: number; readonly track: string }
  | { readonly type: "runs"; readonly seed: number; readonly runs: readonly SeatInputs[] }
  | ({ readonly type: "scores" } & LiveScores)
  | { readonly type: "duel"; readonly seed: number; readonly message: FromReferee };

/** The characters of a code. None looks like another, and without vowels they spell no word. */
export const CODE_ALPHABET = "34679CDFGHJKMNPQRTWX";
export const CODE_LENGTH = 6;
/** Enough for a message with a link in it. */
const MAX_TYPED = 1000;

/** What someone typed or pasted as a code, a whole link included, in capitals and digits alone. */
export function typedRoomCode(text: string): string {
  const plain = text.slice(0, MAX_TYPED).normalize("NFKC");
  const typed = plain.match(/\/room\/([a-z\d]+)/i)?.[1] ?? plain;
  return typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** The first character that no code has. */
export function strayCharacter(code: string): string | undefined {
  return [...code].find((character) => !CODE_ALPHABET.includes(character));
}

/** The code in what someone typed or pasted, or nothing if there is none. */
export function readRoomCode(text: string): string | undefined {
  const code = typedRoomCode(text);
  return code.length === CODE_LENGTH && !strayCharacter(code) ? code : undefined;
}

/** The players whose runs may still arrive, and change the places. */
export function awaitedIn(results: readonly (readonly RoundResult[])[]): string[] {
  return [...new Set(results.flat().filter(({ late }) => late).map(({ player }) => player))];
}

/** For `withPlaces`: the higher score first, or on a course the lower time, and no time last. */
export function byScore(course: boolean): (a: { score: number }, b: { score: number }) => number {
  const time = (score: number): number => score || Number.MAX_SAFE_INTEGER;
  return (a, b) => course ? time(a.score) - time(b.score) : b.score - a.score;
}

/** Gives each row its place, best first. Rows that `compare` cannot part share one. */
export function withPlaces<Row>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { place: number })[] {
  const sorted = [...rows].sort(compare);
  let place = 0;
  return sorted.map((row, at) => {
    if (at === 0 || compare(sorted[at - 1], row) !== 0) place = at + 1;
    return { ...row, place };
  });
}

/** How many steps a one-player round has. */
export function roundSteps({ startsAt, endsAt }: LiveRound): number {
  return Math.round(stepsIn((endsAt ?? startsAt) - startsAt));
}
