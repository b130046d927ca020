/** One player's run in a one-player round, as the server plays it from the inputs that come. */

import { encodeReplay, type Setup } from "../../engine/replay.ts";
import {
  emptyLog,
  type InputLog,
  playStep,
  type RoundRun,
  startRoundRun,
} from "../../engine/round.ts";
import { IDLE, type Input, type Revisions } from "../../engine/rules.ts";
import { replayOf } from "../../engine/run.ts";

/** A run, and the inputs that it was played from. */
export interface Runner {
  readonly played: RoundRun;
  readonly log: InputLog;
  /** The step at which the run stops, if it gets that far. */
  limit: number;
  /** Whether its phone has sent anything in this round. */
  heard: boolean;
}

/** What a run has come to. */
export interface RunResult {
  readonly score: number;
  /** How long a win took. Anything else took for ever. */
  readonly winTicks: number;
  readonly replay: string;
}

/** `limit` is the round's length in steps. */
export function startRunner(revisions: Revisions, setup: Setup, limit: number): Runner {
  return { played: startRoundRun(revisions, setup), log: emptyLog(limit), limit, heard: false };
}

/** Whether it takes no more inputs. */
export function isOut({ played, limit }: Runner): boolean {
  return played.run.outcome !== undefined || played.steps >= limit;
}

/** The final score, or else the score so far. */
export function scoreOf({ run }: RoundRun): number {
  return run.outcome?.score ?? run.rules.score(run.state);
}

/** Plays inputs that begin at a step, leaving out those that it has had. */
export function playInputs(runner: Runner, from: number, inputs: readonly Input[]): void {
  const { played, log } = runner;
  while (log.length < from + inputs.length && !isOut(runner)) {
    const input = inputs[log.length - from];
    log.inputs[log.length++] = input;
    playStep(played, input);
  }
}

/** Plays idle steps up to this one. */
export function idleUntil(runner: Runner, step: number): void {
  while (runner.log.length < step && !isOut(runner)) playInputs(runner, runner.log.length, [IDLE]);
}

/** The result if nothing more came, and the run were idle up to the step. It changes nothing. */
export function resultAt(runner: Runner, step: number): RunResult {
  let { played } = runner;
  if (!isOut(runner)) {
    const { run } = played;
    const { state, tracks } = structuredClone({ state: run.state, tracks: run.tracks });
    played = { ...played, run: { ...run, state, tracks } };
    while (played.steps < step && !played.run.outcome) playStep(played, IDLE);
  }
  const { run } = played;
  const winTicks = run.outcome?.ending === "won" ? run.ticks : Number.MAX_SAFE_INTEGER;
  return { score: scoreOf(played), winTicks, replay: encodeReplay(replayOf(run)) };
}
