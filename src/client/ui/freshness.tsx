/** Says whether a page is live, or how old its copy is. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { reader } from "../../words/reader.ts";
import type { Live } from "./use_live.ts";
import { say } from "./words.ts";

const UNITS = [["day", 24 * 60], ["hour", 60], ["minute", 1]] as const;

/** Such as `3 minutes ago`. */
export function age(ms: number): string {
  for (const [unit, minutes] of UNITS) {
    const count = Math.floor(ms / 60_000 / minutes);
    if (count > 0) return new Intl.RelativeTimeFormat(reader().language).format(-count, unit);
  }
  return say.momentsAgo();
}

interface Props {
  readonly live: Live<unknown>;
  /** Follows the word while the page is live. */
  readonly hint?: string;
}

function words({ live: { at, fresh, failure }, hint }: Props): string {
  if (fresh) return hint ? `${say.live()} · ${hint}` : say.live();
  const cause = !failure ? say.loading() : failure.status ? say.serverIsBusy() : say.offline();
  if (at) return `${cause} ${say.lastUpdated({ age: age(Date.now() - at) })}`;
  return failure ? `${cause} ${say.fillsIn()}` : cause;
}

export function Freshness(props: Props): JSX.Element {
  if (!addresses.hasServer()) return <p class="caption">{props.hint}</p>;
  return <p class={props.live.fresh ? "caption live" : "caption"}>{words(props)}</p>;
}

/** The whole page, when there is nothing to show of it yet. */
export function Unloaded({ title, live }: Props & { title: string }): JSX.Element {
  return (
    <Frame kind="notice">
      <h1>{title}</h1>
      <Freshness live={live} />
      {live.failure && <a class="button primary" href={addresses.home()}>{say.playMeanwhile()}</a>}
    </Frame>
  );
}
