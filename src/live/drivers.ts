/** The drivers of a room's round. Each is made for the round in `state.view`, at any time in it. */

import type { Driver, Hear, Phase } from "../engine/driver.ts";
import { createDuelClient, type DuelClient } from "../engine/duel/client.ts";
import {
  type InputLog,
  isCourse,
  isFinished,
  MIN_TRY_STEPS,
  playStep,
  RESTART,
  type RoundRun,
  startRoundRun,
  stepsIn,
  waitsForMove,
} from "../engine/round.ts";
import {
  IDLE,
  type Input,
  type InputSource,
  type Revisions,
  TICKS_PER_SECOND,
} from "../engine/rules.ts";
import type { Run } from "../engine/run.ts";
import { roundSteps } from "../protocol/room.ts";
import { type FollowedRun, followRun } from "./followed_run.ts";
import { nearestRivals } from "./rivals.ts";
import type { RoundInputs } from "./round_inputs.ts";
import type { RoomSession } from "./session.ts";

/** After a longer gap between two frames, the player has missed those steps, and they are idle. */
const MAX_FRAME_STEPS = TICKS_PER_SECOND / 2;

const CHOOSE_GHOSTS_MS = 4000;

/** On a course, the end of a try is seen for this long, and then the next is laid out. */
const AFTERMATH_STEPS = 50;

/** The driver of the player's own run. */
export interface PlayerDriver<State = unknown, Event = unknown> extends Driver<State, Event> {
  /** On a course, the quickest try that cleared it. */
  best(): Run<State, Event> | undefined;
  /** On a course, gives up this try for the next. */
  restart(): void;
}

function inputsOfRound(session: RoomSession): RoundInputs {
  const inputs = session.line.inputs();
  if (!inputs) throw new Error("The room has had no one-player round.");
  return inputs;
}

function countdownOf(session: RoomSession, { round }: RoundInputs): number | undefined {
  const left = round.startsAt - session.now();
  return left > 0 ? Math.ceil(left / 1000) : undefined;
}

function phaseOf(session: RoomSession, inputs: RoundInputs, played: RoundRun): Phase {
  if (inputs.over || isFinished(played)) return "over";
  if (played.steps === 0 && countdownOf(session, inputs)) return "countdown";
  if (played.steps >= roundSteps(inputs.round)) return "over";
  if (played.run.outcome) return "playing";
  return waitsForMove(played) ? "ready" : "playing";
}

/**
 * The player's own run in a one-player round. It plays on while the connection is lost. Each
 * try of a course gets a new source of inputs.
 */
export function playerDriver<State, Event>(
  session: RoomSession,
  revisions: Revisions<State, Event>,
  newSource: () => InputSource<State>,
  { showGhosts = true } = {},
): PlayerDriver<State, Event> {
  const inputs = inputsOfRound(session);
  const { setup, startsAt } = inputs.round;
  const rivals = new Map<number, FollowedRun<State, Event>>();
  let played = startRoundRun(revisions, setup);
  let playedLog: InputLog | undefined;
  let blend = 1;
  let ghostSeats: number[] = [];
  let choseAt = -Infinity;
  let source = newSource();
  let givenUp = false;

  function nextInput(): Input {
    const { run, steps, begunAt, waited } = played;
    const wantsNext = run.outcome ? waited >= AFTERMATH_STEPS : givenUp;
    if (!wantsNext || steps - begunAt < MIN_TRY_STEPS) {
      return run.outcome ? IDLE : source.input(run.state);
    }
    givenUp = false;
    source = newSource();
    return RESTART;
  }

  function play(log: InputLog, hear: Hear<State, Event>): void {
    // The server's log has taken the place of the phone's.
    if (playedLog && playedLog !== log) played = startRoundRun(revisions, setup);
    playedLog = log;
    while (played.steps < log.length && !isFinished(played)) {
      playStep(played, log.inputs[played.steps]);
    }

    const clock = stepsIn(session.now() - startsAt);
    const due = Math.min(Math.floor(clock), roundSteps(inputs.round));
    const missed = due - played.steps > MAX_FRAME_STEPS;
    while (played.steps < due && !isFinished(played)) {
      const input = missed ? IDLE : nextInput();
      log.inputs[log.length++] = input;
      const events = playStep(played, input);
      if (missed) continue;
      const { run } = played;
      for (const event of events) hear({ tick: run.ticks, event }, run.state);
    }
    blend = Math.max(0, Math.min(1, clock - played.steps));
  }

  function moveGhosts(seconds: number): void {
    const { live, seat } = session.state;
    if (seat !== undefined && session.line.now() - choseAt >= CHOOSE_GHOSTS_MS) {
      choseAt = session.line.now();
      ghostSeats = nearestRivals(live, seat, ghostSeats);
    }
    for (const ghostSeat of ghostSeats) {
      const rival = rivals.get(ghostSeat) ?? followRun(inputs, revisions, ghostSeat);
      rivals.set(ghostSeat, rival);
      rival.advance(seconds);
    }
  }

  function ghosts(): State[] {
    const states = [];
    for (const seat of ghostSeats) {
      const rival = rivals.get(seat);
      if (rival?.isCurrent() && !rival.played.run.outcome) states.push(rival.played.run.state);
    }
    return states;
  }

  const phase = (): Phase => phaseOf(session, inputs, played);
  return {
    get run() {
      return played.run;
    },
    seats: [0],
    live: true,
    phase,
    countdown: () => countdownOf(session, inputs),
    advance(seconds, hear) {
      if (inputs.own && !inputs.over) play(inputs.own, hear);
      if (showGhosts && phase() !== "over") moveGhosts(seconds);
      else ghostSeats = [];
    },
    scene() {
      const { setup, state, outcome } = played.run;
      const moving = phase() === "playing" && !outcome;
      return { setup, state, blend: moving ? blend : 1, ghosts: ghosts() };
    },
    best: () => played.best,
    restart() {
      givenUp = isCourse(played) && played.run.ticks > 0;
    },
    interrupt() {},
  };
}

/** One seat's run in a one-player round, a moment behind. A phone can watch three at once. */
export function watcherDriver<State, Event>(
  session: RoomSession,
  revisions: Revisions<State, Event>,
  seat: number,
): Driver<State, Event> {
  const inputs = inputsOfRound(session);
  const { played, advance, blend } = followRun(inputs, revisions, seat);
  return {
    get run() {
      return played.run;
    },
    seats: [],
    live: true,
    phase: () => phaseOf(session, inputs, played),
    countdown: () => countdownOf(session, inputs),
    advance,
    scene: () => ({ setup: played.run.setup, state: played.run.state, blend: blend(), ghosts: [] }),
    interrupt() {},
  };
}

/** A duel, for one of its players, who gives a source of inputs, or for someone who watches. */
export function duelDriver<State, Event>(
  session: RoomSession,
  revisions: Revisions<State, Event>,
  source?: InputSource<State>,
): DuelClient<State, Event> {
  const { state: { view, seat }, line } = session;
  if (!view?.round) throw new Error("The room is playing no round.");
  const { setup } = view.round;
  const client = createDuelClient({
    revisions,
    setup,
    ...(source && seat !== undefined && { seat, source }),
    now: line.now,
    send(message) {
      if (session.state.view?.round?.setup.seed !== setup.seed) return;
      line.send({ type: "duel", seed: setup.seed, message });
    },
  });
  line.listenToDuel(setup.seed, client);
  return client;
}
