/** Has replays checked off the request thread, taking senders in turn and charging them for it. */

import { decodeReplay } from "../../engine/replay.ts";
import { trackTicks } from "../../engine/track.ts";
import { HostError, Refusal } from "../failures.ts";
import { type Limits, ORDINARY_RUN } from "../http/limits.ts";
import { keyedQueue } from "../process/queues.ts";
import type { CheckedRun } from "../store/runs.ts";
import type { WorkerReply } from "./worker.ts";

/** Two hours of play are checked in under a second, so a worker this quiet is stuck. */
const STUCK_MS = 30_000;
/** About what a run's rows and index entries take, beside its replay. */
export const RUN_ROW_BYTES = 1000;

export interface Checker {
  /** Throws a 422 for a bad replay, and a 429 for a sender who has used up an allowance. */
  check(replay: string, player: string, address: string): Promise<CheckedRun>;
  close(): void;
}

interface CheckingThread {
  start(): Worker;
  ask(replay: string): Promise<WorkerReply>;
  close(): void;
}

/** It starts at the first question if not before, and again after a failure. */
function checkingThread(): CheckingThread {
  const asked: PromiseWithResolvers<WorkerReply>[] = [];
  let heardAt = 0;
  let worker: Worker | undefined;
  const watchdog = setInterval(() => {
    if (asked.length > 0 && performance.now() - heardAt > STUCK_MS) abandon("it gave no answer");
  }, STUCK_MS / 10);

  function start(): Worker {
    if (worker) return worker;
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      heardAt = performance.now();
      asked.shift()?.resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      abandon(event.message);
    };
    return worker;
  }

  function abandon(reason: string): void {
    worker?.terminate();
    worker = undefined;
    for (const { reject } of asked.splice(0)) reject(new HostError(`Checking stopped: ${reason}.`));
  }

  return {
    start,
    ask(replay): Promise<WorkerReply> {
      const question = Promise.withResolvers<WorkerReply>();
      if (asked.push(question) === 1) heardAt = performance.now();
      start().postMessage(replay);
      return question.promise;
    },
    close(): void {
      clearInterval(watchdog);
      abandon("the server is closing");
    },
  };
}

/** Goes by what the replay claims, since it has not been played yet. */
function isLong(replay: string): boolean {
  if (replay.length > ORDINARY_RUN.bytes) return true;
  try {
    return trackTicks(decodeReplay(replay).tracks[0]) > ORDINARY_RUN.ticks;
  } catch {
    // The check is as quick to refuse it, and says why.
    return false;
  }
}

/** One thread checks ordinary runs, and another the long ones. */
export function startChecker(limits: Limits): Checker {
  const enqueue = keyedQueue();
  const threads = { ordinary: checkingThread(), long: checkingThread() };
  threads.ordinary.start();

  async function checkNow(
    replay: string,
    player: string,
    address: string,
    long: boolean,
  ): Promise<CheckedRun> {
    const addressBytes = long ? limits.addressLongBytes : limits.addressBytes;
    limits.playerTicks.admit(player, 0);
    limits.playerBytes.admit(player, 0);
    addressBytes.admit(address, 0);
    if (long) limits.addressLongTicks.admit(address, 0);

    const answer = await (long ? threads.long : threads.ordinary).ask(replay);
    if ("fault" in answer) throw new Error(answer.fault);
    limits.playerTicks.charge(player, answer.cost);
    if (long) limits.addressLongTicks.charge(address, answer.cost);
    if ("refused" in answer) throw new Refusal(422, answer.refused, { code: "bad-replay" });
    const bytes = answer.run.replay.length + RUN_ROW_BYTES;
    limits.playerBytes.charge(player, bytes);
    addressBytes.charge(address, bytes);
    return answer.run;
  }

  return {
    // One at a time from each player, and of each kind from each address: nobody waits behind
    // another's whole pile, and a pile sent at once is charged as it goes.
    check(replay, player, address): Promise<CheckedRun> {
      const long = isLong(replay);
      return enqueue(
        player,
        () => enqueue(`${long} ${address}`, () => checkNow(replay, player, address, long)),
      );
    },
    close(): void {
      threads.ordinary.close();
      threads.long.close();
    },
  };
}
