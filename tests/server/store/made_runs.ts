/** Runs with any result, put straight into the store with no replay to prove them. */

import { randomCode } from "../../../src/server/codes.ts";
import { ensurePlayer } from "../../../src/server/store/players.ts";
import { addRun } from "../../../src/server/store/runs.ts";

export const CLASSIC = { game: "dodge-em", mode: "classic", revision: 1 };

/** The player's key is their name. */
export async function putRun(sql, name, { at = Date.now(), played = at, ...fields }) {
  const player = await ensurePlayer(sql, name, name);
  const run = {
    ...CLASSIC,
    id: randomCode(16),
    seed: 1,
    origin: "fresh",
    ranking: "points-then-time",
    ticks: 100,
    presses: 20,
    badge: null,
    cleared: null,
    replay: "",
    ...fields,
  };
  return { ...(await addRun(sql, player, run, at, played)).receipt, player: player.id };
}
