/** Which players have used which device. A device is known by the hash of a key that it made. */

import { hash } from "../codes.ts";
import type { Sql } from "./database.ts";
import type { SchemaPart } from "./schema_part.ts";

/** `kept` counts from 1 the players whom the device's cookie can bring back to it, and is else 0. */
export const DEVICE_SCHEMA: SchemaPart = {
  migrations: {
    3: `create table device_players (
      device text, player text, kept integer not null, primary key (device, player)
    ) without rowid;
    create index devices_by_player on device_players (player)`,
  },
  tables: { device_players: { key: ["device", "player"], player: "player", standing: true } },
};

/**
 * Notes that the player uses the device, and gives everyone who ever has, the player included. A
 * group or a room that has removed one of them takes no newcomer from that device.
 */
export async function playersOfDevice(
  sql: Sql,
  deviceKey: string | undefined,
  player: string,
): Promise<string[]> {
  if (!deviceKey) return [player];
  const device = hash(deviceKey);
  await sql("insert into device_players values (?, ?, 0) on conflict do nothing", device, player);
  const rows = await sql<{ player: string }>(
    "select player from device_players where device = ?",
    device,
  );
  return rows.map((row) => row.player);
}
