/** Has replays checked off the request thread, taking senders in turn and charging them for it. */

import { HostError, Refusal } from "../failures.ts";
import type { Limits } from "../limits.ts";
import type { CheckedRun } from "../store/runs.ts";
import { takeTurns } from "../turns.ts";
import type { Answer } from "./worker.ts";

/** Two hours of play are checked in under a second, so a worker this quiet is stuck. */
const STUCK_MS = 30_000;

export interface Checker {
  /** Throws a 422 for a bad replay, and a 429 for a sender who has used up their hours. */
  check(replay: string, player: string, address: string): Promise<CheckedRun>;
  close(): void;
}

export function startChecker({ playerTicks, addressTicks }: Limits): Checker {
  const inTurn = takeTurns();
  const asked: PromiseWithResolvers<Answer>[] = [];
  let heardAt = 0;
  let worker: Worker | undefined = spawn();
  const watchdog = setInterval(() => {
    if (asked.length > 0 && performance.now() - heardAt > STUCK_MS) abandon("it gave no answer");
  }, STUCK_MS / 10);

  function spawn(): Worker {
    const spawned = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    spawned.onmessage = ({ data }: MessageEvent<Answer>) => {
      heardAt = performance.now();
      asked.shift()?.resolve(data);
    };
    spawned.onerror = (event) => {
      event.preventDefault();
      abandon(event.message);
    };
    return spawned;
  }

  function abandon(reason: string): void {
    worker?.terminate();
    worker = undefined;
    for (const { reject } of asked.splice(0)) reject(new HostError(`Checking stopped: ${reason}.`));
  }

  function ask(replay: string): Promise<Answer> {
    const question = Promise.withResolvers<Answer>();
    if (asked.push(question) === 1) heardAt = performance.now();
    (worker ??= spawn()).postMessage(replay);
    return question.promise;
  }

  async function checkNow(replay: string, player: string, address: string): Promise<CheckedRun> {
    playerTicks.admit(player, 0);
    addressTicks.admit(address, 0);
    const answer = await ask(replay);
    if ("fault" in answer) throw new Error(answer.fault);
    playerTicks.charge(player, answer.cost);
    addressTicks.charge(address, answer.cost);
    if ("refused" in answer) throw new Refusal(422, answer.refused);
    return answer.run;
  }

  return {
    // One at a time from each player and each address: nobody waits behind another's whole pile,
    // and a pile sent at once is charged as it goes.
    check: (replay, player, address) =>
      inTurn(player, () => inTurn(address, () => checkNow(replay, player, address))),
    close(): void {
      clearInterval(watchdog);
      abandon("the server is closing");
    },
  };
}
