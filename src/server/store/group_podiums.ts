/** The podium that a room leaves with the group that it was started for. */

import type { RoomStanding } from "../../protocol/room.ts";
import type { GroupPodium } from "../../protocol/room_requests.ts";
import type { Sql } from "./database.ts";
import { nameIn, type StoredGroup } from "./groups.ts";

export interface Podium {
  /** When its last round began. */
  readonly at: number;
  readonly standings: readonly RoomStanding[];
}

/** Takes the place of the group's podium, unless that is a later one. Guests are left out. */
export async function keepPodium(sql: Sql, group: string, podium: Podium): Promise<void> {
  const { at, standings } = podium;
  const later = await sql("select 1 from group_podiums where group_id = ? and at > ?", group, at);
  if (later.length > 0) return;
  await sql("delete from group_podiums where group_id = ?", group);
  for (const { player, place, points } of standings) {
    await sql(
      `insert into group_podiums select group_id, player, ?, ?, ? from members
      where group_id = ? and player = ?`,
      ...[place, points, at, group, player],
    );
  }
}

/** Those on it who are still members, and are not hidden. */
export async function readPodium(sql: Sql, group: StoredGroup): Promise<GroupPodium> {
  const rows = await sql<GroupPodium["standings"][number] & { at: number }>(
    `select player, name, place, points, at
    from group_podiums join members using (group_id, player) join players on id = player
    where group_id = ? and hidden = 0 order by place, player`,
    group.id,
  );
  return {
    at: rows[0] ? new Date(rows[0].at).toISOString() : null,
    standings: rows.map(({ at: _, ...row }) => ({ ...row, name: nameIn(group, row) })),
  };
}
