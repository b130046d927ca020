/** Finds the run that a race's address names. */

import { playThrough } from "../../engine/playback.ts";
import { decodeReplay, encodeReplay, type Setup } from "../../engine/replay.ts";
import { replayOf } from "../../engine/run.ts";
import { ReplayError } from "../../engine/track.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import { houseRun } from "../data/house.ts";
import { ownRun } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import type { SavedRival, SavedRun } from "../data/saved_runs.ts";
import { bestRun, replayText } from "../data/scores.ts";
import { type LoadedMode, NothingToPlay } from "../game/loaded_mode.ts";
import { explain } from "../ui/explain.ts";
import type { Rival } from "./plan.ts";
import { say } from "./words.ts";

async function runById(id: string): Promise<SavedRival> {
  const own = ownRun(id);
  if (own) return { kind: "player", name: own.name, replay: own.replay };
  const answer = await call<RunRecord>(`/runs/${encodeURIComponent(id)}`);
  if (!answer.ok) throw new NothingToPlay(say.rivalNotLoaded({ cause: explain(answer) }));
  return { kind: "player", name: answer.value.name, replay: answer.value.replay };
}

async function ownBest(loaded: LoadedMode): Promise<SavedRival> {
  const best = bestRun(currentPlayer().key, loaded);
  if (!best) throw new NothingToPlay(say.noRunToRace());
  return { kind: "best", replay: replayText(best) ?? (await runById(best.id ?? "")).replay };
}

async function theHouse(loaded: LoadedMode): Promise<SavedRival> {
  const run = await houseRun(loaded);
  if (!run) throw new NothingToPlay(say.noHouse());
  return { kind: "house", replay: encodeReplay(replayOf(run)) };
}

async function findRun(loaded: LoadedMode, url: URL): Promise<SavedRival> {
  const race = url.searchParams.get("race");
  if (race === "best") return await ownBest(loaded);
  if (race === "house") return await theHouse(loaded);
  return race ? await runById(race) : { kind: "replay", replay: url.hash.slice(1) };
}

/** Plays a one-player replay of this mode through. Throws `NothingToPlay`. */
export function readRun({ game, mode, revisions }: LoadedMode, text: string): Omit<Rival, "kind"> {
  try {
    const replay = decodeReplay(text);
    if (replay.game !== game.id || replay.mode !== mode.id || replay.tracks.length !== 1) {
      throw new NothingToPlay(say.otherGame());
    }
    const { rules, state, ticks, outcome } = playThrough(revisions, replay);
    return { replay, score: outcome?.score ?? rules.score(state), ticks };
  } catch (error) {
    throw error instanceof ReplayError ? new NothingToPlay(explain(error.why)) : error;
  }
}

function openRival(loaded: LoadedMode, { kind, name, replay }: SavedRival): Rival {
  return { kind, name, ...readRun(loaded, replay) };
}

/** The rival that was saved with a run, unless that is damaged. */
export function savedRival(loaded: LoadedMode, { rival }: SavedRun): Rival | undefined {
  try {
    return rival && openRival(loaded, rival);
  } catch {
    return undefined;
  }
}

function setupOf(saved: SavedRun): Setup | undefined {
  try {
    return decodeReplay(saved.replay);
  } catch {
    return undefined;
  }
}

/**
 * A race that was saved at this address goes on, though the address may mean another run by now, or
 * none. If it was saved without its rival, and that is gone, it goes on alone. Throws `NothingToPlay`.
 */
export async function findRace(
  loaded: LoadedMode,
  url: URL,
  saved?: SavedRun,
): Promise<{ setup: Setup; rival?: Rival }> {
  const named = async (): Promise<Rival> => openRival(loaded, await findRun(loaded, url));
  const setup = saved && setupOf(saved);
  if (setup) {
    return {
      setup,
      rival: savedRival(loaded, saved) ?? await named().catch(() => undefined),
    };
  }
  const rival = await named();
  return { setup: rival.replay, rival };
}
