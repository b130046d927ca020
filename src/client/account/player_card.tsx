/** The card for who is playing: their name, and whether the public boards list them. */

import type { JSX } from "preact";
import type { Me } from "../../protocol/answers.ts";
import { renamePlayer } from "../data/outbox.ts";
import type { Player } from "../data/players.ts";
import { keepTypedName, NAME_LABEL } from "../ui/ask_name.tsx";
import { NameForm } from "../ui/name_form.tsx";
import { useRequest } from "../ui/use_request.tsx";
import { saveProfile } from "../data/profile.ts";
import { say } from "./words.ts";

interface Props {
  readonly player: Player;
  /** Absent while the server does not know the player, or cannot be asked. */
  readonly me?: Me;
  readonly onChange: () => void;
}

export function PlayerCard({ player, me, onChange }: Props): JSX.Element {
  const request = useRequest();
  const hidden = me?.listed === false;
  const toggle = (): Promise<void> =>
    request.run(async () => {
      const answer = await saveProfile(player, { listed: hidden });
      return answer.ok ? onChange() : answer;
    });
  return (
    <section class="card stack">
      <h2>{say.name()}</h2>
      <NameForm
        label={NAME_LABEL}
        initial={player.draft ?? player.name}
        submit={say.rename()}
        onName={(name) => renamePlayer(player, name)}
        onLeave={(text) => keepTypedName(player, text)}
      />
      {player.renamed && <p class="caption">{say.newNameIsWaiting()}</p>}
      {player.nameRefused && !player.renamed && (
        <p class="caption" role="status">
          {say.thisArcadesHostChoosesName()}
        </p>
      )}
      <button type="button" class="switch" role="switch" aria-checked={hidden} onClick={toggle}>
        {say.keepMeOffPublicBoards()}
      </button>
      {request.problem}
      {hidden && <p class="caption">{say.yourGroupsStillListYou()}</p>}
    </section>
  );
}
