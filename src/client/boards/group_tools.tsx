/** What a group's maker can change. */

import type { JSX } from "preact";
import { groupPath } from "../../pages/boards/board_address.ts";
import type { Group } from "../../protocol/answers.ts";
import type { GroupRequest } from "../../protocol/requests.ts";
import { Confirm } from "../ui/confirm.tsx";
import { useRequest } from "../ui/use_request.tsx";
import { call } from "../data/api.ts";
import type { Player } from "../data/players.ts";
import { NameForm } from "../ui/name_form.tsx";
import { navigate } from "../ui/navigation.ts";
import { dropCopy } from "../data/last_copies.ts";

interface Props {
  readonly group: Group;
  readonly maker: Player;
  readonly onChange: () => void;
}

export function GroupTools({ group, maker: { secret }, onChange }: Props): JSX.Element {
  const request = useRequest();
  const change = (body: GroupRequest): Promise<void> =>
    request.run(async () => {
      const answer = await call<Group>(`/groups/${group.code}`, { method: "PATCH", secret, body });
      if (!answer.ok) return answer;
      if (answer.value.code === group.code) return onChange();
      dropCopy(groupPath(group.code));
      navigate(groupPath(answer.value.code), { replace: true });
    });
  const disband = (): Promise<void> =>
    request.run(async () => {
      const answer = await call(`/groups/${group.code}`, { method: "DELETE", secret });
      if (!answer.ok) return answer;
      dropCopy(groupPath(group.code));
      navigate("/me#groups", { replace: true });
    });
  return (
    <section class="card stack">
      <h2>Run the group</h2>
      <NameForm
        label="Group's name"
        initial={group.name}
        submit="Rename"
        onName={(name) => change({ name })}
      />
      <button
        type="button"
        class="switch"
        role="switch"
        aria-checked={group.since !== null}
        onClick={() => change({ fromNow: group.since === null })}
      >
        Count only runs from now on
      </button>
      <Confirm
        label="Change the link"
        warning="The old link stops working. Members stay, and find the group on their own page."
        onConfirm={() => change({ newLink: true })}
      />
      <Confirm
        label="Delete the group"
        warning="Its link stops working for good. Members keep their own runs."
        onConfirm={disband}
      />
      {request.problem}
    </section>
  );
}
