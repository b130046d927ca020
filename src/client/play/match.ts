/** One run as it is played on this device: its driver, and the listener that keeps it safe. */

import { compareResults, type Result } from "../../engine/about.ts";
import { type Change, createLocalDriver, type LocalDriver } from "../../engine/local_driver.ts";
import { type Playback, playThrough, startPlayback } from "../../engine/playback.ts";
import { decodeReplay, encodeReplay, type Setup } from "../../engine/replay.ts";
import { type Outcome, TICKS_PER_SECOND } from "../../engine/rules.ts";
import { replayOf, type Run, startRun } from "../../engine/run.ts";
import { ReplayError } from "../../engine/track.ts";
import type { Controller } from "../../stage/commands.ts";
import { flushOutbox } from "../data/outbox.ts";
import { currentPlayer, type Player } from "../data/players.ts";
import { dropSavedRun, savedRun, saveRun } from "../data/saved_runs.ts";
import { dailyBest, keepScore, type Score, tenBest } from "../data/scores.ts";
import { read, write } from "../data/storage.ts";
import type { Plan } from "./plan.ts";

/** A chat app's browser may close with no warning. This much of a run can be lost then. */
const SAVE_TICKS = 3 * TICKS_PER_SECOND;

const NOVICE_GAMES = 3;

export interface Match {
  readonly plan: Plan;
  readonly player: Player;
  readonly run: Run;
  readonly driver: LocalDriver;
  readonly controllers: readonly Controller[];
  readonly ghost?: Playback;
  /** What the player had to beat when the run began: their best, or their best of the day. */
  readonly best?: Result;
  readonly novice: boolean;
  /** Set once the run is over. */
  finish?: Finish;
}

export interface Finish {
  readonly outcome: Outcome;
  readonly replay: string;
  /** Absent in a mode with no board. */
  readonly score?: Score;
  readonly newBest: boolean;
}

const playedKey = (player: Player, { game, mode }: Setup): string =>
  `of.${player.key}.played.${game}.${mode}`;

function gamesPlayed(player: Player, setup: Setup): number {
  return read<{ games: number }>(playedKey(player, setup), { games: "number" })?.games ?? 0;
}

function resumed(plan: Plan, player: Player, setup: Setup): Run | undefined {
  const saved = savedRun(player.key, setup);
  if (!saved || (plan.rival && saved.seed !== setup.seed)) return undefined;
  try {
    const run = playThrough(plan.revisions, decodeReplay(saved.replay));
    return run.outcome || run.tracks.length !== plan.mode.players ? undefined : run;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}

/** The current player's saved run of this plan if there is one, else a new run. */
export function openMatch(plan: Plan): Match {
  const { game, mode, revisions, screen, rival } = plan;
  const player = currentPlayer();
  const setup = plan.setup();
  const run = resumed(plan, player, setup) ?? startRun(revisions, setup, mode.players);
  const ghost = rival && startPlayback(revisions, rival.replay);
  const controllers = run.tracks.map((_, seat) => screen.controls.controller(seat));
  const { origin } = run.setup;
  const match: Match = {
    plan,
    player,
    run,
    driver: createLocalDriver({ run, sources: controllers, ghosts: ghost && [ghost] }),
    controllers,
    ghost,
    best: origin.kind === "daily"
      ? dailyBest(player.key, game.id, mode, origin.day)
      : tenBest(player.key, game.id, mode)[0],
    novice: gamesPlayed(player, setup) < NOVICE_GAMES,
  };
  match.driver.listen((change) => keepMatch(match, change));
  return match;
}

function saveMatch({ plan, player, run }: Match): void {
  if (run.ticks === 0 || run.outcome) return;
  saveRun(player.key, run.setup, encodeReplay(replayOf(run)), plan.address);
}

export function abandonMatch({ player, run }: Match): void {
  dropSavedRun(player.key, run.setup);
}

function keepMatch(match: Match, change: Change): void {
  const { run, driver } = match;
  if (change === "phase" && run.outcome) match.finish = finishMatch(match, run.outcome);
  else if (driver.phase() === "paused" || run.ticks % SAVE_TICKS === 0) saveMatch(match);
}

/** Puts a run that has just ended among the player's scores, and in the outbox. */
function finishMatch(match: Match, outcome: Outcome): Finish {
  const { plan: { mode }, player, run, best } = match;
  const replay = encodeReplay(replayOf(run));
  const result = { score: outcome.score, ticks: run.ticks, badge: outcome.badge };
  abandonMatch(match);
  write(playedKey(player, run.setup), { games: gamesPlayed(player, run.setup) + 1 });
  if (!mode.ranking) return { outcome, replay, newBest: false };
  const score = keepScore(
    { ...run.setup, ...result, owner: player.key, at: Date.now(), status: "waiting" },
    replay,
    mode,
  );
  flushOutbox();
  const beaten = best ? compareResults(mode.ranking, result, best) < 0 : result.score > 0;
  return { outcome, replay, score, newBest: beaten && run.setup.origin.kind !== "race" };
}
