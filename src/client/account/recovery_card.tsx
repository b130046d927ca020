/** The card for a player's recovery link, which brings them back after a browser forgets them. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { arcadeName } from "../../pages/arcade_name.ts";
import type { Failure } from "../data/api.ts";
import { nameOf, type Player } from "../data/players.ts";
import { copy } from "../share/clipboard.ts";
import { learnOrigin, linkTo } from "../share/share_origin.ts";
import { Confirm } from "../ui/confirm.tsx";
import { saveFile } from "../ui/save_file.ts";
import { Request } from "../ui/use_request.tsx";
import { claimPath, makeRecovery, ownRecovery } from "./transfer.ts";

function Link({ player, path }: { player: Player; path: string }): JSX.Element {
  const [, setLearned] = useState(false);
  useEffect(() => void learnOrigin().then(() => setLearned(true)), []);
  const [copied, setCopied] = useState(false);
  const link = linkTo(path);
  const note = `This link brings back ${nameOf(player)} in ${arcadeName()}. Keep it to yourself.`;
  return (
    <>
      <input
        type="text"
        readOnly
        aria-label="Your recovery link"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions wide">
        <button type="button" onClick={() => copy(link).then(setCopied)}>
          {copied ? "Copied" : "Copy"}
        </button>
        <button
          type="button"
          onClick={() => saveFile("swerve-recovery.txt", "text/plain", `${note}\n\n${link}\n`)}
        >
          Save as a file
        </button>
      </div>
    </>
  );
}

export function RecoveryCard({ player }: { player: Player }): JSX.Element {
  const { recoveryMade } = player;
  const recovery = ownRecovery(player);
  async function make(): Promise<Failure | void> {
    const answer = await makeRecovery(player);
    if (!answer.ok) return answer;
  }
  return (
    <section id="recovery" class="card stack">
      <h2>Recovery link</h2>
      <p class="caption">
        Phones get lost, and Safari forgets a site after a week away. This link brings you back with
        your scores. Keep it in your notes, and to yourself: whoever has it can play as you.
      </p>
      {recovery && <Link key={recovery.code} player={player} path={claimPath(recovery)} />}
      {recoveryMade && !recovery && (
        <p>
          {`You have one from ${
            new Date(recoveryMade).toLocaleDateString([], { dateStyle: "long" })
          }. Only the browser that made it can show it.`}
        </p>
      )}
      <Request>
        {(run) =>
          recoveryMade
            ? (
              <Confirm
                label="Replace the link"
                warning="The old link stops working. Devices that already have you keep you."
                onConfirm={() => run(make)}
              />
            )
            : <button type="button" onClick={() => run(make)}>Make my link</button>}
      </Request>
    </section>
  );
}
