/** A one-use code that opens a player on a phone that has lost them. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import type { Transfer } from "../../protocol/answers.ts";
import { formatDate } from "../../words/intl.ts";
import { LinkCode } from "../share/link_code.tsx";
import { say } from "./words.ts";

interface Props {
  readonly transfer: Transfer;
  readonly onClose: () => void;
}

export function GiveBack({ transfer: { code, expires }, onClose }: Props): JSX.Element {
  const time = formatDate(new Date(expires), { timeStyle: "short" });
  return (
    <div class="give-back">
      <LinkCode path={addresses.me(`code=${code}`)} typed={addresses.me()} />
      <div class="stack">
        <p>{say.giveBackHow({ code: <kbd translate={false}>{code}</kbd>, time })}</p>
        <button type="button" onClick={onClose}>{say.done()}</button>
      </div>
    </div>
  );
}
