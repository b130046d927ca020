/** This device's runs as others know them: by an id, or by an address. */

import * as addresses from "../../pages/addresses.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import { call } from "./api.ts";
import { allPlayers, nameOf } from "./players.ts";
import { keepReplay, replayText, type Score, scoresOf } from "./scores.ts";

/** A sent run that is still here, and so can be watched and raced with no network. */
export function ownRun(id: string): (Score & { name: string; replay: string }) | undefined {
  for (const player of allPlayers()) {
    const score = scoresOf(player.key).find((score) => score.id === id);
    const replay = score && replayText(score);
    if (score && replay) return { ...score, name: nameOf(player), replay };
  }
}

/** Brings a sent run's replay, if the device lacks it. With no network it goes on lacking it. */
export async function fetchReplay(score: Score): Promise<void> {
  if (!score.id || replayText(score)) return;
  const run = await call<RunRecord>(`/runs/${score.id}`);
  if (run.ok) keepReplay(score, run.value.replay);
}

/** Where a run can be watched. One that the server does not have carries its replay along. */
export function runPath(score: Score): string {
  return score.id ? addresses.run(score.id) : addresses.watch(replayText(score));
}
