/** What the host does to players, runs and groups, from the page and the command line alike. */

import type { ActRequest, HostRules, RulesRequest } from "../../protocol/host.ts";
import { nameProblem, normalizeName } from "../../protocol/name.ts";
import { randomCode } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { isNickname, nicknameOf } from "./nickname.ts";
import { NO_CHANGES } from "./changes.ts";
import type { Sql } from "./database.ts";
import { dropGroup } from "./groups.ts";
import { readRules } from "./host_rules.ts";
import { findAll, narrows } from "./host_search.ts";
import { deletePlayer, hidePlayer } from "./players.ts";
import { changeInBulk } from "./relisting.ts";
import { deleteRun, hideRun } from "./runs.ts";
import type { Store } from "./store.ts";

const INVITATION_LENGTH = 20;

/** It gives the id of a player whose boards must follow, and throws a 404 for an unknown id. */
type Change = (sql: Sql, id: string, name?: string) => Promise<string | void>;

async function refuseUnknown(sql: Sql, table: "players" | "groups", id: string): Promise<void> {
  if ((await sql(`select 1 from ${table} where id = ?`, id)).length > 0) return;
  throw new Refusal(404, `There is no ${table.slice(0, -1)} ${id}.`);
}

async function fixName(sql: Sql, id: string, name = nicknameOf(id)): Promise<void> {
  await refuseUnknown(sql, "players", id);
  await sql("update players set name = ? where id = ?", name, id);
  await sql("insert into fixed_names values (?) on conflict do nothing", id);
  await sql("delete from typed_names where player = ?", id);
}

const CHANGES: Record<ActRequest["kind"], Partial<Record<ActRequest["action"], Change>>> = {
  players: {
    hide: (sql, id) => hidePlayer(sql, id, true),
    restore: (sql, id) => hidePlayer(sql, id, false),
    rename: fixName,
    async unlock(sql, id): Promise<void> {
      await refuseUnknown(sql, "players", id);
      await sql("delete from fixed_names where player = ?", id);
    },
    delete: deletePlayer,
  },
  runs: {
    hide: (sql, id) => hideRun(sql, id, true),
    restore: (sql, id) => hideRun(sql, id, false),
    delete: deleteRun,
  },
  groups: {
    async rename(sql, id, name): Promise<void> {
      if (name === undefined) throw new Refusal(400, "Give the group's new name.");
      await refuseUnknown(sql, "groups", id);
      await sql("update groups set name = ? where id = ?", name, id);
    },
    async delete(sql, id): Promise<void> {
      await refuseUnknown(sql, "groups", id);
      await dropGroup(sql, id);
    },
  },
};

function checkedName(text: string): string {
  const name = normalizeName(text);
  const problem = nameProblem(name);
  if (problem) throw new Refusal(400, problem);
  return name;
}

async function idsOf(store: Store, request: ActRequest): Promise<string[]> {
  if (request.ids) return [...new Set(request.ids)];
  if (!narrows(request)) throw new Refusal(400, "Say which: by id, by name or by a span of time.");
  return await Array.fromAsync(findAll(store, request), ({ id }) => id);
}

/**
 * Does it in slices, and gives how many it was done to. One of several that has gone meanwhile is
 * passed over, but a single unknown id gets a 404.
 */
export async function act(store: Store, request: ActRequest): Promise<number> {
  const { kind, action } = request;
  const change = CHANGES[kind][action];
  if (!change) throw new Refusal(400, `There is no way to ${action} ${kind}.`);
  const name = request.name === undefined ? undefined : checkedName(request.name);
  const ids = await idsOf(store, request);
  let gone = 0;
  await changeInBulk(store, ids, (sql, id) =>
    change(sql, id, name).catch((error) => {
      if (!(error instanceof Refusal && error.status === 404) || ids.length === 1) throw error;
      gone++;
    }));
  if (action === "delete") await store.scrub();
  return ids.length - gone;
}

/** Hides a player from everyone else, or restores them. Throws a `Refusal` for an unknown id. */
export async function setPlayerHidden(store: Store, id: string, hidden: boolean): Promise<void> {
  await act(store, { kind: "players", ids: [id], action: hidden ? "hide" : "restore" });
}

/** Hides a run, or restores it. Throws a `Refusal` for an unknown id. */
export async function setRunHidden(store: Store, id: string, hidden: boolean): Promise<void> {
  await act(store, { kind: "runs", ids: [id], action: hidden ? "hide" : "restore" });
}

/** For good. Throws a `Refusal` for an unknown id or a bad name. */
export async function renamePlayer(store: Store, id: string, name: string): Promise<void> {
  await act(store, { kind: "players", ids: [id], action: "rename", name });
}

export interface RecentRun {
  readonly id: string;
  /** When it arrived, in milliseconds since 1970. */
  readonly at: number;
  readonly player: string;
  readonly name: string;
  readonly game: string;
  readonly mode: string;
  /** `fresh`, `race` or a daily challenge's day. */
  readonly origin: string;
  readonly score: number;
  readonly ticks: number;
  /** What the host has hidden, if anything. */
  readonly hidden: "player" | "run" | null;
}

/** The newest runs first, hidden ones too. */
export function recentRuns(store: Store, limit: number): Promise<RecentRun[]> {
  return store.read((sql) =>
    sql(
      `select runs.id, at, player, name, game, mode, origin, score, ticks,
        case when players.hidden = 1 then 'player' when runs.hidden = 1 then 'run' end as hidden
      from runs join players on players.id = player order by number desc limit ?`,
      limit,
    )
  );
}

/** A name that the host chose stays, and so does one typed since the rule came in. */
async function showNickname(sql: Sql, id: string): Promise<void> {
  const [player] = await sql<{ name: string }>(
    "select name from players where id = ? and not exists (select 1 from fixed_names where player = id)",
    id,
  );
  if (!player || isNickname(player.name)) return;
  await sql("insert into typed_names values (?, ?) on conflict do nothing", id, player.name);
  await sql("update players set name = ? where id = ?", nicknameOf(id), id);
}

/** A player who has taken a name since the rule was lifted keeps that. */
async function showTypedName(sql: Sql, id: string): Promise<void> {
  const [typed] = await sql<{ name: string }>(
    "delete from typed_names where player = ? returning name",
    id,
  );
  const [shown] = await sql<{ name: string }>("select name from players where id = ?", id);
  if (!typed || !isNickname(shown.name)) return;
  await sql("update players set name = ? where id = ?", typed.name, id);
}

/** Resolves once every name follows the rules. If that is cut short, a second call finishes it. */
export async function changeRules(store: Store, change: RulesRequest): Promise<HostRules> {
  const { nicknames, invitation } = change;
  if (invitation !== undefined) {
    const code = invitation ? randomCode(INVITATION_LENGTH) : null;
    await store.write((sql) => sql("update rules set invitation = ?", code), NO_CHANGES);
  }
  if (nicknames !== undefined) {
    await store.write(
      (sql) => sql("update rules set nicknames = ?", Number(nicknames)),
      NO_CHANGES,
    );
    const ids = await Array.fromAsync(findAll(store, { kind: "players" }), ({ id }) => id);
    await changeInBulk(store, ids, async (sql, id) => {
      // The rule may have been changed back while this goes on.
      const rules = await readRules(sql);
      await (rules.nicknames ? showNickname(sql, id) : showTypedName(sql, id));
    });
  }
  return await store.read(readRules);
}
