/** Asks a player for their name, and keeps what they type however they leave. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { nameProblem, normalizeName } from "../../protocol/name.ts";
import { renamePlayer } from "../data/outbox.ts";
import { findPlayer, type Player, updatePlayer } from "../data/players.ts";
import { NameForm } from "./name_form.tsx";
import { say } from "./words.ts";

export const NAME_LABEL = say.yourNameOnBoards();

/** A good name is taken. Any other text waits in the form for the next time. */
export function keepTypedName(player: Player, text: string): void {
  const name = normalizeName(text);
  if (nameProblem(name)) updatePlayer(player.key, { draft: name || undefined });
  else renamePlayer(player, name);
}

interface Props {
  readonly player: Player;
  readonly label?: string;
  /** Asks a player who once skipped it too: among friends, a made-up nickname says nothing. */
  readonly insist?: boolean;
  /** Called once a name has been saved, and the server told if it can be reached. */
  readonly onNamed?: () => void;
}

/** Whether `AskName` has anything to show. */
function needsName({ key }: Player, insist = false): boolean {
  const player = addresses.hasServer() && findPlayer(key);
  if (!player || player.deleted || player.named || player.nameRefused) return false;
  return insist || !player.asked;
}

function Question({ player, label = NAME_LABEL, insist, onNamed }: Props): JSX.Element | null {
  const [open, setOpen] = useState(true);
  const skipped = useRef(false);
  if (!open || !needsName(player, insist)) return null;
  const { name, draft } = findPlayer(player.key) ?? player;
  function skip(): void {
    skipped.current = true;
    updatePlayer(player.key, { asked: true, draft: undefined });
    setOpen(false);
  }
  return (
    <NameForm
      label={label}
      initial={draft}
      placeholder={name}
      submit={say.save()}
      onName={(chosen) => renamePlayer(player, chosen).then(onNamed)}
      onLeave={(text) => skipped.current || keepTypedName(player, text)}
    >
      <button type="button" class="quiet" onClick={skip}>{say.skip()}</button>
    </NameForm>
  );
}

/** Shows until the player has given a name or skipped it. Another player gets a new form. */
export function AskName(props: Props): JSX.Element {
  return <Question key={props.player.key} {...props} />;
}
