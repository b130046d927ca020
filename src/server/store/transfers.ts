/** Codes that let a new secret open the same player: a short-lived one to type, and a lasting one. */

import type { Recovery, Transfer } from "../../protocol/answers.ts";
import { because } from "../../protocol/reasons.ts";
import { hash, randomCode } from "../codes.ts";
import { Refusal } from "../failures.ts";
import type { Sql } from "./database.ts";
import { playerWith } from "./players.ts";

export const TRANSFER_MS = 15 * 60 * 1000;

/** It never runs out, so it is as hard to guess as a secret. */
const RECOVERY_LENGTH = 26;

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

/** A new lasting code, good for any number of uses. The player's last one stops working. */
export async function replaceRecovery(sql: Sql, player: string, now: number): Promise<Recovery> {
  const code = randomCode(RECOVERY_LENGTH);
  await sql("delete from recoveries where player = ?", player);
  await sql("insert into recoveries values (?, ?, ?)", player, hashOfCode(code), now);
  return { code, made: new Date(now).toISOString() };
}

/** When the player's lasting code was made, if they have one. */
export async function recoveryMade(sql: Sql, player: string): Promise<string | null> {
  const [found] = await sql<{ made: number }>(
    "select made from recoveries where player = ?",
    player,
  );
  return found ? new Date(found.made).toISOString() : null;
}

/**
 * Gives the player of a code of either kind another key. The same claim can be made again, if its
 * answer was lost.
 */
export async function claimTransfer(
  sql: Sql,
  key: string,
  code: string,
  now: number,
): Promise<void> {
  const codeHash = hashOfCode(code);
  const [found] = await sql<{ player: string }>(
    `select player from transfers where hash = ? and expires > ? and coalesce(claimant, ?) = ?
    union select player from recoveries where hash = ?`,
    ...[codeHash, now, key, key, codeHash],
  );
  if (!found) {
    throw new Refusal(404, because.badTransferCode(), {
      code: "bad-code",
    });
  }
  const holder = await playerWith(sql, key);
  if (holder?.id === found.player) return;
  if (holder) {
    throw new Refusal(409, because.secretInUse(), {
      code: "secret-in-use",
    });
  }
  await sql("insert into secrets values (?, ?)", key, found.player);
  await sql("update transfers set claimant = ? where hash = ?", key, codeHash);
}
