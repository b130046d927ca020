/** One player's run in a one-player round, as the server plays it from the inputs that come. */

import { encodeReplay, type Setup } from "../../engine/replay.ts";
import {
  emptyLog,
  type InputLog,
  isCourse,
  isFinished,
  playStep,
  type RoundRun,
  roundScore,
  startRoundRun,
} from "../../engine/round.ts";
import { IDLE, type Input, type Revisions } from "../../engine/rules.ts";
import { replayOf } from "../../engine/run.ts";
import { notePress, type Presses } from "./copying.ts";

/** A run, and the inputs that it was played from. */
export interface Runner {
  readonly played: RoundRun;
  readonly log: InputLog;
  readonly presses: Presses;
  /** The step at which the run stops, if it gets that far. */
  limit: number;
  /** Whether its phone has sent a step of this round. */
  heard: boolean;
  /** Its phone has not been told of the round, or has said that it stopped. It holds no inputs. */
  away: boolean;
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
  const played = startRoundRun(revisions, setup);
  return { played, log: emptyLog(limit), presses: new Map(), limit, heard: false, away: true };
}

/** Whether it takes no more inputs. */
export function isOut({ played, limit }: Runner): boolean {
  return isFinished(played) || played.steps >= limit;
}

function play({ played, log }: Runner, input: Input): void {
  log.inputs[log.length++] = input;
  playStep(played, input);
}

/** Plays a phone's inputs that begin at a step, leaving out those that it has had. */
export function playInputs(
  runner: Runner,
  from: number,
  inputs: readonly Input[],
  heardAt: number,
): void {
  const { played, log, presses } = runner;
  while (log.length < from + inputs.length && !isOut(runner)) {
    const step = log.length;
    const input = inputs[step - from];
    // Two people can honestly make the very same run on a course.
    if (input !== (log.inputs[step - 1] ?? IDLE) && !isCourse(played)) {
      notePress(presses, { tick: played.run.ticks, step, input }, heardAt);
    }
    runner.heard = true;
    play(runner, input);
  }
}

/** Takes no more inputs for the run, which is idle up to the step. */
export function stopAt(runner: Runner, step: number): void {
  while (runner.log.length < step && !isOut(runner)) play(runner, IDLE);
  runner.limit = runner.log.length;
}

/** The run as it would be if it were idle up to the step. It changes nothing. */
export function idledTo(runner: Runner, step: number): RoundRun {
  if (isOut(runner)) return runner.played;
  const { run } = runner.played;
  const { state, tracks } = structuredClone({ state: run.state, tracks: run.tracks });
  const played = { ...runner.played, run: { ...run, state, tracks } };
  while (played.steps < step && !played.run.outcome) playStep(played, IDLE);
  return played;
}

/** The result if nothing more came. */
export function resultAt(runner: Runner, step: number): RunResult {
  const played = idledTo(runner, step);
  const run = played.best ?? played.run;
  const winTicks = run.outcome?.ending === "won" ? run.ticks : Number.MAX_SAFE_INTEGER;
  return { score: roundScore(played), winTicks, replay: encodeReplay(replayOf(run)) };
}
