/** Works out from an address what is to be played: the mode, where its seed comes from, a ghost. */

import { dailySeed } from "../../engine/daily.ts";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay, type Replay, type Setup } from "../../engine/replay.ts";
import { ReplayError } from "../../engine/track.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import { dayOf } from "../../protocol/periods.ts";
import { call } from "../data/api.ts";
import { ownRun } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import { replayText, tenBest } from "../data/scores.ts";
import { type LoadedMode, NothingToPlay } from "../game/loaded_mode.ts";

export interface Rival {
  readonly name: string;
  readonly replay: Replay;
  readonly score: number;
  readonly ticks: number;
}

export interface Plan extends LoadedMode {
  /** Where a saved run of this plan is continued. */
  readonly address: string;
  readonly rival?: Rival;
  /** The next run's. */
  setup(): Setup;
}

interface NamedRun {
  readonly name: string;
  readonly replay: string;
}

async function findRun(id: string): Promise<NamedRun> {
  const own = ownRun(id);
  if (own) return own;
  const answer = await call<RunRecord>(`/runs/${encodeURIComponent(id)}`);
  if (!answer.ok) throw new NothingToPlay(`The run to race did not load. ${answer.detail}`);
  return answer.value;
}

async function bestRun({ game, mode }: LoadedMode): Promise<string> {
  const [best] = tenBest(currentPlayer().key, game.id, mode);
  if (!best) throw new NothingToPlay("You have no run to race yet. Play one first.");
  return replayText(best) ?? (await findRun(best.id ?? "")).replay;
}

async function findRival(loaded: LoadedMode, race: string, hash: string): Promise<NamedRun> {
  if (race === "best") return { name: "your best", replay: await bestRun(loaded) };
  if (race === "") return { name: "a replay", replay: hash.slice(1) };
  return await findRun(race);
}

async function loadRival(loaded: LoadedMode, race: string, hash: string): Promise<Rival> {
  const { name, replay: text } = await findRival(loaded, race, hash);
  const replay = decodeReplay(text);
  const { game, mode, revisions } = loaded;
  if (replay.game !== game.id || replay.mode !== mode.id || replay.tracks.length !== 1) {
    throw new NothingToPlay("That run is of another game.");
  }
  const { rules, state, ticks, outcome } = playThrough(revisions, replay);
  return { name, replay, score: outcome?.score ?? rules.score(state), ticks };
}

/** Reads `?daily`, `?race=RUN`, `?race=best` and `?race#REPLAY`. Throws `NothingToPlay`. */
export async function planFor(loaded: LoadedMode, url: URL): Promise<Plan> {
  const { game, mode, revisions } = loaded;
  const newest = { game: game.id, mode: mode.id, revision: revisions[mode.id].length };
  const plan = { ...loaded, address: url.pathname + url.search + url.hash };
  const race = url.searchParams.get("race");
  if (race !== null && mode.players === 1) {
    const rival = await loadRival(loaded, race, url.hash).catch((error: unknown) => {
      throw error instanceof ReplayError ? new NothingToPlay(error.message) : error;
    });
    const { revision, seed } = rival.replay;
    return {
      ...plan,
      rival,
      setup: () => ({ ...newest, revision, seed, origin: { kind: "race" } }),
    };
  }
  const daily = url.searchParams.has("daily") && mode === game.modes[0];
  return {
    ...plan,
    setup(): Setup {
      const day = dayOf(Date.now());
      if (daily) {
        return { ...newest, seed: dailySeed(game.id, day), origin: { kind: "daily", day } };
      }
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      return { ...newest, seed, origin: { kind: "fresh" } };
    },
  };
}
