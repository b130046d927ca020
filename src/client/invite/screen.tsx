/** `/invite#CODE`: lets this device's players into an arcade that is by invitation. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import { Frame } from "../../pages/frame.tsx";
import { call, type Failure } from "../data/api.ts";
import { flushOutbox } from "../data/outbox.ts";
import { currentPlayer } from "../data/players.ts";
import { write } from "../data/storage.ts";
import { type ScreenProps, useTitle } from "../ui/navigation.ts";

/**
 * Keeps the code for `call` to send, so that later players of this device get in too. Making the
 * current player at once shows whether the code is good, and lets them into a room.
 */
async function accept(code: string): Promise<Failure | undefined> {
  if (code) write("invitation", { code });
  const { secret, name } = currentPlayer();
  const answer = await call("/me", { method: "PATCH", secret, body: name ? { name } : {} });
  if (!answer.ok) return answer;
  await flushOutbox();
}

function advice({ status, detail }: Failure): string {
  if (status === 403) return "This invitation no longer works. Ask the host for the new link.";
  if (status === 0) return "There is no network. Your scores will be sent when there is.";
  return detail;
}

export default function InviteScreen({ url }: ScreenProps): JSX.Element {
  const code = /[a-z\d]+/.exec(url.hash.toLowerCase())?.[0] ?? "";
  const [outcome, setOutcome] = useState<{ failure?: Failure }>();
  useTitle("You are invited");
  useEffect(() => void accept(code).then((failure) => setOutcome({ failure })), [code]);
  let status = "Checking your invitation…";
  if (outcome) {
    status = outcome.failure ? advice(outcome.failure) : "You are in. Your scores count.";
  }
  return (
    <Frame kind="notice">
      <h1>{`Welcome to ${arcadeName()}`}</h1>
      <p role="status">{status}</p>
      <a class="button primary" href={addresses.home()}>Choose a game</a>
    </Frame>
  );
}
