/** The card that exports a player's data, takes them off this device, or deletes them. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import type { Export } from "../../protocol/answers.ts";
import { call, type Failure } from "../data/api.ts";
import { today } from "../data/clock.ts";
import { clearOf, draftsOf } from "../data/drafts.ts";
import { dropAllCopies } from "../data/last_copies.ts";
import { flushOutbox } from "../data/outbox.ts";
import { findPlayer, forgetPlayer, nameOf, type Player } from "../data/players.ts";
import { replayText, type Score, scoresOf } from "../data/scores.ts";
import { Confirm } from "../ui/confirm.tsx";
import { explain } from "../ui/explain.ts";
import { saveFile } from "../ui/save_file.ts";
import { Request } from "../ui/use_request.tsx";
import { say } from "./words.ts";

/** With these the server says that it holds nothing: the player is unknown, or deleted. */
const NOTHING_HELD = [404, 410];

function exported(run: Score): object {
  const { id, game, mode, courseId: course, score, ticks, at } = run;
  return {
    id,
    game,
    mode,
    course,
    score,
    ticks,
    at: new Date(at).toISOString(),
    replay: replayText(run),
  };
}

/**
 * Saves the server's export, and beside it the runs and drafts that only this device has. If the server does
 * not give one, the device's copies stand in for it. Gives a sentence that says which it was.
 */
async function exportData({ key, id, name, secret }: Player): Promise<string> {
  const answer = await call<Export>("/me/export", { secret });
  const scores = scoresOf(key);
  const runs = scores.filter(({ status }) => status === "sent").map(exported);
  const unsent = scores.filter(({ status }) => status !== "sent").map(exported);
  const partial = addresses.hasServer() && !answer.ok && !NOTHING_HELD.includes(answer.status);
  const held = answer.ok
    ? answer.value
    : { format: 1, player: id, name, groups: [], runs, partial };
  const drafts = draftsOf(key).map((draft) => {
    const { game, code, id, edited } = draft;
    return {
      game,
      code,
      id,
      edited: new Date(edited).toISOString(),
      replay: clearOf(draft)?.replay,
    };
  });
  const text = JSON.stringify({ ...held, unsent, drafts }, null, 2);
  saveFile(`swerve-${today()}.json`, "application/json", text);
  return partial ? say.partlyExported({ cause: explain(answer) }) : say.fileIsAmongYourDownloads();
}

function ExportButton({ player }: { player: Player }): JSX.Element {
  const [news, setNews] = useState<string>();
  async function save(): Promise<void> {
    setNews(undefined);
    setNews(await exportData(player));
  }
  return (
    <>
      <Request>
        {(run) => <button type="button" onClick={() => run(save)}>{say.exportEverything()}</button>}
      </Request>
      {news && <p class="caption" role="status">{news}</p>}
    </>
  );
}

interface Props {
  readonly player: Player;
  /** Gets a sentence to show, as this card goes with its player. */
  readonly onGone: (news: string) => void;
  readonly children: ComponentChildren;
}

export function DataCard({ player, onGone, children }: Props): JSX.Element {
  const name = <bdi>{nameOf(player)}</bdi>;
  const waiting = scoresOf(player.key).filter(({ status }) => status === "waiting").length;
  function forget(news: string): void {
    forgetPlayer(player);
    dropAllCopies();
    onGone(news);
  }
  async function erase(): Promise<Failure | void> {
    // A first run that is still on its way would make the player after the deletion.
    await flushOutbox();
    const answer = await call("/me", { method: "DELETE", secret: player.secret });
    if (!answer.ok && !findPlayer(player.key)?.deleted) return answer;
    forget(say.playerAndAllTheirRuns());
  }
  const isOnlyHere = player.deleted || !addresses.hasServer();
  const removal = isOnlyHere ? say.lastCopy({ name }) : (
    <>
      {say.removalWarning({ name })}
      {waiting > 0 && ` ${say.unsentLost({ count: waiting })}`}
    </>
  );
  return (
    <section class="card stack">
      {children}
      <ExportButton player={player} />
      <Confirm
        label={say.removeFromThisDevice()}
        warning={removal}
        onConfirm={() => forget(say.playerIsOffThisDevice())}
      />
      {!isOnlyHere && (
        <Request>
          {(run) => (
            <Confirm
              label={say.deleteEverything()}
              warning={say.deletionWarning({ name })}
              onConfirm={() => run(erase)}
            />
          )}
        </Request>
      )}
    </section>
  );
}
