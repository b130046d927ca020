/**
 * Safari erases a site's storage after a week away, but not a cookie that the server has set. This
 * keeps that cookie up to date, and has it bring the players back. It loads lazily.
 */

import * as addresses from "../../pages/addresses.ts";
import type { ReturnedPlayer } from "../../protocol/device.ts";
import { call } from "./api.ts";
import { today } from "./clock.ts";
import {
  addPlayer,
  allPlayers,
  choosePlayer,
  currentPlayer,
  isBlank,
  updatePlayer,
} from "./players.ts";
import { read, write } from "./storage.ts";

/** The most that the server keeps for one device. */
const MAX_KEPT = 100;

/** What the server was last told, and on which day. Storage without it is new, or was erased. */
const TOLD = "device_kept";

/** The first takes a blank player's place, so that a game which has just begun is theirs. */
function takeBack(returned: readonly ReturnedPlayer[]): void {
  const chosen = currentPlayer();
  for (const known of returned) {
    if (allPlayers().some(({ id }) => id === known.id)) continue;
    const blank = allPlayers().find(isBlank);
    if (blank) updatePlayer(blank.key, known);
    const { key } = blank ?? addPlayer(known);
    write(`of.${key}.bests_due`, {});
    // If this fails, the player's next sync brings their runs.
    import("./sync.ts").then((sync) => sync.bringPlayer(key), () => {});
  }
  choosePlayer(chosen);
}

async function keep(): Promise<void> {
  const request = { method: "POST", secret: currentPlayer().secret } as const;
  // The cookie is never replaced before it has been asked.
  if (!read(TOLD, {})) {
    const answer = await call<{ players: ReturnedPlayer[] }>("/device/return", request);
    if (!answer.ok || !Array.isArray(answer.value?.players)) return;
    takeBack(answer.value.players);
    write(TOLD, { players: "" });
  }
  const known = [...new Set([currentPlayer(), ...allPlayers()])]
    .filter(({ id, deleted }) => id && !deleted).slice(0, MAX_KEPT);
  const players = known.map(({ key, id }) => `${key} ${id} ${today()}`).join();
  if (read<{ players: string }>(TOLD, {})?.players === players) return;
  const body = { secrets: known.map(({ secret }) => secret) };
  if ((await call("/device/keep", { ...request, body })).ok) write(TOLD, { players });
}

let queue: Promise<void> = Promise.resolve();

/** One at a time, and tabs take turns where they can. What fails is tried again the next time. */
export function keepDevicePlayers(): Promise<void> {
  const inTurn = (): Promise<void> =>
    navigator.locks?.request(addresses.ownName("swerve-device"), keep).catch(keep) ?? keep();
  return queue = queue.then(inTurn, inTurn);
}
