/** Listens to a run that counts: saves it as it goes, and files it when it ends. */

import { compareResults } from "../../engine/about.ts";
import { deedsOf, type Medal, medalFor, medalRank } from "../../engine/medals.ts";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay, encodeReplay, type Setup } from "../../engine/replay.ts";
import type { Outcome } from "../../engine/rules.ts";
import { replayOf, type Run } from "../../engine/run.ts";
import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import { ReplayError } from "../../engine/track.ts";
import * as addresses from "../../pages/addresses.ts";
import { now } from "../data/clock.ts";
import { flushOutbox } from "../data/outbox.ts";
import type { Player } from "../data/players.ts";
import { dropSavedRun, savedRun, saveRun } from "../data/saved_runs.ts";
import { bestRun, keepScore, medalRun, type Score } from "../data/scores.ts";
import { read, write } from "../data/storage.ts";
import type { Match } from "./match.ts";
import type { Plan } from "./plan.ts";
import { addToTally } from "./tally.ts";

/** A chat app's browser may close with no warning. This much of a run can be lost then. */
const SAVE_TICKS = 3 * TICKS_PER_SECOND;

export interface Finish {
  readonly replay: string;
  /** Absent in a mode with no board. */
  readonly score?: Score;
  /** It beat an earlier run of the player's. A first run beats nothing. */
  readonly newBest?: boolean;
  /** A better medal than the player had in this mode. */
  readonly newMedal?: Medal;
}

interface Played {
  readonly games: number;
  /** The highest level, wave or round reached. */
  readonly level?: number;
}

type ModeIds = Pick<Setup, "game" | "mode">;

const playedKey = (player: Player, { game, mode }: ModeIds): string =>
  `of.${player.key}.played.${game}.${mode}`;

function played(player: Player, ids: ModeIds): Played {
  return read<Played>(playedKey(player, ids), { games: "number" }) ?? { games: 0 };
}

export function gamesPlayed(player: Player, ids: ModeIds): number {
  return played(player, ids).games;
}

export function levelReached(player: Player, ids: ModeIds): number {
  return played(player, ids).level ?? 1;
}

function notePlayed({ player, run }: Match): void {
  const before = played(player, run.setup);
  const level = Math.max(before.level ?? 1, run.rules.levels?.current(run.state) ?? 1);
  const games = before.games + (run.outcome ? 1 : 0);
  if (run.outcome || level > (before.level ?? 1)) {
    write(playedKey(player, run.setup), { games, level });
  }
}

/** Whether a saved run is the one that this plan would go on with. */
function belongsTo(plan: Plan, setup: Setup, saved: Setup, address: string): boolean {
  if (plan.mode.players === 2) return address === plan.address;
  if (saved.origin.kind === "daily" && saved.origin.day === plan.lateDay) return true;
  return setup.origin.kind === "fresh" || saved.seed === setup.seed;
}

/** The saved run that waits for this plan, unless it is damaged. */
export function resumedRun(plan: Plan, player: Player, setup: Setup): Run | undefined {
  const saved = savedRun(player.key, setup);
  if (!saved) return undefined;
  try {
    const replay = decodeReplay(saved.replay);
    if (!belongsTo(plan, setup, replay, saved.address)) return undefined;
    const run = playThrough(plan.revisions, replay);
    return run.outcome || run.tracks.length !== plan.mode.players ? undefined : run;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}

function save(match: Match): void {
  const { plan, player, run } = match;
  const { origin, game, mode } = run.setup;
  if (run.ticks === 0 || run.outcome) return;
  const daily = origin.kind === "daily" && addresses.play(`${game}/${mode}`, { daily: origin.day });
  saveRun(player.key, run.setup, encodeReplay(replayOf(run)), daily || plan.address);
  notePlayed(match);
}

/** Gives up an unfinished run. */
export function abandon({ player, run, practice }: Match): void {
  if (!practice) dropSavedRun(player.key, run.setup);
}

/** Puts a run that has just ended among the player's scores, and in the outbox. */
function finish(match: Match, outcome: Outcome): Finish {
  const { plan, player, run } = match;
  const { mode } = plan;
  // A better one may have come from another device since this run began.
  const best = match.best = bestRun(player.key, plan, run.setup.revision);
  const replay = encodeReplay(replayOf(run));
  const result = { ...deedsOf(run), badge: outcome.badge };
  const held = medalFor(mode, run.setup.revision, medalRun(player.key, plan, run.setup.revision));
  abandon(match);
  notePlayed(match);
  if (mode.players === 2) addToTally(plan, outcome.winner);
  if (!mode.ranking) return { replay };
  const score = keepScore(
    { ...run.setup, ...result, owner: player.key, at: now(), status: "waiting" },
    replay,
    mode,
  );
  flushOutbox();
  const newBest = best && result.score > 0 && compareResults(mode.ranking, result, best) < 0;
  const medal = medalFor(mode, run.setup.revision, result);
  const better = medalRank(medal) > medalRank(held);
  return { replay, score, newBest, newMedal: better && medal ? medal : undefined };
}

export function keepRun(match: Match): void {
  const { run, driver } = match;
  driver.listen((change) => {
    const { outcome } = run;
    // Filing takes as long as several frames, so the crash is drawn first.
    if (change === "phase" && outcome) setTimeout(() => match.finish = finish(match, outcome));
    else if (driver.phase() === "paused" || run.ticks % SAVE_TICKS === 0) save(match);
  });
}
