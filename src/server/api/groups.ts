/** The routes for groups. */

import { Group } from "../../protocol/answers.ts";
import { GroupRequest, NewGroupRequest } from "../../protocol/requests.ts";
import type { Sql } from "../store/database.ts";
import {
  changeGroup,
  deleteGroup,
  describeGroup,
  findGroup,
  joinGroup,
  makeGroup,
  removeMember,
  type StoredGroup,
} from "../store/groups.ts";
import { ensurePlayer } from "../store/players.ts";
import { type Call, type Endpoint, endpoint } from "./endpoint.ts";

const NOT_MAKER = { 403: "The sender is not the group's maker." };

/** Changes the group that the path names, as the sender. */
function inGroup<Result>(
  { store, key, params }: Call<unknown>,
  work: (sql: Sql, group: StoredGroup, sender: string) => Promise<Result>,
): Promise<Result> {
  return store.write(async (sql) =>
    work(sql, await findGroup(sql, params.code), (await ensurePlayer(sql, key)).id)
  );
}

export const groupEndpoints: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "/groups",
    summary: "Make a group. Its maker is a member only after joining.",
    input: NewGroupRequest,
    answer: Group,
    status: 201,
    others: { 409: "The player has too many groups." },
    handle: ({ store, key, input }) =>
      store.write(async (sql) => {
        const maker = await ensurePlayer(sql, key);
        return describeGroup(sql, await makeGroup(sql, maker.id, input.name));
      }),
  }),
  endpoint({
    method: "GET",
    path: "/groups/:code",
    summary: "A group and its members.",
    public: true,
    answer: Group,
    handle: ({ store, params }) =>
      store.read(async (sql) => describeGroup(sql, await findGroup(sql, params.code))),
  }),
  endpoint({
    method: "PATCH",
    path: "/groups/:code",
    summary: "Rename a group, change its link, or count only runs from now on.",
    input: GroupRequest,
    answer: Group,
    others: NOT_MAKER,
    handle: (call) =>
      inGroup(
        call,
        async (sql, group, sender) =>
          describeGroup(sql, await changeGroup(sql, group, sender, call.input, call.now)),
      ),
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
    others: { 409: "The group is full, or the player has too many groups." },
    handle: (call) =>
      inGroup(call, async (sql, group, sender) => {
        await joinGroup(sql, group, sender);
        return describeGroup(sql, group);
      }),
  }),
  endpoint({
    method: "DELETE",
    path: "/groups/:code/members/:player",
    summary: "Leave a group or, as its maker, remove a member.",
    others: { 403: "The sender is neither that player nor the group's maker." },
    handle: (call) =>
      inGroup(call, (sql, group, sender) => removeMember(sql, group, sender, call.params.player)),
  }),
];
