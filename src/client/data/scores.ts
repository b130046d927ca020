/** The finished runs that this device keeps: each player's best, latest, and all not yet sent. */

import { compareResults, type ModeAbout, type Ranking } from "../../engine/about.ts";
import type { Setup } from "../../engine/replay.ts";
import { isSaved, randomHex, read, readAll, remove, type Shape, write } from "./storage.ts";

const BEST_KEPT = 10;
const LATEST_KEPT = 5;

export interface Score extends Setup {
  readonly key: string;
  /** The player's key. */
  readonly owner: string;
  readonly score: number;
  readonly ticks: number;
  readonly badge?: string;
  /** When it was played, in milliseconds since 1970. */
  readonly at: number;
  readonly status: "waiting" | "sent" | "refused";
  /** Once sent: the run's id, and the player's place on the all-time board at that moment. */
  readonly id?: string;
  readonly rank?: number | null;
  /** Once refused: the server's reason. */
  readonly reason?: string;
}

const SHAPE: Shape = {
  key: "string",
  owner: "string",
  game: "string",
  mode: "string",
  origin: "object",
  score: "number",
  ticks: "number",
  at: "number",
  status: "string",
};

type Place = Pick<Score, "owner" | "key">;

const scoreKey = ({ owner, key }: Place): string => `of.${owner}.score.${key}`;

/** Replays are large, so they stand apart, and listing scores does not read them. */
const replayKey = ({ owner, key }: Place): string => `of.${owner}.replay.${key}`;

/** Oldest first. */
export function scoresOf(owner: string): Score[] {
  return readAll<Score>(`of.${owner}.score.`, SHAPE).sort((a, b) => a.at - b.at);
}

export function findScore(place: Place): Score | undefined {
  return read<Score>(scoreKey(place), SHAPE);
}

/** Absent only for a sent run whose room was needed. The server has that one. */
export function replayText(place: Place): string | undefined {
  return read<{ text: string }>(replayKey(place), { text: "string" })?.text;
}

/** Whether the run will still be here after a reload. */
export function isKept(place: Place): boolean {
  return isSaved(scoreKey(place)) && isSaved(replayKey(place));
}

export function updateScore(place: Place, change: Partial<Score>): void {
  const score = findScore(place);
  if (score) write(scoreKey(place), { ...score, ...change });
}

/** The board that a run competes on, as far as this device tells them apart. */
function boardOf({ revision, origin }: Setup): string {
  return `${revision} ${origin.kind === "daily" ? origin.day : origin.kind}`;
}

function bestFirst(scores: readonly Score[], ranking: Ranking = "points"): Score[] {
  return [...scores].sort((a, b) => compareResults(ranking, a, b));
}

function scoresIn(owner: string, game: string, mode: ModeAbout): Score[] {
  return scoresOf(owner).filter((score) => score.game === game && score.mode === mode.id);
}

/** A player's ten best fresh runs, under the newest rules that they have played. */
export function tenBest(owner: string, game: string, mode: ModeAbout): Score[] {
  const fresh = scoresIn(owner, game, mode).filter(({ origin }) => origin.kind === "fresh");
  const newest = Math.max(...fresh.map(({ revision }) => revision));
  return bestFirst(fresh.filter(({ revision }) => revision === newest), mode.ranking)
    .slice(0, BEST_KEPT);
}

/** A player's best try at one day's challenge. */
export function dailyBest(
  owner: string,
  game: string,
  mode: ModeAbout,
  day: string,
): Score | undefined {
  const tries = scoresIn(owner, game, mode)
    .filter(({ origin }) => origin.kind === "daily" && origin.day === day);
  return bestFirst(tries, mode.ranking)[0];
}

/** Drops what is not waiting, not recent, and not among the ten best or a day's best. */
function prune(owner: string, game: string, mode: ModeAbout): void {
  const scores = scoresIn(owner, game, mode);
  const latest = scores.slice(-LATEST_KEPT);
  const better = new Map<string, number>();
  for (const score of bestFirst(scores, mode.ranking)) {
    const above = better.get(boardOf(score)) ?? 0;
    better.set(boardOf(score), above + 1);
    const room = { fresh: BEST_KEPT, daily: 1, race: 0 }[score.origin.kind];
    if (above < room || score.status === "waiting" || latest.includes(score)) continue;
    remove(scoreKey(score));
    remove(replayKey(score));
  }
}

/** Keeps a run. If storage is full, replays that the server also holds make way, oldest first. */
export function keepScore(result: Omit<Score, "key">, replay: string, mode: ModeAbout): Score {
  const score = { ...result, key: randomHex(12) };
  const save = (): boolean => {
    write(replayKey(score), { text: replay });
    write(scoreKey(score), score);
    return isKept(score);
  };
  const spare = scoresOf(score.owner).filter(({ status }) => status === "sent");
  while (!save() && spare.length > 0) remove(replayKey(spare.splice(0, 1)[0]));
  prune(score.owner, score.game, mode);
  return score;
}
