/** Takes a group's maker and members from a link that has been changed to the new one. */

import { groupPath } from "../../pages/boards/board_address.ts";
import { ReadFailure } from "../../pages/boards/read.ts";
import type { OwnGroup } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import { dropCopy } from "../data/last_copies.ts";
import { allPlayers } from "../data/players.ts";
import { navigate } from "../ui/navigation.ts";

/** Shows the same page under the group's new code, unless the player has left it meanwhile. */
export function moveToCode(old: string, code: string): void {
  dropCopy(groupPath(old));
  if (location.href.includes(old)) navigate(location.href.replace(old, code), { replace: true });
}

/** The group's present code, if any player on this device may know it. Throws a `ReadFailure`. */
async function presentCode(old: string): Promise<string | undefined> {
  const path = `/me/groups/${encodeURIComponent(old)}`;
  for (const { id, secret, deleted } of allPlayers()) {
    if (!id || deleted) continue;
    const answer = await call<OwnGroup>(path, { secret });
    if (answer.ok) return answer.value.code;
    const failure = new ReadFailure(path, answer.status, answer.retryAfter);
    if (!failure.missing && answer.code !== "deleted") throw failure;
  }
}

/** A page's data. If its group is unknown, this looks for a new link before it gives up. */
export async function followingGroup<Data>(
  old: string | undefined,
  loading: Promise<Data>,
): Promise<Data> {
  try {
    return await loading;
  } catch (error) {
    if (!old || !(error instanceof ReadFailure) || error.status !== 404) throw error;
    const code = await presentCode(old);
    if (!code || code === old) throw error;
    moveToCode(old, code);
    // Not a 404, so that the page never says that the group is gone.
    throw new ReadFailure(error.path, 0);
  }
}
