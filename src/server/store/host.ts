/** What the host does to players, runs and groups, from the page and the command line alike. */

import type { Transfer } from "../../protocol/answers.ts";
import type { Acted, ActRequest, HostRules, RulesRequest } from "../../protocol/host.ts";
import { because } from "../../protocol/host_reasons.ts";
import { nameProblem, normalizeName } from "../../protocol/name.ts";
import { randomCode } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { nicknameOf } from "./nickname.ts";
import { NO_CHANGES } from "./changes.ts";
import { hideCourse } from "./courses.ts";
import type { Sql } from "./database.ts";
import { dropGroup } from "./groups.ts";
import { followNameRule, noteHostDeletion, readRules } from "./host_rules.ts";
import { findAll, narrows } from "./host_search.ts";
import { deletePlayer, hidePlayer } from "./players.ts";
import { changeInBulk } from "./relisting.ts";
import { deleteRun, hideRun } from "./runs.ts";
import type { Store } from "./store.ts";
import { offerTransfer } from "./transfers.ts";

const INVITATION_LENGTH = 20;

/** It gives the id of a player whose boards must follow, and throws a 404 for an unknown id. */
type Change = (sql: Sql, id: string, name?: string) => Promise<string | void>;

async function refuseUnknown(sql: Sql, table: "players" | "groups", id: string): Promise<void> {
  if ((await sql(`select 1 from ${table} where id = ?`, id)).length > 0) return;
  throw new Refusal(
    404,
    table === "players" ? because.unknownPlayer({ id }) : because.unknownGroup({ id }),
  );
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
    delete: (sql, id) => deletePlayer(sql, id, "host"),
  },
  runs: {
    hide: (sql, id) => hideRun(sql, id, true),
    restore: (sql, id) => hideRun(sql, id, false),
    async delete(sql, id): Promise<string> {
      await noteHostDeletion(sql, id);
      return await deleteRun(sql, id);
    },
  },
  courses: {
    hide: (sql, id) => hideCourse(sql, id, true),
    restore: (sql, id) => hideCourse(sql, id, false),
  },
  groups: {
    async rename(sql, id, name): Promise<void> {
      if (name === undefined) throw new Refusal(400, because.groupNameNeeded());
      await refuseUnknown(sql, "groups", id);
      await sql("update groups set name = ? where id = ?", name, id);
    },
    async delete(sql, id): Promise<void> {
      await refuseUnknown(sql, "groups", id);
      await noteHostDeletion(sql, id);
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
  const found = await Array.fromAsync(findAll(store, request), ({ id }) => id);
  const spared = new Set(request.except);
  return found.filter((id) => !spared.has(id));
}

/** What else the action means for one of its ids. It is asked just before the action. */
async function sideEffects(
  sql: Sql,
  { kind, action }: ActRequest,
  id: string,
): Promise<Partial<Acted>> {
  if (kind === "players" && action === "delete") {
    return { groups: (await sql("select 1 from groups where maker = ?", id)).length };
  }
  if (kind !== "runs" || action !== "restore") return {};
  const hidden = await sql(
    "select 1 from runs join players on players.id = player where runs.id = ? and players.hidden = 1",
    id,
  );
  return { stillHidden: hidden.length };
}

/**
 * Does it in slices. One of several that has gone meanwhile is passed over, but a single unknown id
 * gets a 404.
 */
export async function act(store: Store, request: ActRequest): Promise<Acted> {
  const { kind, action } = request;
  const change = CHANGES[kind][action];
  if (!change) throw new Refusal(400, `There is no way to ${action} ${kind}.`);
  const name = request.name === undefined ? undefined : checkedName(request.name);
  const ids = await idsOf(store, request);
  const acted = { count: 0, stillHidden: 0, groups: 0 };
  await changeInBulk(store, ids, async (sql, id) => {
    const { stillHidden = 0, groups = 0 } = await sideEffects(sql, request, id);
    try {
      const player = await change(sql, id, name);
      acted.count += 1 - stillHidden;
      acted.stillHidden += stillHidden;
      acted.groups += groups;
      return player;
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 404) || ids.length === 1) throw error;
    }
  });
  if (action === "delete") await store.scrub();
  return acted;
}

/** A one-use code that opens the player on a phone that has lost them. Throws a 404. */
export function giveBack(store: Store, id: string): Promise<Transfer> {
  return store.write(async (sql) => {
    await refuseUnknown(sql, "players", id);
    return await offerTransfer(sql, id, Date.now());
  }, NO_CHANGES);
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
    // Each looks at the rule again, since it may be changed back while this goes on.
    await changeInBulk(store, ids, followNameRule);
  }
  return await store.read(readRules);
}
