/** Runs one request at a time for a button, and shows why it failed. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Failure } from "../data/api.ts";

interface PendingRequest {
  /** The work gives its failure, if it has one. A second tap meanwhile does nothing. */
  run(work: () => Promise<Failure | void>): Promise<void>;
  readonly problem?: JSX.Element;
}

export function useRequest(): PendingRequest {
  const busy = useRef(false);
  const [detail, setDetail] = useState<string>();
  async function run(work: () => Promise<Failure | void>): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setDetail(undefined);
    try {
      setDetail((await work() || undefined)?.detail);
    } finally {
      busy.current = false;
    }
  }
  return { run, problem: detail ? <p class="problem" role="alert">{detail}</p> : undefined };
}
