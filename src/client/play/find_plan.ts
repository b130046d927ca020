/** Works out from an address what is to be played. */

import { dailySeed } from "../../engine/daily.ts";
import { SKILL_NAMES } from "../../engine/human.ts";
import { dailyMode, findMode, type GameMode, newestRevision, slug } from "../../engine/modes.ts";
import type { Setup } from "../../engine/replay.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { today } from "../data/clock.ts";
import { currentPlayer } from "../data/players.ts";
import { headOf, savedRun } from "../data/saved_runs.ts";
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

/** Whether an unfinished run of the seeded challenge that the address names is waiting. */
function hasSavedDaily({ game, mode }: GameMode, url: URL): boolean {
  const day = url.searchParams.get("daily") ?? "";
  const slot = { game: game.id, mode: mode.id, origin: { kind: "daily", day } } as const;
  const saved = savedRun(currentPlayer().key, slot);
  return saved !== undefined && headOf(saved).origin === day;
}

/** Where an address of the seeded challenge leads, in a game whose challenge is a course. */
export function dailyCoursePath(
  ids: { game?: string; mode?: string },
  url: URL,
): string | undefined {
  const found = ids.mode ? findMode(catalog, ids) : undefined;
  const query = url.searchParams;
  if (!found?.game.hasCourses || found.mode !== found.game.modes[0]) return undefined;
  if (!query.has("daily") || query.has("race") || query.has("practice")) return undefined;
  if (hasSavedDaily(found, url)) return undefined;
  return addresses.play(slug(dailyMode(found.game)), { daily: "" });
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
    // Where the challenge is a course, this only finishes a saved run, and a fresh game follows.
    const start = (): Start =>
      game.hasCourses && !hasSavedDaily(loaded, url) ? freshStart() : dailyStart(loaded);
    return plan(start, { lateDay: query.get("daily") || undefined, rival });
  }
  return plan(freshStart);
}
