/** Checks the way from this device to the server, and names what the host must mend. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import type { Arrival } from "../../protocol/host.ts";
import { formatList } from "../../words/intl.ts";
import { Request } from "../ui/use_request.tsx";
import { ask, type HostFailure } from "./api.ts";
import { say } from "./set_up_words.ts";

const SOCKET_MS = 8000;

const TYPED = {
  share: "deno task share",
  forwardedFor: "X-Forwarded-For",
  upgrade: ["Upgrade", "Connection"],
  publicUrl: (url: string): string => `PUBLIC_URL=${url}`,
  trustProxy: (address: string): string => `TRUST_PROXY=${address}`,
};

interface Finding {
  readonly subject: string;
  /** A `limit` may be what the host wants, as plain HTTP is at home. */
  readonly state: "good" | "limit" | "fault";
  readonly text: ComponentChildren;
}

export interface SetUp {
  readonly findings: readonly Finding[];
  readonly faulty: boolean;
  check(): Promise<HostFailure | void>;
}

const typed = (text: string): JSX.Element => <kbd translate={false} dir="ltr">{text}</kbd>;

/** A socket opens before its room is looked for, so any code will do. */
function socketOpens(): Promise<boolean> {
  const origin = location.origin.replace(/^http/, "ws");
  const socket = new WebSocket(origin + addresses.api("/rooms/check/socket"));
  return new Promise<boolean>((resolve) => {
    socket.onopen = () => resolve(true);
    socket.onclose = () => resolve(false);
    setTimeout(resolve, SOCKET_MS, false);
  }).finally(() => socket.close());
}

function aboutHttps(): Finding {
  const subject = say.https();
  if (location.protocol === "https:") return { subject, state: "good", text: say.secure() };
  return { subject, state: "limit", text: say.plain({ command: typed(TYPED.share) }) };
}

function aboutLinks({ origin }: Arrival, proxied: boolean): Finding {
  const subject = say.links();
  if (origin === location.origin) return { subject, state: "good", text: say.linksLeadHere() };
  const setting = typed(TYPED.publicUrl(location.origin + addresses.home().replace(/\/$/, "")));
  const text = say.linksLeadElsewhere({ there: typed(origin), setting });
  return { subject, state: proxied ? "fault" : "limit", text };
}

function aboutRooms(opens: boolean): Finding {
  const subject = say.rooms();
  if (opens) return { subject, state: "good", text: say.socketOpens() };
  const headers = formatList(TYPED.upgrade, "conjunction");
  return { subject, state: "fault", text: say.socketFails({ headers }) };
}

function aboutAddresses({ address, peer, forwarded, trusted }: Arrival, proxied: boolean): Finding {
  const subject = say.addresses();
  if (proxied && !forwarded) {
    const text = say.addressMissing({ header: typed(TYPED.forwardedFor) });
    return { subject, state: "fault", text };
  }
  if (forwarded && !trusted) {
    const text = say.proxyUntrusted({ setting: typed(TYPED.trustProxy(peer)) });
    return { subject, state: "fault", text };
  }
  return { subject, state: "good", text: say.addressKnown({ address: typed(address) }) };
}

/** Checks once by itself, if the device is signed in. */
export function useSetUp(signedIn: boolean): SetUp {
  const [findings, setFindings] = useState<Finding[]>([]);
  async function check(): Promise<HostFailure | void> {
    // The socket comes first, so that a server that is down is not taken for a proxy's fault.
    const opens = await socketOpens();
    const answer = await ask<Arrival>("/arrival");
    if (!answer.ok) return answer;
    const arrival = answer.value;
    // The server speaks no HTTPS itself.
    const proxied = arrival.forwarded || location.protocol === "https:" ||
      arrival.host !== location.host;
    setFindings([
      aboutHttps(),
      aboutLinks(arrival, proxied),
      aboutRooms(opens),
      aboutAddresses(arrival, proxied),
    ]);
  }
  useEffect(() => void (signedIn && check()), [signedIn]);
  return { findings, faulty: findings.some(({ state }) => state === "fault"), check };
}

/** For the other tabs. */
export function SetUpWarning({ faulty }: SetUp): JSX.Element | null {
  if (!faulty) return null;
  return <a class="button" href={addresses.host({ show: "arcade" })}>{say.needsMending()}</a>;
}

export function SetUpCard({ findings, check }: SetUp): JSX.Element {
  return (
    <section class="card stack">
      <h2>{say.title()}</h2>
      {findings.map(({ subject, state, text }) => (
        <div key={subject} data-finding={state}>
          <h3>
            {subject}{" "}
            {state !== "limit" && <mark>{state === "good" ? say.good() : say.toMend()}</mark>}
          </h3>
          <p class={state === "fault" ? "problem" : "caption"}>{text}</p>
        </div>
      ))}
      <Request>
        {(run) => <button type="button" onClick={() => run(check)}>{say.checkAgain()}</button>}
      </Request>
    </section>
  );
}
