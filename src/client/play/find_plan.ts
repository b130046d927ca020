/** Works out from an address what is to be played. */

import { dailySeed } from "../../engine/daily.ts";
import { SKILL_NAMES } from "../../engine/human.ts";
import { newestRevision } from "../../engine/modes.ts";
import type { Setup } from "../../engine/replay.ts";
import { today } from "../data/clock.ts";
import { currentPlayer } from "../data/players.ts";
import { savedRun } from "../data/saved_runs.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";
import type { Plan } from "./plan.ts";
import { loadAfterReady } from "./use_after_ready.ts";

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
function raceStart(loaded: LoadedMode, { seed, revision }: Setup): Start {
  const { game, mode } = loaded;
  const daily = dailyStart(loaded);
  const isDaily = seed === daily.seed && mode === game.modes[0] &&
    revision === newestRevision(mode);
  return isDaily ? daily : { seed, revision, origin: { kind: "race" } };
}

/** docs/playing.md lists the addresses. Throws `NothingToPlay`. */
export async function findPlan(loaded: LoadedMode, url: URL): Promise<Plan> {
  const { game, mode } = loaded;
  const query = url.searchParams;
  const address = url.pathname + url.search + url.hash;
  const newest = { game: game.id, mode: mode.id, revision: newestRevision(mode) };
  const plan = (start: () => Start, more: Partial<Plan> = {}): Plan => ({
    ...loaded,
    address,
    setup: () => ({ ...newest, ...start() }),
    ...more,
  });
  const savedOf = (origin: Setup["origin"]): ReturnType<typeof savedRun> =>
    savedRun(currentPlayer().key, { ...newest, origin });

  if (mode.players === 2) {
    const skill = SKILL_NAMES.find((name) => name === query.get("house"));
    const human = skill && await loaded.loadHuman?.();
    return plan(freshStart, { house: skill && human && { skill, human } });
  }
  if (query.has("practice")) {
    const text = url.hash.slice(1);
    const from = text ? (await loadAfterReady()).readRun(loaded, text).replay : undefined;
    return plan(freshStart, { practice: { from } });
  }
  if (query.has("race")) {
    const saved = savedOf({ kind: "race" });
    const { findRace } = await loadAfterReady();
    const { setup, rival } = await findRace(
      loaded,
      url,
      saved?.address === address ? saved : undefined,
    );
    return plan(() => raceStart(loaded, setup), { rival });
  }
  if (query.has("daily") && mode === game.modes[0]) {
    const saved = query.get("daily") ? savedOf(dailyStart(loaded).origin) : undefined;
    const rival = saved?.rival && (await loadAfterReady()).savedRival(loaded, saved);
    return plan(() => dailyStart(loaded), { lateDay: query.get("daily") || undefined, rival });
  }
  return plan(freshStart);
}
