/** Finds the modes that have boards. */

import type { Ranking } from "../engine/about.ts";
import { games } from "../games/rules.ts";
import { Refusal } from "./failures.ts";

/** One revision of one mode: the runs that can be compared. */
export interface Contest {
  readonly game: string;
  readonly mode: string;
  readonly revision: number;
}

/** The contest of that revision, or of the newest. Throws a 404 if it has no board. */
export function findContest(
  game: string,
  mode: string,
  revision?: number,
): Contest & { readonly ranking: Ranking } {
  const found = games.find(({ about }) => about.id === game);
  const ranking = found?.about.modes.find(({ id }) => id === mode)?.ranking;
  if (!found || !ranking) {
    const boards = games.flatMap(({ about }) =>
      about.modes.filter(({ ranking }) => ranking).map(({ id }) => `${about.id}/${id}`)
    );
    throw new Refusal(
      404,
      `There is no board for ${game}/${mode}. There are ${boards.join(", ")}.`,
    );
  }
  const newest = found.revisions[mode].length;
  if (revision && revision > newest) {
    throw new Refusal(404, `${game}/${mode} has no revision ${revision}.`);
  }
  return { game, mode, revision: revision ?? newest, ranking };
}
