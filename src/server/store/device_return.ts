/** Brings a device's players back to it, after its browser has erased them. */

import { randomBytes } from "node:crypto";
import type { ReturnedPlayer } from "../../protocol/device.ts";
import { hash } from "../codes.ts";
import type { Sql } from "./database.ts";

/**
 * From now on the device can have back the players of these secrets, and no others. It takes over
 * from the key that it had `before` an erasure, which stops working.
 */
export async function keepPlayers(
  sql: Sql,
  deviceKey: string,
  secrets: readonly string[],
  before?: string,
): Promise<void> {
  const device = hash(deviceKey);
  if (before && before !== deviceKey) {
    await sql(
      "insert into device_players select ?, player, 0 from device_players where device = ? on conflict do nothing",
      device,
      hash(before),
    );
    await sql("delete from device_players where device = ?", hash(before));
  }
  await sql("update device_players set kept = 0 where device = ?", device);
  for (const [at, secret] of secrets.entries()) {
    await sql(
      `insert into device_players select ?, player, cast(? as integer) from secrets where hash = ?
      on conflict (device, player) do update set kept = excluded.kept`,
      ...[device, at + 1, hash(secret)],
    );
  }
}

/** The players who were kept for the device, in its order, each with a new secret. */
export async function returnPlayers(sql: Sql, deviceKey: string): Promise<ReturnedPlayer[]> {
  const kept = await sql<{ id: string; name: string }>(
    "select id, name from device_players join players on id = player where device = ? and kept > 0 order by kept",
    hash(deviceKey),
  );
  const players = kept.map((player) => ({ ...player, secret: randomBytes(16).toString("hex") }));
  for (const { id, secret } of players) {
    await sql("insert into secrets values (?, ?)", hash(secret), id);
  }
  return players;
}
