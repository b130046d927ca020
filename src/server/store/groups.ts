/** Groups: players who share boards, behind a code that cannot be guessed. */

import { isDay } from "../../engine/daily.ts";
import type { Group, Me, OwnGroup } from "../../protocol/answers.ts";
import { because } from "../../protocol/reasons.ts";
import type { GroupRequest } from "../../protocol/requests.ts";
import { randomCode } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { nicknameOf } from "./nickname.ts";
import type { Sql } from "./database.ts";
import { playersOfDevice } from "./devices.ts";
import { deleteRowsOf } from "./schema.ts";

export const MAX_MEMBERS = 500;
/** Made and joined, together. */
export const MAX_GROUPS_EACH = 50;
const MAX_GROUPS_TOLD = 5;

const ID_LENGTH = 12;
const CODE_LENGTH = 20;

/** Runs this close to the group's latest count as played together. */
const TOGETHER_MS = 15 * 60 * 1000;

export interface StoredGroup {
  /** It stays when the code changes. */
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly maker: string;
  /** Only runs played from this moment on count. */
  readonly since: number | null;
  /** 1 if it takes no new members. */
  readonly closed: number;
  /** 1 if it shows its members under made-up names. */
  readonly nicknames: number;
}

type Member = Group["members"][number];

function refuseUnknown(): never {
  throw new Refusal(404, because.noGroup(), {
    code: "no-group",
  });
}

/** Throws a 404 for an unknown code. */
export async function findGroup(sql: Sql, code: string): Promise<StoredGroup> {
  const [group] = await sql<StoredGroup>("select * from groups where code = ?", code);
  return group ?? refuseUnknown();
}

/** The name under which the group shows a player. */
export function nameIn(group: StoredGroup, { player, name }: Member): string {
  return group.nicknames ? nicknameOf(player) : name;
}

/** The members of nicknames-only groups, among the memberships that a condition picks. */
async function disguised(sql: Sql, where: string, ...values: string[]): Promise<Set<string>> {
  const rows = await sql<{ player: string }>(
    `select player from members join groups on id = group_id where ${where} and nicknames = 1`,
    ...values,
  );
  return new Set(rows.map(({ player }) => player));
}

/** Those whom this group gives nicknames. */
export function disguisedBy(sql: Sql, group: StoredGroup): Promise<Set<string>> {
  return disguised(sql, "group_id = ?", group.id);
}

/** A nicknames-only group's members have those in public too, or a score would give a name away. */
export async function publicNames<Row extends Member>(sql: Sql, rows: Row[]): Promise<Row[]> {
  if (rows.length === 0) return rows;
  const players = rows.map(({ player }) => player);
  const hidden = await disguised(sql, `player in (${players.map(() => "?")})`, ...players);
  return rows.map((row) => hidden.has(row.player) ? { ...row, name: nicknameOf(row.player) } : row);
}

/** The same for one player. */
export async function publicName(sql: Sql, player: string, name: string): Promise<string> {
  return (await publicNames(sql, [{ player, name }]))[0].name;
}

/**
 * The board that most members played last, so that one who plays another does not move it. Runs from
 * before a contest have no say.
 */
async function playingIn(sql: Sql, group: StoredGroup): Promise<Group["playing"]> {
  const lastRuns = await sql<{ game: string; mode: string; origin: string; played: number }>(
    `select game, mode, origin, coalesce(played, at) as played from members join runs
      on number = (select max(number) from runs where player = members.player)
    where group_id = ? and (mode <> 'course' or origin <> 'race') order by 4 desc`,
    group.id,
  );
  const earliest = Math.max((lastRuns[0]?.played ?? 0) - TOGETHER_MS, group.since ?? 0);
  const boards = lastRuns.filter(({ played }) => played >= earliest)
    .map(({ game, mode, origin }) => ({ game, mode, daily: isDay(origin) ? origin : null }));
  const alike = Map.groupBy(boards, ({ game, mode, daily }) => `${game}/${mode} ${daily}`);
  // Between equals the first by name, or two members would move it with every run.
  const [most] = [...alike].sort(([a, ofA], [b, ofB]) =>
    ofB.length - ofA.length || (a < b ? -1 : 1)
  );
  return most?.[1][0] ?? null;
}

/** The group as anyone with its link sees it. */
export async function describeGroup(sql: Sql, group: StoredGroup): Promise<Group> {
  const { id, code, name, maker, since } = group;
  // The order must not give away the names that nicknames stand for.
  const members = await sql<Member>(
    `select player, name from members join players on id = player
    where group_id = ? and hidden = 0 order by ${group.nicknames ? "player" : "name, player"}`,
    id,
  );
  return {
    code,
    name,
    maker,
    since: since ? new Date(since).toISOString() : null,
    members: members.map((member) => ({ ...member, name: nameIn(group, member) })),
    closed: group.closed === 1,
    nicknames: group.nicknames === 1,
    playing: await playingIn(sql, group),
  };
}

export async function isMember(sql: Sql, group: StoredGroup, player: string): Promise<boolean> {
  const found = await sql(
    "select 1 from members where group_id = ? and player = ?",
    group.id,
    player,
  );
  return found.length > 0;
}

/** The group of a present or earlier code, for its maker or a member. Others get a 404. */
export async function followGroup(sql: Sql, code: string, player: string): Promise<OwnGroup> {
  const [group] = await sql<StoredGroup>(
    "select * from groups where code = ? or id = (select group_id from old_codes where code = ?)",
    code,
    code,
  );
  if (!group) refuseUnknown();
  if (group.maker !== player) {
    return await isMember(sql, group, player) ? { code: group.code, removed: [] } : refuseUnknown();
  }
  const removed = await sql<Member>(
    `select player, name from removed_members join players on id = player
    where group_id = ? and hidden = 0 order by name, player limit ${MAX_MEMBERS}`,
    group.id,
  );
  return {
    code: group.code,
    removed: removed.map((member) => ({ ...member, name: nameIn(group, member) })),
  };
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

/** What a player is told of their groups takes a look at each member, so it is only of these few. */
export function lastJoined(sql: Sql, player: string): Promise<StoredGroup[]> {
  return sql(
    `select groups.* from members join groups on id = group_id where player = ?
    order by joined desc, id limit ${MAX_GROUPS_TOLD}`,
    player,
  );
}

async function refuseTooManyGroups(sql: Sql, player: string): Promise<void> {
  if ((await groupsOf(sql, player)).length <= MAX_GROUPS_EACH) return;
  throw new Refusal(
    409,
    because.tooManyGroups({ most: MAX_GROUPS_EACH }),
    { code: "too-many-groups" },
  );
}

export function refuseUnlessMaker(group: StoredGroup, player: string): void {
  if (group.maker === player) return;
  throw new Refusal(403, because.notGroupMaker(), { code: "not-maker" });
}

/** Throws a 409 if the maker has too many groups. */
export async function makeGroup(sql: Sql, maker: string, name: string): Promise<StoredGroup> {
  const [group] = await sql<StoredGroup>(
    "insert into groups (id, code, name, maker) values (?, ?, ?, ?) returning *",
    ...[randomCode(ID_LENGTH), randomCode(CODE_LENGTH), name, maker],
  );
  await refuseTooManyGroups(sql, maker);
  return group;
}

/** For the maker alone. */
export async function changeGroup(
  sql: Sql,
  group: StoredGroup,
  by: string,
  change: GroupRequest,
  now: number,
): Promise<StoredGroup> {
  refuseUnlessMaker(group, by);
  let { code, since } = group;
  if (change.newLink) {
    await sql("insert into old_codes values (?, ?)", code, group.id);
    code = randomCode(CODE_LENGTH);
  }
  if (change.fromNow !== undefined) since = change.fromNow ? now : null;
  const [changed] = await sql<StoredGroup>(
    "update groups set name = ?, code = ?, since = ?, closed = ?, nicknames = ? where id = ? returning *",
    change.name ?? group.name,
    code,
    since,
    Number(change.closed ?? group.closed),
    Number(change.nicknames ?? group.nicknames),
    group.id,
  );
  return changed;
}

/** Deletes a group, whoever asks. Its members keep their runs. */
export async function dropGroup(sql: Sql, id: string): Promise<void> {
  await deleteRowsOf(sql, "group", id);
}

/** For the maker alone. */
export async function deleteGroup(sql: Sql, group: StoredGroup, by: string): Promise<void> {
  refuseUnlessMaker(group, by);
  await dropGroup(sql, group.id);
}

async function refuseUnwelcome(
  sql: Sql,
  group: StoredGroup,
  player: string,
  onDevice: readonly string[],
): Promise<void> {
  const removals = await sql<{ player: string }>(
    "select player from removed_members where group_id = ?",
    group.id,
  );
  if (removals.some((removed) => removed.player === player)) {
    throw new Refusal(403, because.removedFromGroup(), { code: "removed" });
  }
  if (removals.some((removed) => onDevice.includes(removed.player))) {
    throw new Refusal(
      403,
      because.deviceRemovedFromGroup(),
      { code: "removed" },
    );
  }
  if (group.closed) {
    throw new Refusal(403, because.groupClosed(), { code: "group-closed" });
  }
}

/** To join twice is to join once. Throws a 403 or a 409 for a player who may not. */
export async function joinGroup(
  sql: Sql,
  group: StoredGroup,
  player: string,
  device?: string,
): Promise<void> {
  const onDevice = await playersOfDevice(sql, device, player);
  if (await isMember(sql, group, player)) return;
  if (player !== group.maker) await refuseUnwelcome(sql, group, player, onDevice);
  await sql("insert into members values (?, ?, ?)", group.id, player, Date.now());
  const [{ size }] = await sql<{ size: number }>(
    "select count(*) as size from members where group_id = ?",
    group.id,
  );
  if (size > MAX_MEMBERS) {
    throw new Refusal(409, because.groupFull({ most: MAX_MEMBERS }), { code: "group-full" });
  }
  await refuseTooManyGroups(sql, player);
}

/** A member may leave, and come back. One whom the maker removes stays out, whatever the link. */
export async function removeMember(
  sql: Sql,
  group: StoredGroup,
  by: string,
  member: string,
): Promise<void> {
  if (member !== by) {
    refuseUnlessMaker(group, by);
    // Even one who has just left, or leaving first would be a way round it.
    await sql(
      "insert into removed_members select ?, id from players where id = ? on conflict do nothing",
      group.id,
      member,
    );
  }
  await sql("delete from members where group_id = ? and player = ?", group.id, member);
}

/** The maker lets a removed player join again. */
export async function undoRemoval(
  sql: Sql,
  group: StoredGroup,
  by: string,
  player: string,
): Promise<void> {
  refuseUnlessMaker(group, by);
  await sql("delete from removed_members where group_id = ? and player = ?", group.id, player);
}
