/** The house's runs. The human-like player makes them on the device, so they need no network. */

import { humanPlay } from "../../engine/autoplay.ts";
import { dailySeed } from "../../engine/daily.ts";
import type { SkillName } from "../../engine/human.ts";
import { nextMedal } from "../../engine/medals.ts";
import { findMode, firstMode, type GameMode, newestRevision } from "../../engine/modes.ts";
import type { Run } from "../../engine/run.ts";
import { catalog } from "../../games/catalog.ts";
import { currentPlayer } from "./players.ts";
import { medalRun } from "./scores.ts";
import { say } from "./words.ts";

export const HOUSE_NAME = say.house();

/** For a mode with no medals, such as one for two. */
const PLAIN_RUN = { skill: "casual", seed: 1 } as const;

/** Nothing, for a game that has no human-like player. */
async function play(
  { game, mode }: GameMode,
  { skill, seed }: { skill: SkillName; seed: number },
  revision = newestRevision(mode),
): Promise<Run | undefined> {
  const cartridge = (await findMode(catalog, { game: game.id })!.entry.load()).default;
  const human = await cartridge.loadHuman?.();
  const setup = { game: game.id, mode: mode.id, revision, seed, origin: { kind: "race" } } as const;
  return human && humanPlay({ revisions: cartridge.revisions, human }, setup, skill, mode.players);
}

/** The run that earns the current player's next medal, or ace if they have them all. */
export function houseRun(gameMode: GameMode): Promise<Run | undefined> {
  const { mode } = gameMode;
  const revision = newestRevision(mode);
  const best = medalRun(currentPlayer().key, gameMode);
  const medal = nextMedal(mode, revision, best) ?? "ace";
  return play(gameMode, mode.medals?.[revision]?.[medal].house ?? PLAIN_RUN);
}

/** What a casual player scores on the seed of a day's challenge. */
export async function dailyPar(
  { game }: Pick<GameMode, "game">,
  day: string,
  revision?: number,
): Promise<number | undefined> {
  const seed = dailySeed(game.id, day);
  return (await play(firstMode(game), { skill: "casual", seed }, revision))?.outcome?.score;
}
