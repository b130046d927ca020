/** One run as it is played on this device: who sits where, and what it began from. */

import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import { createLocalDriver, type LocalDriver } from "../../engine/local_driver.ts";
import { type Playback, playThrough, startPlayback } from "../../engine/playback.ts";
import type { Replay } from "../../engine/replay.ts";
import { type Run, startRun } from "../../engine/run.ts";
import { rewindBy, type Snapshot, takeSnapshot } from "../../engine/snapshot.ts";
import type { Controller } from "../../stage/commands.ts";
import { currentPlayer, type Player } from "../data/players.ts";
import { bestRun, type Score } from "../data/scores.ts";
import { type Finish, gamesPlayed, keepRun, resumedRun } from "./save_run.ts";
import type { Plan } from "./plan.ts";
import { practiceSpeed } from "./practice_speed.ts";

const NOVICE_GAMES = 3;

/** How far before its end Try that again takes a run. */
const RETRY_TICKS = 3.5 * TICKS_PER_SECOND;

export interface Match {
  readonly plan: Plan;
  readonly player: Player;
  readonly run: Run;
  readonly driver: LocalDriver;
  /** One for each person at this device. */
  readonly controllers: readonly Controller[];
  readonly ghost?: Playback;
  /** The player's best run of any origin, this one aside. */
  best?: Score;
  readonly novice: boolean;
  /** Practice only: the run before its first tick, and the level that it began at. */
  readonly practice?: { readonly first: Snapshot; readonly level: number };
  /** Set once a run that counts is over. */
  finish?: Finish;
}

function matchOf(plan: Plan, run: Run, practice?: Match["practice"]): Match {
  const { screen, revisions, rival, house } = plan;
  const player = currentPlayer();
  const seats = house ? [0] : run.tracks.map((_, seat) => seat);
  const controllers = seats.map((seat) => screen.controls.controller(seat));
  const programs = house ? [house.human({ ...run.setup, seat: 1, skill: house.skill })] : [];
  const ghost = rival && startPlayback(revisions, rival.replay);
  const driver = createLocalDriver({
    run,
    seats,
    sources: [...controllers, ...programs],
    ghosts: ghost && [ghost],
    speed: practice && practiceSpeed(),
  });
  const best = bestRun(player.key, plan, run.setup.revision);
  const novice = practice !== undefined || gamesPlayed(player, run.setup) < NOVICE_GAMES;
  return { plan, player, run, driver, controllers, ghost, best, novice, practice };
}

/** The current player's saved run of this plan if there is one, else a new run. */
export function openMatch(plan: Plan): Match {
  const setup = plan.setup();
  const run = resumedRun(plan, currentPlayer(), setup) ??
    startRun(plan.revisions, setup, plan.mode.players);
  const match = matchOf(plan, run);
  keepRun(match);
  return match;
}

/** Nothing listens to a practice run, so it is never saved, counted or sent. */
export function openPractice(plan: Plan, level = 1): Match {
  const run = startRun(plan.revisions, plan.setup(), 1);
  if (level > 1 && run.rules.levels) run.state = run.rules.levels.start(run.setup.seed, level);
  return matchOf(plan, run, { first: takeSnapshot(run), level });
}

/** Practice from a few seconds before the end of a practice run. */
export function retry({ plan, run, practice }: Pick<Match, "plan" | "run" | "practice">): Match {
  rewindBy(run, practice!.first, RETRY_TICKS);
  const match = matchOf(plan, run, practice);
  match.driver.resume();
  return match;
}

/** Practice from a few seconds before the end of any run, which itself stands. */
export function retryReplay(plan: Plan, replay: Replay): Match {
  const first = takeSnapshot(startRun(plan.revisions, replay, 1));
  return retry({ plan, run: playThrough(plan.revisions, replay), practice: { first, level: 1 } });
}
