/** Finds the run that a race's address names. */

import { playThrough } from "../../engine/playback.ts";
import { decodeReplay, encodeReplay } from "../../engine/replay.ts";
import { replayOf } from "../../engine/run.ts";
import { ReplayError } from "../../engine/track.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import { houseRun } from "../data/house.ts";
import { ownRun } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import { bestRun, replayText } from "../data/scores.ts";
import { type LoadedMode, NothingToPlay } from "../game/loaded_mode.ts";
import type { Rival } from "./plan.ts";

interface NamedRun {
  readonly name: string;
  readonly replay: string;
}

async function runById(id: string): Promise<NamedRun> {
  const own = ownRun(id);
  if (own) return own;
  const answer = await call<RunRecord>(`/runs/${encodeURIComponent(id)}`);
  if (!answer.ok) throw new NothingToPlay(`The run to race did not load. ${answer.detail}`);
  return answer.value;
}

async function ownBest(loaded: LoadedMode): Promise<NamedRun> {
  const best = bestRun(currentPlayer().key, loaded);
  if (!best) throw new NothingToPlay("You have no run to race yet. Play one first.");
  return { name: "your best", replay: replayText(best) ?? (await runById(best.id ?? "")).replay };
}

async function theHouse(loaded: LoadedMode): Promise<NamedRun> {
  const run = await houseRun(loaded);
  if (!run) throw new NothingToPlay("The house does not play this game.");
  return { name: "the house", replay: encodeReplay(replayOf(run)) };
}

async function findRun(loaded: LoadedMode, url: URL): Promise<NamedRun> {
  const race = url.searchParams.get("race");
  if (race === "best") return await ownBest(loaded);
  if (race === "house") return await theHouse(loaded);
  return race ? await runById(race) : { name: "a replay", replay: url.hash.slice(1) };
}

/** Plays a one-player replay of this mode through. Throws `NothingToPlay`. */
export function readRun({ game, mode, revisions }: LoadedMode, text: string): Omit<Rival, "name"> {
  try {
    const replay = decodeReplay(text);
    if (replay.game !== game.id || replay.mode !== mode.id || replay.tracks.length !== 1) {
      throw new NothingToPlay("That run is of another game.");
    }
    const { rules, state, ticks, outcome } = playThrough(revisions, replay);
    return { replay, score: outcome?.score ?? rules.score(state), ticks };
  } catch (error) {
    throw error instanceof ReplayError ? new NothingToPlay(error.message) : error;
  }
}

/** Throws `NothingToPlay`. */
export async function loadRival(loaded: LoadedMode, url: URL): Promise<Rival> {
  const { name, replay } = await findRun(loaded, url);
  return { name, ...readRun(loaded, replay) };
}
