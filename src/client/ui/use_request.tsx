/** Runs one request at a time for a button, and shows beside it how that goes. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Why } from "../../words/why.ts";
import { explain } from "./explain.ts";
import { say } from "./words.ts";

/** A quicker answer needs no word, and one would only make the page jump. */
const QUIET_MS = 250;

/** The work gives its failure, if it has one. A second tap meanwhile does nothing. */
type Run = (work: () => Promise<Partial<Why> | void>) => Promise<void>;

interface PendingRequest {
  readonly run: Run;
  /** That it is under way, or why it failed. It belongs right after the button. */
  readonly problem?: JSX.Element;
}

function Problem({ detail }: { detail: string }): JSX.Element {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void line.current?.scrollIntoView({ block: "nearest" }), []);
  return <p ref={line} class="problem request" role="alert">{detail}</p>;
}

/** One for each button. `Request` does the same with no component of the button's own. */
export function useRequest(): PendingRequest {
  const busy = useRef(false);
  const [problem, setProblem] = useState<JSX.Element>();
  const run: Run = async (work) => {
    if (busy.current) return;
    busy.current = true;
    setProblem(undefined);
    const progress = <p class="caption request" role="status">{say.waitingForServer()}</p>;
    const timer = setTimeout(() => setProblem(progress), QUIET_MS);
    let detail: string | undefined;
    try {
      const failure = await work();
      detail = failure ? explain(failure) : undefined;
    } finally {
      clearTimeout(timer);
      busy.current = false;
      setProblem(detail ? <Problem detail={detail} /> : undefined);
    }
  };
  return { run, problem };
}

/** Gives a control its own request, and draws that request's progress or failure after it. */
export function Request({ children }: { children: (run: Run) => ComponentChildren }): JSX.Element {
  const { run, problem } = useRequest();
  return <>{children(run)}{problem}</>;
}
