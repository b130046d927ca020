/** A phone's inputs in a one-player round: its own, which it sends, and those that it follows. */

import { agreesWithLog, emptyLog, encodeLog, type InputLog, inputsOf } from "../engine/round.ts";
import { decodeTrack } from "../engine/track.ts";
import { type LiveRound, MAX_FOLLOWED, roundSteps, type SeatInputs } from "../protocol/room.ts";
import type { ClientMessage } from "../protocol/room_requests.ts";

/** A seat that no driver has read for this long is no longer followed. */
const FOLLOW_MS = 1000;

/** The session keeps it, so it outlasts any driver and any connection. */
export interface RoundInputs {
  /** As the server last told it. A skip brings its end forward. */
  round: LiveRound;
  /** The room has gone on, and nothing more is played. */
  over: boolean;
  /**
   * The player's own inputs, for their driver to add to. There are none until the server has said
   * what it has, and they are replaced if that is something else.
   */
  readonly own: InputLog | undefined;
  /** What has come of a seat's inputs. To keep reading them is to follow that seat. */
  read(seat: number): InputLog;
  hearResume(track: string): void;
  hearRuns(runs: readonly SeatInputs[]): void;
  /** The connection is a new one, and the server has forgotten whom it follows. */
  reconnected(): void;
  /** Sends the own inputs that are new, and any change in who is followed. */
  flush(): void;
  /** Says that no more steps are played until the next connection. */
  sendAway(): void;
  /** Whether the server would wait for this phone's inputs, if it lost the connection now. */
  isAwaited(): boolean;
  /** Sends the whole run, to a server that has ended the round without it. */
  sendLast(): void;
}

/** It sends nothing until `flush`. */
export function createRoundInputs(
  round: LiveRound,
  line: { readonly big: boolean; now(): number; send(message: ClientMessage): void },
): RoundInputs {
  const { seed } = round.setup;
  const steps = roundSteps(round);
  const others = new Map<number, { log: InputLog; readAt: number }>();
  let own: InputLog | undefined;
  /** How many own steps the server has, or will have. Unknown on a new connection. */
  let sent: number | undefined;
  let following = "";
  let awaited = false;

  function other(seat: number): { log: InputLog; readAt: number } {
    const found = others.get(seat) ?? { log: emptyLog(steps), readAt: -Infinity };
    others.set(seat, found);
    return found;
  }

  function extend(log: InputLog, from: number, inputs: readonly number[]): void {
    log.inputs.set(inputs, from);
    log.length = Math.max(log.length, from + inputs.length);
  }

  function follow(): void {
    const wanted = [...others].filter(([, { readAt }]) => line.now() - readAt < FOLLOW_MS)
      .sort(([, a], [, b]) => b.readAt - a.readAt).slice(0, MAX_FOLLOWED)
      .sort(([a], [b]) => a - b);
    const names = wanted.map(([seat]) => seat).join();
    if (names === following) return;
    following = names;
    line.send({ type: "follow", seed, seats: wanted.map(([seat, { log }]) => [seat, log.length]) });
  }

  return {
    round,
    over: false,
    get own(): InputLog | undefined {
      return own;
    },
    read(seat) {
      const found = other(seat);
      found.readAt = line.now();
      return found.log;
    },
    hearResume(track) {
      const inputs = inputsOf(decodeTrack(track), steps);
      sent = inputs.length;
      awaited = true;
      if (own && own.length >= inputs.length && agreesWithLog(own, 0, inputs)) return;
      own = emptyLog(steps);
      extend(own, 0, inputs);
    },
    hearRuns(runs) {
      for (const [seat, from, track] of runs) {
        extend(other(seat).log, from, inputsOf(decodeTrack(track), steps - from));
      }
    },
    reconnected() {
      sent = undefined;
      following = "";
    },
    flush() {
      if (!line.big) follow();
      if (!own || sent === undefined || sent >= own.length) return;
      line.send({ type: "inputs", seed, from: sent, track: encodeLog(own, sent) });
      sent = own.length;
    },
    isAwaited: () => awaited,
    sendAway() {
      awaited = false;
      if (sent !== undefined) {
        line.send({ type: "inputs", seed, from: sent, track: "", away: true });
      }
    },
    sendLast() {
      const track = own ? encodeLog(own, 0) : "";
      line.send({ type: "inputs", seed, from: 0, track, last: true });
    },
  };
}
