/** The cards that move a player: away to another device, here from one, or out of a chat app. */

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import type { Transfer } from "../../protocol/answers.ts";
import { formatLocalDate } from "../../words/intl.ts";
import { copy } from "../share/clipboard.ts";
import { LinkCode } from "../share/link_code.tsx";
import type { Player } from "../data/players.ts";
import { useRequest } from "../ui/use_request.tsx";
import { claimPath, claimPlayer, startTransfer } from "./transfer.ts";
import { say } from "./words.ts";

function expiry({ expires }: Transfer): string {
  return formatLocalDate(new Date(expires), { timeStyle: "short" });
}

/** Gives a player's code once it is asked for. */
function useTransfer(
  player: Player,
  onCode?: (transfer: Transfer) => void,
): { transfer?: Transfer; start: () => void; problem?: JSX.Element } {
  const request = useRequest();
  const [transfer, setTransfer] = useState<Transfer>();
  const start = (): Promise<void> =>
    request.run(async () => {
      const answer = await startTransfer(player);
      if (!answer.ok) return answer;
      setTransfer(answer.value);
      onCode?.(answer.value);
    });
  return { transfer, start, problem: request.problem };
}

export function SendPlayer({ player }: { player: Player }): JSX.Element {
  const { transfer, start, problem } = useTransfer(player);
  return (
    <>
      <p class="caption">
        {say.playAsSamePlayer()}
      </p>
      {transfer && (
        <div class="stack ticket" role="status">
          <LinkCode path={claimPath(transfer)} typed={addresses.me()} />
          <h3>
            <kbd>{transfer.code}</kbd>
          </h3>
          <p class="caption">
            {say.scanOrType({ time: expiry(transfer) })}
          </p>
        </div>
      )}
      <button type="button" onClick={start}>{transfer ? say.getNewCode() : say.getCode()}</button>
      {problem}
    </>
  );
}

interface ReceiveProps {
  /** From a scanned link. It still takes a tap, so that no link can switch players by itself. */
  readonly code?: string;
  readonly onArrival: (player: Player) => void;
}

export function ReceivePlayer({ code, onArrival }: ReceiveProps): JSX.Element {
  const id = useId();
  const request = useRequest();
  const [text, setText] = useState(code ?? "");
  function submit(event: Event): void {
    event.preventDefault();
    request.run(async () => {
      const answer = await claimPlayer(text);
      if (!answer.ok) return answer;
      setText("");
      onArrival(answer.value);
    });
  }
  return (
    <form class="name-form" onSubmit={submit}>
      <label class="caption" for={id}>{say.codeFromYourOtherDevice()}</label>
      <div>
        <input
          id={id}
          type="text"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class={code && "primary"}>{say.bringHere()}</button>
      </div>
      {request.problem}
    </form>
  );
}

export function LeaveChatApp({ player }: { player: Player }): JSX.Element {
  // The app's own "Open in browser" takes the address as it stands.
  const { transfer, start, problem } = useTransfer(
    player,
    (made) => history.replaceState(null, "", claimPath(made)),
  );
  const [copied, setCopied] = useState(false);
  const copyLink = (made: Transfer): Promise<void> =>
    copy(location.origin + claimPath(made)).then(setCopied);
  const copyLabel = copied ? say.linkCopied() : say.copyLink();
  return (
    <section class="card stack">
      <h2>{say.youAreInChatApps()}</h2>
      <p class="caption" role="status">
        {transfer
          ? say.openInBrowser({ time: expiry(transfer), code: transfer.code })
          : say.itMayForgetYourScores()}
      </p>
      <button type="button" class="primary" onClick={() => transfer ? copyLink(transfer) : start()}>
        {transfer ? copyLabel : say.takeMyPlayerThere()}
      </button>
      {problem}
    </section>
  );
}
