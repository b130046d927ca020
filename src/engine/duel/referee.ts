/** The server's side of a duel: it owns the clock, orders the inputs and gives the result. */

import type { Setup } from "../replay.ts";
import { type Game, IDLE, type Input, MAX_INPUT, TICKS_PER_SECOND } from "../rules.ts";
import { advance, type Run, startRun } from "../run.ts";
import { append, type Track } from "../track.ts";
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
import { type PressQueue, takeInput } from "./presses.ts";

/** How often a duel waits for each player, and for how long each time. */
export const WAITS = 3;
export const WAIT_MS = 30_000;

export const COUNTDOWN_MS = 3000;

/** A player who is silent this long has dropped. With no wait left, the game plays on for longer. */
export const SILENCE_MS = 1000;
const LAST_SILENCE_MS = 3000;

/** A game that has waited this long for a first move is started. */
const START_STEPS = 3 * TICKS_PER_SECOND;

/** Two players who avoid each other for this long have tied. */
const MAX_STEPS = 15 * 60 * TICKS_PER_SECOND;

/** No honest client is this far ahead of the referee, or has this many presses on their way. */
const MAX_EARLY_STEPS = 2 * TICKS_PER_SECOND;

/** When the server itself stalls for longer than this, the duel has stood still with it. */
const MAX_GAP_MS = 250;

const NO_INPUTS = SEATS.map(() => IDLE);

export interface Referee {
  /** Its inputs are the duel's replay. */
  readonly run: Run;
  /** Takes a message from a seat, or from someone who watches. The answer is for them alone. */
  receive(
    seat: number | undefined,
    message: ToReferee,
    now: number,
  ): { readonly reply?: FromReferee; readonly refusal?: string };
  /** Lets time pass, and gives the messages for everyone. Call it about once a step. */
  advance(now: number): FromReferee[];
  /** The seat's connection has closed. Its next message brings it back. */
  disconnect(seat: number, now: number): void;
  /** The seat has left for good. */
  resign(seat: number): void;
  result(): DuelResult | undefined;
}

interface Player {
  readonly queue: PressQueue;
  /** Their input on each closed step. */
  readonly log: Track;
  heardAt: number;
  waitsLeft: number;
  /** Set while the duel waits for them. */
  absentUntil?: number;
  /** Whether they have moved since the game began to wait for a move. */
  moved: boolean;
}

/** A duel whose first countdown ends at `startsAt`. */
export function createReferee(game: Game, setup: Setup, startsAt: number, now: number): Referee {
  const run = startRun(game.revisions, setup, SEATS.length);
  const players = SEATS.map((): Player => ({
    queue: { presses: [], held: IDLE, taken: -1 },
    log: [],
    // A phone has the whole countdown to load the game.
    heardAt: startsAt - SILENCE_MS,
    waitsLeft: WAITS,
    moved: false,
  }));
  let zeroAt = startsAt;
  let advancedAt = now;
  let closed = 0;
  let hashed = 0;
  let waitedSteps = 0;
  let result: DuelResult | undefined;
  let statusChanged = false;

  const isAbsent = (player: Player): boolean => player.absentUntil !== undefined;

  function status(): DuelStatus {
    const absent = players.flatMap(({ absentUntil: until }, seat) =>
      until === undefined ? [] : [{ seat, until }]
    );
    return { zeroAt, startsAt, absent, waitsLeft: players.map((one) => one.waitsLeft), result };
  }

  function closedSteps(from: number, inputs: readonly Track[]): ClosedSteps {
    const held = players.map(({ queue }) => queue.held);
    return { from, inputs, held, taken: players.map(({ queue }) => queue.taken) };
  }

  function finish(winner: number | null): void {
    if (result) return;
    const scores = SEATS.map((seat) => run.rules.score(run.state, seat));
    result = { winner, scores, forfeit: !run.outcome };
    for (const player of players) player.absentUntil = undefined;
    statusChanged = true;
  }

  function forfeit(seat: number): void {
    finish(isAbsent(players[1 - seat]) ? null : 1 - seat);
  }

  function drop(seat: number, now: number): void {
    const player = players[seat];
    if (result || isAbsent(player)) return;
    if (player.waitsLeft === 0) return forfeit(seat);
    player.waitsLeft--;
    player.absentUntil = now + WAIT_MS;
    statusChanged = true;
  }

  function hearFrom(player: Player, now: number): void {
    player.heardAt = Math.max(player.heardAt, now);
    if (!isAbsent(player)) return;
    player.absentUntil = undefined;
    startsAt = now + COUNTDOWN_MS;
    zeroAt = startsAt - closed * STEP_MS;
    statusChanged = true;
  }

  function checkPresence(seat: number, now: number): void {
    const { absentUntil, heardAt, waitsLeft } = players[seat];
    if (absentUntil !== undefined) {
      if (now >= absentUntil) forfeit(seat);
    } else if (now - heardAt > (waitsLeft > 0 ? SILENCE_MS : LAST_SILENCE_MS)) {
      drop(seat, now);
    }
  }

  function excuseOwnStall(now: number): void {
    const lost = now - advancedAt - MAX_GAP_MS;
    advancedAt = now;
    if (lost <= 0) return;
    for (const player of players) player.heardAt += lost;
    if (now <= startsAt) return;
    zeroAt += Math.min(lost, now - startsAt);
    statusChanged = true;
  }

  /** A seat's input while the game waits: its own, or in the end the lowest that makes a move. */
  function startingInput(own: Input, seat: number): Input {
    const { rules, state } = run;
    const player = players[seat];
    const moves = (input: Input): boolean => !rules.waits(state, NO_INPUTS.with(seat, input));
    player.moved ||= moves(own);
    if (player.moved || waitedSteps < START_STEPS) return own;
    for (let input = IDLE; input <= MAX_INPUT; input++) {
      if (rules.accepts(input) && moves(input)) return input;
    }
    return own;
  }

  function closeStep(): readonly Input[] {
    let inputs = players.map(({ queue }) => takeInput(queue, closed));
    if (run.rules.waits(run.state, NO_INPUTS)) {
      inputs = inputs.map(startingInput);
      waitedSteps++;
    } else {
      waitedSteps = 0;
      for (const player of players) player.moved = false;
    }
    advance(run, inputs);
    closed++;
    if (run.outcome || closed === MAX_STEPS) finish(run.outcome?.winner ?? null);
    return inputs;
  }

  function closeDueSteps(now: number): ClosedSteps | undefined {
    const from = closed;
    const tracks = SEATS.map((): Track => []);
    while (!result && zeroAt + (closed + 1) * STEP_MS <= now) {
      closeStep().forEach((input, seat) => {
        append(tracks[seat], input, 1);
        append(players[seat].log, input, 1);
      });
    }
    if (closed === from) return undefined;
    if (closed - hashed < TICKS_PER_SECOND) return closedSteps(from, tracks);
    hashed = closed;
    return { ...closedSteps(from, tracks), hash: hashState(run.state) };
  }

  function refusalOf({ presses }: PressQueue, { step, input }: Press): string | undefined {
    if (!run.rules.accepts(input)) return `The game has no input ${input}.`;
    if (step > closed + MAX_EARLY_STEPS) return "The press is dated in the future.";
    if (presses.length >= MAX_EARLY_STEPS) return "Too many presses are waiting.";
    return undefined;
  }

  function sync(player: Player | undefined, now: number): FromReferee {
    if (player) {
      // The client starts afresh, and knows nothing of what it pressed before.
      player.queue.presses.length = 0;
      player.queue.held = IDLE;
    }
    const steps = closedSteps(0, players.map(({ log }) => [...log]));
    return { kind: "sync", now, status: status(), steps };
  }

  return {
    run,
    receive(seat, message, now) {
      const player = seat === undefined ? undefined : players[seat];
      if (player) hearFrom(player, now);
      if (message.kind === "sync") return { reply: sync(player, now) };
      if (message.kind === "ping") return { reply: { kind: "pong", at: message.at, now } };
      if (!player) return { refusal: "Only the duel's two players can steer." };
      if (result) return {};
      const refusal = refusalOf(player.queue, message);
      if (!refusal) player.queue.presses.push(message);
      return { refusal };
    },
    advance(now) {
      const messages: FromReferee[] = [];
      if (!result) {
        excuseOwnStall(now);
        for (const seat of SEATS) checkPresence(seat, now);
        const steps = players.some(isAbsent) ? undefined : closeDueSteps(now);
        if (steps) messages.push({ kind: "steps", ...steps });
      }
      if (statusChanged) messages.push({ kind: "status", status: status() });
      statusChanged = false;
      return messages;
    },
    disconnect: drop,
    resign: (seat) => finish(1 - seat),
    result: () => result,
  };
}
