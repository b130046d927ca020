/** The card that lists a player's groups, and makes a new one. */

import type { JSX } from "preact";
import { groupPath } from "../../pages/boards/board_address.ts";
import type { Group, Me } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import type { Player } from "../data/players.ts";
import { NameForm } from "../ui/name_form.tsx";
import { navigate } from "../ui/navigation.ts";
import { useRequest } from "../ui/use_request.tsx";
import { saveProfile } from "../data/profile.ts";
import { say } from "./words.ts";

/** A name that was typed for a group and left. It waits in the form until the page closes. */
let unmade = "";

export function GroupsCard({ player, me }: { player: Player; me?: Me }): JSX.Element {
  const request = useRequest();
  const make = (name: string): Promise<void> =>
    request.run(async () => {
      const known = await saveProfile(player);
      if (!known.ok) return known;
      const { secret } = player;
      const answer = await call<Group>("/groups", { method: "POST", secret, body: { name } });
      if (!answer.ok) return answer;
      unmade = "";
      navigate(groupPath(answer.value.code));
    });
  return (
    <section id="groups" class="card stack">
      <h2>{say.groups()}</h2>
      <p class="caption">{say.boardsForFamilyClass()}</p>
      {!!me?.groups.length && (
        <ul class="rows">
          {me.groups.map(({ code, name }) => (
            <li key={code}>
              <a href={groupPath(code)}>
                <span class="who">
                  <bdi>{name}</bdi>
                </span>
                <b class="result">{say.open()}</b>
              </a>
            </li>
          ))}
        </ul>
      )}
      <NameForm
        label={say.newGroupsName()}
        initial={unmade}
        submit={say.make()}
        onName={make}
        onLeave={(text) => unmade = text}
      />
      {request.problem}
    </section>
  );
}
