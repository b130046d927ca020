/** `/invite#CODE`: lets this device's players into an arcade that is by invitation. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import { Frame } from "../../pages/frame.tsx";
import { call } from "../data/api.ts";
import { flushOutbox } from "../data/outbox.ts";
import { currentPlayer } from "../data/players.ts";
import { read, write } from "../data/storage.ts";
import { explain } from "../ui/explain.ts";
import { type ScreenProps, useTitle } from "../ui/navigation.ts";
import { say } from "./words.ts";

/**
 * Keeps a good code for `call` to send, so that later players of this device get in too, and makes
 * the current player at once, which lets them into a room. Gives what to say.
 */
async function accept(code: string): Promise<string> {
  const { secret, name } = currentPlayer();
  const request = { method: "POST", secret, body: { code } } as const;
  const check = await call<{ works: boolean }>("/device/invitation", request);
  if (check.ok && !check.value.works) return say.outdated();
  if (!check.ok && check.status !== 0) return explain(check);
  // A code that could not be checked never takes the place of one that may work.
  const kept = read<{ code: string }>("invitation", { code: "string" })?.code ?? code;
  if (!check.ok && kept !== code) return say.offlineUnchecked();
  if (code) write("invitation", { code });
  const answer = await call("/me", { method: "PATCH", secret, body: name ? { name } : {} });
  if (!answer.ok) return answer.status === 0 ? say.offline() : explain(answer);
  await flushOutbox();
  return say.accepted();
}

export default function InviteScreen({ url }: ScreenProps): JSX.Element {
  const code = /[a-z\d]+/.exec(url.hash.toLowerCase())?.[0] ?? "";
  const [outcome, setOutcome] = useState<{ code: string; status: string }>();
  useTitle(say.title());
  useEffect(() => void accept(code).then((status) => setOutcome({ code, status })), [code]);
  const status = outcome?.code === code ? outcome.status : say.checking();
  return (
    <Frame kind="notice">
      <h1>{say.welcome({ arcade: arcadeName() })}</h1>
      <p role="status">{status}</p>
      <a class="button primary" href={addresses.home()}>{say.chooseGame()}</a>
    </Frame>
  );
}
