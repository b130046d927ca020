/** Works out from an address what is to be played: the mode, where its seed comes from, a ghost. */

import type { About, ModeAbout } from "../../engine/about.ts";
import { dailySeed } from "../../engine/daily.ts";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay, type Replay, type Setup } from "../../engine/replay.ts";
import type { Revisions } from "../../engine/rules.ts";
import { ReplayError } from "../../engine/track.ts";
import { catalog } from "../../games/catalog.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import { dayOf } from "../../protocol/periods.ts";
import type { Screen } from "../../stage/cartridge.ts";
import type { Seating } from "../../stage/device.ts";
import { DEFAULT_KEYS } from "../../stage/keys.ts";
import { call } from "../data/api.ts";
import { ownRun } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import { preferences } from "../data/preferences.ts";
import { replayText, tenBest } from "../data/scores.ts";

/** A mode with its screen parts loaded. */
export interface Loaded {
  readonly game: About;
  readonly mode: ModeAbout;
  readonly revisions: Revisions;
  readonly screen: Screen;
  readonly seating: Seating;
}

export interface Rival {
  readonly name: string;
  readonly replay: Replay;
  readonly score: number;
  readonly ticks: number;
}

export interface Plan extends Loaded {
  /** Where a saved run of this plan is continued. */
  readonly address: string;
  readonly rival?: Rival;
  /** The next run's. */
  setup(): Setup;
}

/** Why there is nothing to play, in words for the player. */
export class NoPlan extends Error {}

/** Without a mode's name, the game's first. Throws `NoPlan` for an unknown game or mode. */
export async function loadMode(gameId?: string, modeId?: string | null): Promise<Loaded> {
  const entry = catalog.find(({ about }) => about.id === gameId);
  const mode = modeId ? entry?.about.modes.find(({ id }) => id === modeId) : entry?.about.modes[0];
  if (!entry || !mode) throw new NoPlan("This arcade has no such game.");
  const cartridge = (await entry.load()).default;
  const screen = cartridge.screen(mode.id);
  const keys = { ...DEFAULT_KEYS, ...preferences().keys };
  const seating = { controls: screen.controls, players: mode.players, keys };
  return { game: entry.about, mode, revisions: cartridge.revisions, screen, seating };
}

async function findRun(id: string): Promise<{ name: string; replay: string }> {
  const own = ownRun(id);
  if (own) return own;
  const answer = await call<RunRecord>(`/runs/${encodeURIComponent(id)}`);
  if (!answer.ok) throw new NoPlan(`The run to race did not load. ${answer.detail}`);
  return answer.value;
}

async function bestRun({ game, mode }: Loaded): Promise<string> {
  const [best] = tenBest(currentPlayer().key, game.id, mode);
  if (!best) throw new NoPlan("You have no run to race yet. Play one first.");
  return replayText(best) ?? (await findRun(best.id ?? "")).replay;
}

async function loadRival(loaded: Loaded, race: string, hash: string): Promise<Rival> {
  const { name, replay: text } = race === "best"
    ? { name: "your best", replay: await bestRun(loaded) }
    : race === ""
    ? { name: "a replay", replay: hash.slice(1) }
    : await findRun(race);
  const replay = decodeReplay(text);
  const { game, mode, revisions } = loaded;
  if (replay.game !== game.id || replay.mode !== mode.id || replay.tracks.length !== 1) {
    throw new NoPlan("That run is of another game.");
  }
  const { rules, state, ticks, outcome } = playThrough(revisions, replay);
  return { name, replay, score: outcome?.score ?? rules.score(state), ticks };
}

/** Reads `?daily`, `?race=RUN`, `?race=best` and `?race#REPLAY`. Throws `NoPlan`. */
export async function planFor(loaded: Loaded, url: URL): Promise<Plan> {
  const { game, mode, revisions } = loaded;
  const newest = { game: game.id, mode: mode.id, revision: revisions[mode.id].length };
  const plan = { ...loaded, address: url.pathname + url.search + url.hash };
  const race = url.searchParams.get("race");
  if (race !== null && mode.players === 1) {
    const rival = await loadRival(loaded, race, url.hash).catch((error: unknown) => {
      throw error instanceof ReplayError ? new NoPlan(error.message) : error;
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
