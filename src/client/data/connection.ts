/** Says when the device talks to the server unasked: to send, to set its clock, and to sync. */

import * as addresses from "../../pages/addresses.ts";
import type { Time } from "../../protocol/answers.ts";
import { call } from "./api.ts";
import { learnServerTime, watchDay } from "./clock.ts";
import { draftsOf } from "./drafts.ts";
import { flushOutbox, onRunsSent } from "./outbox.ts";
import { allPlayers, currentPlayer, findPlayer, type Player } from "./players.ts";
import { scoresOf } from "./scores.ts";
import { onStoreChange } from "./storage.ts";

/** For a page that stays in view while its player is on another device. */
const SYNC_MS = 120_000;

function isKnown({ key }: Player): boolean {
  return !!findPlayer(key)?.id || scoresOf(key).some(({ status }) => status === "sent") ||
    draftsOf(key).some(({ id }) => id);
}

/** Brings a player's name, bests and days from their other devices, if the server knows them. */
export async function syncPlayer(player: Player): Promise<void> {
  if (!isKnown(player)) return;
  // With no network the code may not load either. There is nothing to bring then.
  const sync = await import("./sync.ts").catch(() => undefined);
  await sync?.bringPlayer(player.key);
}

function keepDevicePlayers(): void {
  import("./device_players.ts").then((device) => device.keepDevicePlayers(), () => {});
}

function catchUp(): void {
  if (document.hidden) return;
  call<Time>("/time").then((answer) => answer.ok && learnServerTime(answer.value?.now));
  flushOutbox();
  keepDevicePlayers();
  // Any known player will do to hear of a restore.
  syncPlayer([currentPlayer(), ...allPlayers()].find(isKnown) ?? currentPlayer());
}

/** Catches up now, and whenever the page is shown, the network is back or the players change. */
export function keepInStep(): void {
  watchDay();
  if (!addresses.hasServer()) return;
  const listPlayers = (): string => allPlayers().map(({ id, deleted }) => deleted || id).join();
  let [{ key }, players] = [currentPlayer(), listPlayers()];
  onStoreChange(() => {
    const [player, before] = [currentPlayer(), { key, players }];
    [key, players] = [player.key, listPlayers()];
    if (key !== before.key) syncPlayer(player);
    if (key !== before.key || players !== before.players) keepDevicePlayers();
  });
  // A run makes its player, if the server does not know them. Then there is an id to learn.
  onRunsSent(syncPlayer);
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  setInterval(() => document.hidden || syncPlayer(currentPlayer()), SYNC_MS);
  catchUp();
}
