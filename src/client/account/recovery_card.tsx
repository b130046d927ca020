/** The card for a player's recovery link, which brings them back after a browser forgets them. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { arcadeName } from "../../pages/arcade_name.ts";
import { formatLocalDate } from "../../words/intl.ts";
import type { Failure } from "../data/api.ts";
import { nameOf, type Player } from "../data/players.ts";
import { copy } from "../share/clipboard.ts";
import { learnOrigin, linkTo } from "../share/share_origin.ts";
import { Confirm } from "../ui/confirm.tsx";
import { saveFile } from "../ui/save_file.ts";
import { Request } from "../ui/use_request.tsx";
import { claimPath, makeRecovery, ownRecovery } from "./transfer.ts";
import { say } from "./words.ts";

function Link({ player, path }: { player: Player; path: string }): JSX.Element {
  const [, setLearned] = useState(false);
  useEffect(() => void learnOrigin().then(() => setLearned(true)), []);
  const [copied, setCopied] = useState(false);
  const link = linkTo(path);
  const note = say.recoveryNote({ name: nameOf(player), arcade: arcadeName() });
  return (
    <>
      <input
        type="text"
        dir="ltr"
        readOnly
        aria-label={say.yourRecoveryLink()}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions wide">
        <button type="button" onClick={() => copy(link).then(setCopied)}>
          {copied ? say.copied() : say.copy()}
        </button>
        <button
          type="button"
          onClick={() => saveFile("swerve-recovery.txt", "text/plain", `${note}\n\n${link}\n`)}
        >
          {say.saveAsFile()}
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
      <h2>{say.recoveryLink()}</h2>
      <p class="caption">
        {say.phonesGetLostAndSafari()}
      </p>
      {recovery && <Link key={recovery.code} player={player} path={claimPath(recovery)} />}
      {recoveryMade && !recovery && (
        <p>
          {say.recoveryElsewhere({
            day: formatLocalDate(new Date(recoveryMade), { dateStyle: "long" }),
          })}
        </p>
      )}
      <Request>
        {(run) =>
          recoveryMade
            ? (
              <Confirm
                label={say.replaceLink()}
                warning={say.oldLinkStopsWorking()}
                onConfirm={() => run(make)}
              />
            )
            : <button type="button" onClick={() => run(make)}>{say.makeMyLink()}</button>}
      </Request>
    </section>
  );
}
