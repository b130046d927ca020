/** A player's name, and whether the public high scores list them. */

import type { JSX } from "preact";
import { hasServer } from "../../pages/addresses.ts";
import type { Me } from "../../protocol/answers.ts";
import { renamePlayer } from "../data/outbox.ts";
import { nameOf, type Player } from "../data/players.ts";
import { keepTypedName, NAME_LABEL } from "../ui/ask_name.tsx";
import { NameForm } from "../ui/name_form.tsx";
import { useRequest } from "../ui/use_request.tsx";
import { saveProfile } from "../data/profile.ts";
import { say } from "./words.ts";

export function PlayerCard({ player }: { player: Player }): JSX.Element {
  return (
    <section class="card stack">
      <NameForm
        label={NAME_LABEL}
        initial={player.draft ?? player.name}
        placeholder={nameOf(player)}
        submit={say.rename()}
        onName={(name) => renamePlayer(player, name)}
        onLeave={(text) => keepTypedName(player, text)}
      />
      {player.renamed && hasServer() && <p class="caption">{say.newNameIsWaiting()}</p>}
      {player.nameRefused && !player.renamed && (
        <p class="caption" role="status">
          {say.thisArcadesHostChoosesName()}
        </p>
      )}
    </section>
  );
}

interface Props {
  readonly player: Player;
  /** Absent while the server does not know the player, or cannot be asked. */
  readonly me?: Me;
  readonly onChange: () => void;
}

export function Unlisted({ player, me, onChange }: Props): JSX.Element {
  const request = useRequest();
  const hidden = me?.listed === false;
  const toggle = (): Promise<void> =>
    request.run(async () => {
      const answer = await saveProfile(player, { listed: hidden });
      return answer.ok ? onChange() : answer;
    });
  return (
    <>
      <button type="button" class="switch" role="switch" aria-checked={hidden} onClick={toggle}>
        {say.keepMeOffPublicBoards()}
      </button>
      {request.problem}
      {hidden && <p class="caption">{say.yourGroupsStillListYou()}</p>}
    </>
  );
}
