/** The card that exports a player's data, takes them off this device, or deletes them. */

import type { JSX } from "preact";
import type { Export } from "../../protocol/answers.ts";
import { dayOf } from "../../protocol/periods.ts";
import { dropAllCopies } from "../data/last_copies.ts";
import { saveFile } from "../ui/save_file.ts";
import { call, type Failure } from "../data/api.ts";
import { flushOutbox } from "../data/outbox.ts";
import { forgetPlayer, nameOf, type Player } from "../data/players.ts";
import { replayText, type Score, scoresOf } from "../data/scores.ts";
import { Confirm } from "../ui/confirm.tsx";
import { useRequest } from "../ui/use_request.tsx";

/** The server's answer about a player that it has never heard of. */
const UNKNOWN = 404;

function unsentOf({ key }: Player): Score[] {
  return scoresOf(key).filter(({ status }) => status !== "sent");
}

/** The server's export, and beside it the runs that only this device has. */
async function exportData(player: Player): Promise<Failure | void> {
  const answer = await call<Export>("/me/export", { secret: player.secret });
  if (!answer.ok && answer.status !== UNKNOWN) return answer;
  const unsent = unsentOf(player).map((run) => {
    const { game, mode, score, ticks, at } = run;
    return { game, mode, score, ticks, at: new Date(at).toISOString(), replay: replayText(run) };
  });
  const held = answer.ok ? answer.value : { format: 1, name: player.name, groups: [], runs: [] };
  const text = JSON.stringify({ ...held, unsent }, null, 2);
  saveFile(`swerve-${dayOf(Date.now())}.json`, "application/json", text);
}

interface Props {
  readonly player: Player;
  /** Gets a sentence to show, as this card goes with its player. */
  readonly onGone: (news: string) => void;
}

export function DataCard({ player, onGone }: Props): JSX.Element {
  const request = useRequest();
  const name = <bdi>{nameOf(player)}</bdi>;
  const waiting = unsentOf(player).filter(({ status }) => status === "waiting").length;
  function forget(news: string): void {
    forgetPlayer(player);
    dropAllCopies();
    onGone(news);
  }
  async function erase(): Promise<Failure | void> {
    // A run still on its way would make the player anew after the deletion.
    await flushOutbox();
    const answer = await call("/me", { method: "DELETE", secret: player.secret });
    if (!answer.ok) return answer;
    forget("The player and all their runs are deleted.");
  }
  return (
    <section class="card stack">
      <h2>Your data</h2>
      <button type="button" onClick={() => request.run(() => exportData(player))}>
        Export everything
      </button>
      <Confirm
        label="Remove from this device"
        warning={
          <>
            The boards keep {name}, but only a device that has the player can play as them again.
            {waiting > 0 && ` Runs not yet sent will be lost: ${waiting}.`}
          </>
        }
        onConfirm={() => forget("The player is off this device.")}
      />
      <Confirm
        label="Delete everything"
        warning={
          <>
            This deletes{" "}
            {name}, their runs and any group that they made, for good. Any other device that has the
            player keeps its copy until you remove it there.
          </>
        }
        onConfirm={() => request.run(erase)}
      />
      {request.problem}
    </section>
  );
}
