/** Says when the device talks to the server unasked: to send, to set its clock, and to sync. */

import type { Time } from "../../protocol/answers.ts";
import { call } from "./api.ts";
import { learnServerTime, watchDay } from "./clock.ts";
import { flushOutbox } from "./outbox.ts";
import { currentPlayer } from "./players.ts";
import { syncPlayer } from "./profile.ts";
import { onStoreChange } from "./storage.ts";

/** For a page that stays in view while its player is on another device. */
const SYNC_MS = 120_000;

function catchUp(): void {
  if (document.hidden) return;
  call<Time>("/time").then((answer) => answer.ok && learnServerTime(answer.value?.now));
  flushOutbox();
  syncPlayer(currentPlayer());
}

/** Catches up now, and whenever the page is shown, the network is back or the player changes. */
export function keepInStep(): void {
  let { key } = currentPlayer();
  onStoreChange(() => {
    const player = currentPlayer();
    if (player.key === key) return;
    key = player.key;
    syncPlayer(player);
  });
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  setInterval(() => document.hidden || syncPlayer(currentPlayer()), SYNC_MS);
  watchDay();
  catchUp();
}
