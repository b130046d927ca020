/** Moves a player to another device: a short-lived code lets a new secret open the same player. */

import type { Transfer } from "../../protocol/answers.ts";
import { hash, randomCode } from "../codes.ts";
import { Refusal } from "../failures.ts";
import type { Sql } from "./database.ts";
import { playerWith } from "./players.ts";

export const TRANSFER_MS = 15 * 60 * 1000;

/** Forgives what a person may type: small letters, spaces, O for 0, and I or L for 1. */
function hashOfCode(code: string): string {
  return hash(code.toLowerCase().replace(/[\s-]/g, "").replace(/o/g, "0").replace(/[il]/g, "1"));
}

/** A new code, such as `7QK2M-X90TB`. It takes the place of the player's last. */
export async function offerTransfer(sql: Sql, player: string, now: number): Promise<Transfer> {
  const code = `${randomCode(5)}-${randomCode(5)}`.toUpperCase();
  const expires = now + TRANSFER_MS;
  await sql("delete from transfers where player = ?", player);
  await sql("insert into transfers values (?, ?, ?, null)", player, hashOfCode(code), expires);
  return { code, expires: new Date(expires).toISOString() };
}

/** Gives the code's player another key. The same claim can be made again, if its answer was lost. */
export async function claimTransfer(
  sql: Sql,
  key: string,
  code: string,
  now: number,
): Promise<void> {
  const [transfer] = await sql<{ player: string }>(
    "select player from transfers where hash = ? and expires > ? and coalesce(claimant, ?) = ?",
    hashOfCode(code),
    now,
    key,
    key,
  );
  if (!transfer) throw new Refusal(404, "This code is wrong, used or too old. Ask for a new one.");
  const holder = await playerWith(sql, key);
  if (holder?.id === transfer.player) return;
  if (holder) throw new Refusal(409, "This secret is another player's. Claim with a new one.");
  await sql("insert into secrets values (?, ?)", key, transfer.player);
  await sql("update transfers set claimant = ? where player = ?", key, transfer.player);
}
