/** Listens to a run that counts: saves it as it goes, and files it when it ends. */

import { compareResults } from "../../engine/about.ts";
import { deedsOf, medalFor, medalRank } from "../../engine/medals.ts";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay, encodeReplay, type Setup } from "../../engine/replay.ts";
import type { Outcome } from "../../engine/rules.ts";
import { replayOf, type Run } from "../../engine/run.ts";
import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import { ReplayError } from "../../engine/track.ts";
import * as addresses from "../../pages/addresses.ts";
import { now } from "../data/clock.ts";
import type { Player } from "../data/players.ts";
import { dropSavedRun, savedRun, saveRun } from "../data/saved_runs.ts";
import { bestRun, keepScore, medalRun } from "../data/scores.ts";
import type { Finish, Match } from "./match.ts";
import type { Plan } from "./plan.ts";
import { notePlayed } from "./played.ts";
import { addToTally } from "./tally.ts";
import { loadAfterReady } from "./use_after_ready.ts";

/** A chat app's browser may close with no warning. This much of a run can be lost then. */
const SAVE_TICKS = 3 * TICKS_PER_SECOND;

const slotOf = (plan: Plan, setup: Setup): Setup & { house?: string } => ({
  ...setup,
  house: plan.house?.skill,
});

/** Whether a saved run is the one that this plan would go on with. */
function belongsTo(plan: Plan, setup: Setup, saved: Setup): boolean {
  if (saved.origin.kind === "daily" && saved.origin.day === plan.lateDay) return true;
  return setup.origin.kind === "fresh" || saved.seed === setup.seed;
}

/** The saved run that waits for this plan, unless it is damaged. */
export function resumedRun(plan: Plan, player: Player, setup: Setup): Run | undefined {
  const saved = savedRun(player.key, slotOf(plan, setup));
  if (!saved) return undefined;
  try {
    const replay = decodeReplay(saved.replay);
    if (!belongsTo(plan, setup, replay)) return undefined;
    const run = playThrough(plan.revisions, replay);
    return run.outcome || run.tracks.length !== plan.mode.players ? undefined : run;
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}

function save(match: Match): void {
  const { plan, player, run, rival } = match;
  const { seed, origin, game, mode } = run.setup;
  if (run.ticks === 0 || run.outcome) return;
  const daily = origin.kind === "daily" && addresses.play(`${game}/${mode}`, { daily: origin.day });
  saveRun(player.key, slotOf(plan, run.setup), {
    replay: encodeReplay(replayOf(run)),
    address: daily || plan.address,
    seed,
    rival: rival && { kind: rival.kind, name: rival.name, replay: encodeReplay(rival.replay) },
  });
  notePlayed(player, run);
}

/** Gives up an unfinished run. */
export function abandon({ plan, player, run, practice }: Match): void {
  if (!practice) dropSavedRun(player.key, slotOf(plan, run.setup));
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
  notePlayed(player, run);
  if (mode.players === 2) addToTally(plan, outcome.winner);
  if (!mode.ranking) return { replay };
  const score = keepScore(
    { ...run.setup, ...result, owner: player.key, at: now(), status: "waiting" },
    replay,
    mode,
  );
  // If the menus did not come, the page reloads when it can, and sends the run then.
  loadAfterReady().then(({ flushOutbox }) => flushOutbox(), () => {});
  const newBest = best && result.score > 0 && compareResults(mode.ranking, result, best) < 0;
  const medal = medalFor(mode, run.setup.revision, result);
  const better = medalRank(medal) > medalRank(held);
  return { replay, score, newBest, newMedal: better && medal ? medal : undefined };
}

export function saveAsPlayed(match: Match): void {
  const { run, driver } = match;
  driver.listen((change) => {
    const { outcome } = run;
    // Filing takes as long as several frames, so the crash is drawn first.
    if (change === "phase" && outcome) setTimeout(() => match.finish = finish(match, outcome));
    else if (driver.phase() === "paused" || run.ticks % SAVE_TICKS === 0) save(match);
  });
}
