/** Works out from an address what is to be played: where the seed comes from, and against whom. */

import { dailySeed } from "../../engine/daily.ts";
import { type Human, SKILL_NAMES, type SkillName } from "../../engine/human.ts";
import { newestRevision } from "../../engine/modes.ts";
import type { Replay, Setup } from "../../engine/replay.ts";
import { today } from "../data/clock.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";

/** A run whose ghost is raced. */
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
  /** Plays the second seat of a two-player mode. */
  readonly house?: { readonly skill: SkillName; readonly human: Human };
  /** `from` is a finished run, to be taken up again shortly before its end. */
  readonly practice?: { readonly from?: Replay };
  /** An earlier day whose unfinished challenge the player has asked to go on with. */
  readonly lateDay?: string;
  /** The next run's. */
  setup(): Setup;
}

type Start = Pick<Setup, "seed" | "origin"> & Partial<Setup>;

function freshStart(): Start {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { seed, origin: { kind: "fresh" } };
}

function dailyStart({ game }: LoadedMode): Start {
  const day = today();
  return { seed: dailySeed(game.id, day), origin: { kind: "daily", day } };
}

/** Racing someone's try at today's challenge is a try at it too. */
function raceStart(loaded: LoadedMode, { seed, revision }: Replay): Start {
  const { game, mode } = loaded;
  const daily = dailyStart(loaded);
  const isDaily = seed === daily.seed && mode === game.modes[0] &&
    revision === newestRevision(mode);
  return isDaily ? daily : { seed, revision, origin: { kind: "race" } };
}

/** docs/playing.md lists the addresses. Throws `NothingToPlay`. */
export async function planFor(loaded: LoadedMode, url: URL): Promise<Plan> {
  const { game, mode } = loaded;
  const query = url.searchParams;
  const newest = { game: game.id, mode: mode.id, revision: newestRevision(mode) };
  const plan = (start: () => Start, more: Partial<Plan> = {}): Plan => ({
    ...loaded,
    address: url.pathname + url.search + url.hash,
    setup: () => ({ ...newest, ...start() }),
    ...more,
  });

  if (mode.players === 2) {
    const skill = SKILL_NAMES.find((name) => name === query.get("house"));
    const human = skill && await loaded.loadHuman?.();
    return plan(freshStart, { house: skill && human && { skill, human } });
  }
  if (query.has("practice")) {
    const text = url.hash.slice(1);
    const from = text ? (await import("./after_ready.ts")).readRun(loaded, text).replay : undefined;
    return plan(freshStart, { practice: { from } });
  }
  if (query.has("race")) {
    const rival = await (await import("./after_ready.ts")).loadRival(loaded, url);
    return plan(() => raceStart(loaded, rival.replay), { rival });
  }
  if (query.has("daily") && mode === game.modes[0]) {
    return plan(() => dailyStart(loaded), { lateDay: query.get("daily") || undefined });
  }
  return plan(freshStart);
}
