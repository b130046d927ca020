/** The routes for groups. */

import { Group, OwnGroup } from "../../protocol/answers.ts";
import { GroupRequest, NewGroupRequest } from "../../protocol/requests.ts";
import { NO_CHANGES, topics } from "../store/changes.ts";
import { keepContest } from "../store/contests.ts";
import type { Sql } from "../store/database.ts";
import {
  changeGroup,
  deleteGroup,
  describeGroup,
  disguisedBy,
  findGroup,
  followGroup,
  joinGroup,
  makeGroup,
  removeMember,
  type StoredGroup,
  undoRemoval,
} from "../store/groups.ts";
import { closeWeeks } from "../store/league_closing.ts";
import { ensurePlayer, findPlayer } from "../store/players.ts";
import { type Call, type Endpoint, endpoint } from "./endpoint.ts";

const NOT_MAKER = { 403: "The sender is not the group's owner." };

/** Changes the group that the path names, as the sender. */
export async function inGroup<Result>(
  { store, key, invitation, nickname, params, now }: Call<unknown>,
  work: (sql: Sql, group: StoredGroup, sender: string) => Promise<Result>,
): Promise<Result> {
  const { result } = await store.write(async (sql) => {
    const group = await findGroup(sql, params.code);
    const sender = await ensurePlayer(sql, key, nickname(), invitation);
    await closeWeeks(sql, group.id, now);
    const before = await disguisedBy(sql, group);
    const result = await work(sql, group, sender.id);
    const renamed = [...before.symmetricDifference(await disguisedBy(sql, group))];
    const changed = [topics.group(group.id), topics.groups, ...renamed.map(topics.player)];
    return { result, changed: renamed.length > 0 ? [...changed, topics.names] : changed };
  }, ({ changed }) => changed);
  return result;
}

export const groupEndpoints: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "/groups",
    summary: "Make a group. Its owner is a member only after joining.",
    input: NewGroupRequest,
    answer: Group,
    status: 201,
    others: { 409: "The player has too many groups." },
    handle: ({ store, key, invitation, nickname, input }) =>
      store.write(async (sql) => {
        const maker = await ensurePlayer(sql, key, nickname(), invitation);
        return describeGroup(sql, await makeGroup(sql, maker.id, input.name));
      }, NO_CHANGES),
  }),
  endpoint({
    method: "GET",
    path: "/groups/:code",
    summary: "A group and its members.",
    public: true,
    answer: Group,
    handle: ({ store, params, shows }) =>
      store.read(async (sql) => {
        const group = await findGroup(sql, params.code);
        const answer = await describeGroup(sql, group);
        shows.push(topics.group(group.id), topics.playing(group.id));
        shows.push(...answer.members.map(({ player }) => topics.player(player)));
        return answer;
      }),
  }),
  endpoint({
    method: "GET",
    path: "/me/groups/:code",
    summary: "The present code of a group that the player made or is in, from any that it has had.",
    answer: OwnGroup,
    handle: ({ store, key, params }) =>
      store.read(async (sql) => followGroup(sql, params.code, (await findPlayer(sql, key)).id)),
  }),
  endpoint({
    method: "PATCH",
    path: "/groups/:code",
    summary: "Change a group's name, link or start, close it, or show nicknames only.",
    input: GroupRequest,
    answer: Group,
    others: NOT_MAKER,
    handle: (call) =>
      inGroup(call, async (sql, group, sender) => {
        const changed = await changeGroup(sql, group, sender, call.input, call.now);
        if (changed.since !== group.since) await keepContest(sql, group, call.now);
        return describeGroup(sql, changed);
      }),
  }),
  endpoint({
    method: "DELETE",
    path: "/groups/:code",
    summary: "Delete a group. Its members keep their runs.",
    others: NOT_MAKER,
    handle: (call) => inGroup(call, deleteGroup),
  }),
  endpoint({
    method: "POST",
    path: "/groups/:code/members",
    summary: "Join a group, bringing earlier bests along.",
    answer: Group,
    others: {
      403: "The group is closed, or its owner has removed the player or another on their device.",
      409: "The group is full, or the player has too many groups.",
    },
    handle: (call) =>
      inGroup(call, async (sql, group, sender) => {
        await joinGroup(sql, group, sender, call.device);
        return describeGroup(sql, group);
      }),
  }),
  endpoint({
    method: "DELETE",
    path: "/groups/:code/members/:player",
    summary: "Leave a group or, as its owner, remove a member for good.",
    others: { 403: "The sender is neither that player nor the group's owner." },
    handle: (call) =>
      inGroup(call, (sql, group, sender) => removeMember(sql, group, sender, call.params.player)),
  }),
  endpoint({
    method: "DELETE",
    path: "/groups/:code/removed/:player",
    summary: "Let a removed player join again.",
    others: NOT_MAKER,
    handle: (call) =>
      inGroup(call, (sql, group, sender) => undoRemoval(sql, group, sender, call.params.player)),
  }),
];
