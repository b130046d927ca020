/** Groups: players who share boards, behind a code that cannot be guessed. */

import type { Group, Me } from "../../protocol/answers.ts";
import type { GroupRequest } from "../../protocol/requests.ts";
import { randomCode } from "../codes.ts";
import { Refusal } from "../failures.ts";
import type { Sql } from "./database.ts";

export const MAX_MEMBERS = 500;
/** Made and joined, together. */
export const MAX_GROUPS_EACH = 50;

const ID_LENGTH = 12;
const CODE_LENGTH = 20;

export interface StoredGroup {
  /** It stays when the code changes. */
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly maker: string;
  readonly since: number | null;
}

/** Throws a 404 for an unknown code. */
export async function findGroup(sql: Sql, code: string): Promise<StoredGroup> {
  const [group] = await sql<StoredGroup>("select * from groups where code = ?", code);
  if (!group) throw new Refusal(404, "There is no such group. Its link may have been changed.");
  return group;
}

export async function describeGroup(sql: Sql, group: StoredGroup): Promise<Group> {
  const { id, code, name, maker, since } = group;
  const members = await sql<Group["members"][number]>(
    `select player, name from members join players on id = player
    where group_id = ? and hidden = 0 order by name, player`,
    id,
  );
  return { code, name, maker, since: since ? new Date(since).toISOString() : null, members };
}

/** Those that the player made or joined. */
export function groupsOf(sql: Sql, player: string): Promise<Me["groups"]> {
  return sql(
    `select code, name from groups where maker = ?
    union select code, name from members join groups on id = group_id where player = ?
    order by name, code`,
    player,
    player,
  );
}

async function refuseTooManyGroups(sql: Sql, player: string): Promise<void> {
  if ((await groupsOf(sql, player)).length <= MAX_GROUPS_EACH) return;
  throw new Refusal(409, `A player can have ${MAX_GROUPS_EACH} groups. Leave or delete one first.`);
}

function refuseUnlessMaker(group: StoredGroup, player: string): void {
  if (group.maker !== player) throw new Refusal(403, "Only the group's maker can do this.");
}

export async function makeGroup(sql: Sql, maker: string, name: string): Promise<StoredGroup> {
  const [id, code] = [randomCode(ID_LENGTH), randomCode(CODE_LENGTH)];
  await sql("insert into groups values (?, ?, ?, ?, null)", id, code, name, maker);
  await refuseTooManyGroups(sql, maker);
  return { id, code, name, maker, since: null };
}

export async function changeGroup(
  sql: Sql,
  group: StoredGroup,
  by: string,
  change: GroupRequest,
  now: number,
): Promise<StoredGroup> {
  refuseUnlessMaker(group, by);
  const name = change.name ?? group.name;
  const code = change.newLink ? randomCode(CODE_LENGTH) : group.code;
  const since = change.fromNow === undefined ? group.since : change.fromNow ? now : null;
  await sql(
    "update groups set name = ?, code = ?, since = ? where id = ?",
    name,
    code,
    since,
    group.id,
  );
  return { ...group, name, code, since };
}

export async function deleteGroup(sql: Sql, group: StoredGroup, by: string): Promise<void> {
  refuseUnlessMaker(group, by);
  await sql("delete from members where group_id = ?", group.id);
  await sql("delete from groups where id = ?", group.id);
}

/** To join twice is to join once. */
export async function joinGroup(sql: Sql, group: StoredGroup, player: string): Promise<void> {
  await sql("insert into members values (?, ?) on conflict do nothing", group.id, player);
  const [{ size }] = await sql<{ size: number }>(
    "select count(*) as size from members where group_id = ?",
    group.id,
  );
  if (size > MAX_MEMBERS) throw new Refusal(409, `The group is full, at ${MAX_MEMBERS} members.`);
  await refuseTooManyGroups(sql, player);
}

/** A member may leave, and the maker may remove anyone. */
export async function removeMember(
  sql: Sql,
  group: StoredGroup,
  by: string,
  member: string,
): Promise<void> {
  if (member !== by) refuseUnlessMaker(group, by);
  await sql("delete from members where group_id = ? and player = ?", group.id, member);
}
