/** Begins a match: a new run, a saved one, or practice. */

import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import { createLocalDriver } from "../../engine/local_driver.ts";
import { playThrough, startPlayback } from "../../engine/playback.ts";
import type { Replay } from "../../engine/replay.ts";
import { type Run, startRun } from "../../engine/run.ts";
import { rewindBy, takeSnapshot } from "../../engine/snapshot.ts";
import { currentPlayer } from "../data/players.ts";
import { bestRun } from "../data/scores.ts";
import type { Match } from "./match.ts";
import type { Plan } from "./plan.ts";
import { gamesPlayed } from "./played.ts";
import { practiceSpeed } from "./practice_speed.ts";
import { resumedRun, saveAsPlayed } from "./save_run.ts";

const NOVICE_GAMES = 3;

/** How far before its end Try that again takes a run. */
const RETRY_TICKS = 3.5 * TICKS_PER_SECOND;

function matchOf(plan: Plan, run: Run, practice?: Match["practice"]): Match {
  const { screen, revisions, house } = plan;
  const rival = plan.rival?.replay.seed === run.setup.seed ? plan.rival : undefined;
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
  return { plan, player, run, driver, controllers, rival, ghost, best, novice, practice };
}

/** The current player's saved run of this plan if there is one, else a new run. */
export function openMatch(plan: Plan): Match {
  const setup = plan.setup();
  const run = resumedRun(plan, currentPlayer(), setup) ??
    startRun(plan.revisions, setup, plan.mode.players);
  const match = matchOf(plan, run);
  saveAsPlayed(match);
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
