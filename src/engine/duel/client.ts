/** A phone's side of a duel, as a driver: it shows its player's presses at once, and sends them. */

import type { Driver, Hear, Phase, Scene } from "../driver.ts";
import type { Setup } from "../replay.ts";
import { IDLE, type InputSource, type Revisions, TICKS_PER_SECOND } from "../rules.ts";
import { advance, startRun } from "../run.ts";
import { restoreSnapshot, takeSnapshot } from "../snapshot.ts";
import { playTrack, trackTicks } from "../track.ts";
import { createDuelClock, followAhead, followBehind } from "./clock.ts";
import {
  type ClosedSteps,
  type DuelResult,
  type DuelStatus,
  type FromReferee,
  hashState,
  type Press,
  SEATS,
  STEP_MS,
  type ToReferee,
} from "./messages.ts";
import { createPrediction, type Inputs, type Past } from "./prediction.ts";
import { takeInput } from "./presses.ts";

/** With no word from the referee, the game goes this far on guesses and then stands still. */
export const MAX_GUESSED_STEPS = 30;

/** A press is sent in the frame after its step, and the worst delay so far may be outdone. */
const MARGIN_STEPS = 1.5;

const PING_MS = 100;
const SYNC_RETRY_MS = 2000;

/** With nothing from the referee for this long, the connection counts as weak. */
const QUIET_MS = 400;

/** An input that lasts this many steps is a button held down, not a press to be made once. */
const HOLD_STEPS = 4;

/** More steps than this are caught up with at once, unseen and unheard. */
const MAX_BACKLOG_STEPS = 3 * TICKS_PER_SECOND;

const NO_INPUTS = SEATS.map(() => IDLE);

export interface DuelOptions<State, Event> {
  readonly revisions: Revisions<State, Event>;
  readonly setup: Setup;
  /** Both are left out by someone who watches. */
  readonly seat?: number;
  readonly source?: InputSource<State>;
  /** Milliseconds on any steady clock. */
  now(): number;
  send(message: ToReferee): void;
}

/** A player for whom the duel is waiting. */
export interface Wait {
  readonly seat: number;
  readonly secondsLeft: number;
  /** How many more times it will wait for them. */
  readonly waitsLeft: number;
}

/** Its `run` holds only what the referee has confirmed. It is `paused` while the duel waits. */
export interface DuelClient<State = unknown, Event = unknown> extends Driver<State, Event> {
  readonly live: true;
  /** The number that the countdown shows, while there is one. */
  countdown(): number | undefined;
  receive(message: FromReferee): void;
  /** Messages may have been lost, since the connection is a new one. */
  reconnected(): void;
  /** Set once the last step has been shown. */
  result(): DuelResult | undefined;
  waitingFor(): Wait | undefined;
  isWeak(): boolean;
  /** How many steps the rival is drawn behind the player. */
  rivalDelay(): number;
}

export function createDuelClient<State, Event>(
  options: DuelOptions<State, Event>,
): DuelClient<State, Event> {
  const { setup, seat, source, now, send } = options;
  const run = startRun(options.revisions, setup, SEATS.length);
  const beginning = takeSnapshot(run);
  const past: Past<State, Event> = { run, steps: 0 };
  const prediction = seat === undefined ? undefined : createPrediction<State, Event>(
    seat,
    run.state,
  );
  const clock = createDuelClock();
  /** The inputs of each closed step, and the hashes that are still to be checked, by step. */
  let log: Inputs[] = [];
  const hashes = new Map<number, number>();
  let held: Inputs = NO_INPUTS;
  /** Sent, and not yet in the log. */
  let pending: Press[] = [];
  let status: DuelStatus | undefined;
  /** When the whole log was asked for, while it has not come. */
  let askedAt: number | undefined = -Infinity;
  let mismatch: number | undefined;
  /** In steps with a fraction: where the player is, and where the rival is. */
  let ahead = 0;
  let behind = 0;
  let pastMoved = false;
  let lastInput = IDLE;
  let lastInputSteps = 0;
  let pingedAt = -Infinity;
  let heardAt = now();
  let advancedAt = now();

  function takeSteps(steps: ClosedSteps): void {
    const sources = steps.inputs.map(playTrack);
    for (let left = trackTicks(steps.inputs[0]); left > 0; left--) {
      log.push(sources.map((one) => one.input(undefined)));
    }
    if (steps.hash !== undefined) hashes.set(log.length, steps.hash);
    held = steps.held;
    if (seat !== undefined) pending = pending.filter(({ step }) => step > steps.taken[seat]);
  }

  function takeSync(steps: ClosedSteps): void {
    log = [];
    pending = [];
    takeSteps(steps);
    if (mismatch !== undefined) {
      const shown = past.steps;
      restoreSnapshot(run, beginning);
      past.steps = 0;
      while (past.steps < shown) advance(run, log[past.steps++]);
      prediction?.reset();
    }
    askedAt = undefined;
    mismatch = undefined;
  }

  function receive(message: FromReferee): void {
    heardAt = now();
    if (message.kind === "pong") {
      clock.measureUp(message.at, message.now);
      if (log.length === 0) clock.measureDown(message.now, heardAt);
    } else if (message.kind === "sync") {
      status = message.status;
      clock.measureDown(message.now, heardAt);
      takeSync(message.steps);
    } else if (!status || askedAt !== undefined) {
      // The answer that is on its way will hold this too.
    } else if (message.kind === "status") {
      status = message.status;
    } else if (message.from === log.length) {
      // The first of these steps has been due for longest.
      clock.measureDown(status.zeroAt + (message.from + 1) * STEP_MS, heardAt);
      takeSteps(message);
    } else {
      askedAt = -Infinity;
    }
  }

  function keepInTouch(time: number): void {
    if (askedAt !== undefined && time - askedAt >= SYNC_RETRY_MS) {
      askedAt = time;
      send({ kind: "sync", mismatch });
    }
    if (seat !== undefined && !status?.result && time - pingedAt >= PING_MS) {
      pingedAt = time;
      send({ kind: "ping", at: time });
    }
  }

  function confirmStep(hear?: Hear<State, Event>): void {
    const inputs = log[past.steps++];
    const events = advance(run, inputs);
    pastMoved = events !== undefined;
    const news = prediction ? prediction.confirm(past.steps, inputs, events ?? []) : events;
    for (const event of news ?? []) hear?.({ tick: run.ticks, event }, run.state);
    const hash = hashes.get(past.steps);
    hashes.delete(past.steps);
    if (hash === undefined || hash === hashState(run.state)) return;
    mismatch = past.steps;
    askedAt ??= -Infinity;
  }

  function advancePast(target: number, ms: number, hear: Hear<State, Event>): void {
    const cameLate = past.steps === 0 && log.length > MAX_GUESSED_STEPS;
    if (cameLate || log.length - behind > MAX_BACKLOG_STEPS) {
      while (past.steps < log.length - 1) confirmStep();
      behind = Math.max(behind, past.steps);
    }
    // Just short of the next step, the last one is drawn complete.
    behind = Math.min(followBehind(behind, target, ms), log.length + 0.999);
    while (past.steps < Math.floor(behind)) confirmStep(hear);
  }

  /** The inputs from the past up to a step: the log's, and then what the referee will make of ours. */
  function inputsUpTo(end: number, own: number): Inputs[] {
    const inputs = log.slice(past.steps, end);
    const queue = { presses: [...pending], held: held[own], taken: -1 };
    for (let step = log.length; step < end; step++) {
      const guess = [...held];
      guess[own] = takeInput(queue, step);
      inputs.push(guess);
    }
    return inputs;
  }

  function readInput(step: number, own: number, state: State): void {
    const input = source?.input(state) ?? IDLE;
    lastInputSteps = input === lastInput ? lastInputSteps + 1 : 1;
    lastInput = input;
    const willHold = pending.filter(({ hold }) => hold).at(-1)?.input ?? held[own];
    if (input === willHold) return;
    const press = { step, input, hold: input === IDLE || lastInputSteps >= HOLD_STEPS };
    pending.push(press);
    send({ kind: "press", ...press });
  }

  function advancePlayer(target: number, ms: number, hear: Hear<State, Event>): void {
    if (seat === undefined || !prediction) return;
    const predict = (end: number): void => prediction.update(past, inputsUpTo(end, seat), hear);
    const before = Math.floor(ahead);
    ahead = Math.min(followAhead(ahead, target, ms), log.length + MAX_GUESSED_STEPS + 0.999);
    ahead = Math.max(ahead, behind);
    const end = Math.floor(ahead);
    // Steps that were leapt over, or that are closed already, get no input of their own.
    const open = Math.max(before, end - MAX_GUESSED_STEPS, Math.min(log.length, end - 1));
    for (let step = open; step < end && !status?.result; step++) {
      predict(step);
      readInput(step, seat, prediction.state());
    }
    predict(status?.result ? Math.min(end, log.length) : end);
  }

  function result(): DuelResult | undefined {
    return past.steps === log.length ? status?.result : undefined;
  }

  const shownState = (): State => prediction && !result() ? prediction.state() : run.state;
  const msToStart = (): number => status ? status.startsAt - clock.ahead(now()) : Infinity;

  function phase(): Phase {
    if (result()) return "over";
    if (status?.absent.length) return "paused";
    if (msToStart() > 0 && !status?.result) return "countdown";
    return run.rules.waits(shownState(), NO_INPUTS) ? "ready" : "playing";
  }

  function scene(): Scene<State> {
    const pastBlend = pastMoved && !result() ? behind - past.steps : 1;
    if (seat === undefined || !prediction || result()) {
      return { setup, state: run.state, blend: pastBlend, ghosts: [] };
    }
    return {
      setup,
      state: prediction.state(),
      blend: prediction.isMoving() ? ahead % 1 : 1,
      ghosts: [],
      delayed: { seat: 1 - seat, state: run.state, blend: pastBlend },
    };
  }

  return {
    run,
    seats: seat === undefined ? [] : [seat],
    live: true,
    phase,
    scene,
    receive,
    result,
    advance(_seconds, hear) {
      const time = now();
      const ms = time - advancedAt;
      advancedAt = time;
      keepInTouch(time);
      if (!status) return;
      const { zeroAt, startsAt, absent } = status;
      const stepAt = (refereeTime: number): number => (refereeTime - zeroAt) / STEP_MS;
      const stands = absent.length > 0 || status.result !== undefined;
      const behindAt = Math.max(clock.behind(time), startsAt);
      advancePast(stands ? log.length + 1 : stepAt(behindAt), ms, hear);
      // A step's input is read as the step ends here, and must arrive before it ends there.
      const target = stepAt(clock.ahead(time)) + MARGIN_STEPS;
      advancePlayer(stands || msToStart() > 0 ? -Infinity : target, ms, hear);
    },
    interrupt() {},
    reconnected() {
      askedAt = -Infinity;
    },
    countdown: () => status && phase() === "countdown" ? Math.ceil(msToStart() / 1000) : undefined,
    waitingFor() {
      const absence = status?.absent.find((one) => one.seat !== seat) ?? status?.absent.at(0);
      if (!status || !absence) return undefined;
      const secondsLeft = Math.max(0, Math.ceil((absence.until - clock.ahead(now())) / 1000));
      return { seat: absence.seat, secondsLeft, waitsLeft: status.waitsLeft[absence.seat] };
    },
    isWeak: () =>
      seat !== undefined && !status?.result && (clock.isWeak() || now() - heardAt > QUIET_MS),
    rivalDelay: () => ahead - behind,
  };
}
