/** Puts off fetching a heavy component until it is shown. */

import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recoverable } from "./recover.ts";
import { say } from "./words.ts";

/** The `standIn` prop holds its place meanwhile. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props & { standIn?: JSX.Element }> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      recoverable(load()).then((component) => {
        Loaded = component;
        setOutcome("loaded");
      }, () => setOutcome("failed"));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (outcome !== "failed") return props.standIn ?? null;
    return <p class="problem" role="alert">{say.thisPartDidNotLoad()}</p>;
  };
}
