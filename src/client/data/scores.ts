/** The finished runs that this device keeps: each player's best, latest, and all not yet sent. */

import * as addresses from "../../pages/addresses.ts";
import { compareResults, type ModeAbout, type Result } from "../../engine/about.ts";
import { dailySeed } from "../../engine/daily.ts";
import { type Deeds, type Medal, medalFor, medalRank, MEDALS } from "../../engine/medals.ts";
import { type GameMode, newestRevision } from "../../engine/modes.ts";
import type { Setup } from "../../engine/replay.ts";
import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import type { Receipt } from "../../protocol/answers.ts";
import { dayOf } from "../../protocol/periods.ts";
import { type Why } from "../../words/why.ts";
import {
  askToPersist,
  isSaved,
  randomHex,
  read,
  readAll,
  remove,
  type Shape,
  write,
} from "./storage.ts";

const BEST_KEPT = 10;
const LATEST_KEPT = 5;

export interface Score extends Setup {
  readonly key: string;
  /** The player's key. */
  readonly owner: string;
  readonly score: number;
  readonly ticks: number;
  readonly badge?: string;
  /** As in `Deeds`. */
  readonly cleared?: number;
  /** In the mode `course`: its id, the run's medal, and its number if it is one of the Tour's. */
  readonly courseId?: string;
  readonly medal?: Medal;
  readonly tour?: number;
  /** When it ended, by `now()`. */
  readonly at: number;
  /** `local` is for plain files, which have no server to send it to. */
  readonly status: "waiting" | "sent" | "refused" | "local";
  /** Once sent: the run's id, and the player's place on the all-time board at that moment. */
  readonly id?: string;
  readonly rank?: number | null;
  /** From the same receipt: the run's and the best's rank, the next name, and places in groups. */
  readonly standing?: Receipt["standing"];
  readonly groups?: Receipt["groups"];
  /** Why the server refused the run, or why it will take it only later. */
  readonly why?: Why;
  /** The same as an English sentence, which is what the first release stored. */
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

/** Absent only for a run that the server has: its room was needed, or it has just come from there. */
export function replayText(place: Place): string | undefined {
  return read<{ text: string }>(replayKey(place), { text: "string" })?.text;
}

export function keepReplay(place: Place, text: string): void {
  if (findScore(place)) write(replayKey(place), { text });
}

/** Whether the run will still be here after a reload. */
export function isKept(place: Place): boolean {
  return isSaved(scoreKey(place)) && isSaved(replayKey(place));
}

export function updateScore(place: Place, change: Partial<Score>): void {
  const score = findScore(place);
  if (score) write(scoreKey(place), { ...score, ...change });
}

/** What it takes to tell which day's challenge a run was. */
export type DatedRun = Pick<Score, "game" | "seed" | "origin" | "ticks" | "at">;

/** The day of a daily run, or of a race that was run on its own day's seed. */
export function challengeDay({ game, seed, origin, ticks, at }: DatedRun): string | undefined {
  if (origin.kind === "daily") return origin.day;
  if (origin.kind === "fresh") return undefined;
  const began = at - ticks * 1000 / TICKS_PER_SECOND;
  return [dayOf(began), dayOf(at)].find((day) => dailySeed(game, day) === seed);
}

function bestFirst<Run extends Result>(runs: readonly Run[], mode: ModeAbout): Run[] {
  return [...runs].sort((a, b) => compareResults(mode.ranking ?? "points", a, b));
}

function scoresIn(owner: string, game: string, mode: ModeAbout): Score[] {
  return scoresOf(owner).filter((score) => score.game === game && score.mode === mode.id);
}

/** A player's best run of any origin. */
export function bestRun(
  owner: string,
  { game, mode }: GameMode,
  revision = newestRevision(mode),
): Score | undefined {
  return bestFirst(scoresIn(owner, game.id, mode), mode).find((run) => run.revision === revision);
}

/** The best run of each revision that a player has played, newest rules first. */
export function bestRuns(owner: string, gameMode: GameMode): Score[] {
  const newest = newestRevision(gameMode.mode);
  return Array.from({ length: newest }, (_, back) => newest - back)
    .flatMap((revision) => bestRun(owner, gameMode, revision) ?? []);
}

function rankIn(mode: ModeAbout, run: Deeds & Pick<Setup, "revision">): number {
  return medalRank(medalFor(mode, run.revision, run));
}

/** The run that earns a player's medal. Where that takes a feat, it may not be their best score. */
export function medalRun(
  owner: string,
  { game, mode }: GameMode,
  revision = newestRevision(mode),
): Score | undefined {
  return bestFirst(scoresIn(owner, game.id, mode), mode)
    .sort((a, b) => rankIn(mode, b) - rankIn(mode, a)).find((run) => run.revision === revision);
}

/** The best medal that a player has earned in a mode, under any rules. */
export function bestMedal(owner: string, { game, mode }: GameMode): Medal | undefined {
  return MEDALS[Math.max(0, ...scoresIn(owner, game.id, mode).map((run) => rankIn(mode, run))) - 1];
}

/** How many of a mode's medals a run had in the release that it was played in, if they have moved. */
function formerRank(mode: ModeAbout, run: Deeds & Pick<Setup, "revision">): number {
  const goals = typeof run.cleared === "number" ? undefined : mode.medals?.[run.revision];
  return medalRank(
    MEDALS.filter((medal) => run.score >= (goals?.[medal].former ?? Infinity)).pop(),
  );
}

/** How many of a mode's medals count toward a player's looks. None is ever taken back. */
export function medalsCounted(owner: string, { game, mode }: GameMode, without?: string): number {
  const runs = scoresIn(owner, game.id, mode).filter(({ key }) => key !== without);
  return Math.max(0, ...runs.flatMap((run) => [rankIn(mode, run), formerRank(mode, run)]));
}

/** A player's ten best fresh runs, which are the ones that the main boards rank. */
export function tenBest(
  owner: string,
  game: string,
  mode: ModeAbout,
  revision = newestRevision(mode),
): Score[] {
  return bestFirst(scoresIn(owner, game, mode), mode)
    .filter((run) => run.origin.kind === "fresh" && run.revision === revision).slice(0, BEST_KEPT);
}

/** A player's best try at one day's challenge, under the newest rules that they tried it on. */
export function dailyBest(
  owner: string,
  game: string,
  mode: ModeAbout,
  day: string,
): Score | undefined {
  const tries = scoresIn(owner, game, mode).filter((run) => challengeDay(run) === day);
  return bestFirst(tries, mode).sort((a, b) => b.revision - a.revision)[0];
}

/**
 * Those of one mode's runs that a device keeps for good. Of each revision they are the best of any
 * origin, any with a better medal, the ten best fresh runs, and the best of each day's challenge.
 * Of courses they are the best on each, and again the best of each day.
 */
export function worthKeeping<Run extends Setup & DatedRun & Deeds & Pick<Score, "courseId">>(
  runs: readonly Run[],
  mode: ModeAbout,
): Run[] {
  const counts = new Map<string, number>();
  function hasRoom(list: string, room: number): boolean {
    const count = (counts.get(list) ?? 0) + 1;
    counts.set(list, count);
    return count <= room;
  }
  function raises(list: string, rank: number): boolean {
    const before = counts.get(list) ?? 0;
    counts.set(list, Math.max(before, rank));
    return rank > before;
  }
  return bestFirst(runs, mode).filter((run) => {
    const day = challengeDay(run);
    const isBest = hasRoom(run.courseId ?? `${run.revision}`, 1);
    const hasMedal = raises(`${run.revision} medal`, rankIn(mode, run));
    const hadMedal = raises(`${run.revision} former`, formerRank(mode, run));
    const isDaysBest = day !== undefined && hasRoom(`${run.revision} ${day}`, 1);
    const isTopFresh = !run.courseId && run.origin.kind === "fresh" &&
      hasRoom(`${run.revision} fresh`, BEST_KEPT);
    return isBest || hasMedal || hadMedal || isDaysBest || isTopFresh;
  });
}

/** Drops what is not waiting, not recent, and not worth keeping. */
function prune(owner: string, game: string, mode: ModeAbout): void {
  const scores = scoresIn(owner, game, mode);
  const kept = new Set([...scores.slice(-LATEST_KEPT), ...worthKeeping(scores, mode)]);
  for (const score of scores) {
    if (kept.has(score) || score.status === "waiting") continue;
    remove(scoreKey(score));
    remove(replayKey(score));
  }
}

/** Keeps a run. If storage is full, replays that the server also holds make way, oldest first. */
export function keepScore(
  result: Omit<Score, "key">,
  replay: string | undefined,
  mode: ModeAbout,
): Score {
  // With no server nothing waits, or no run would ever be pruned.
  const status = addresses.hasServer() ? result.status : "local";
  const score: Score = { ...result, status, key: randomHex(12) };
  const save = (): boolean => {
    if (replay) write(replayKey(score), { text: replay });
    write(scoreKey(score), score);
    return isKept(score);
  };
  const spare = scoresOf(score.owner).filter(({ status }) => status === "sent");
  while (!save() && spare.length > 0) remove(replayKey(spare.splice(0, 1)[0]));
  prune(score.owner, score.game, mode);
  askToPersist();
  return score;
}
