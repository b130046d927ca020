/** Keeps a page's data fresh while the page is visible, starting from its last copy. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Read, ReadFailure } from "../../pages/boards/read.ts";
import { call } from "../data/api.ts";
import { type Copy, dropCopy, keepCopy, lastCopy } from "../data/last_copies.ts";

/** For a page of one board. The requests are conditional, so most answers have no body. */
export const BOARD_POLL_MS = 3000;

/** For a page that asks for several things. */
export const OVERVIEW_POLL_MS = 5000;

interface Source<Data> {
  /** Names the data among the last copies. */
  readonly key: string;
  /** The server's data, if it rendered the page. */
  readonly first?: Data;
  readonly load: (read: Read) => Promise<Data>;
  readonly everyMs: number;
  /** A change here asks again at once. */
  readonly watching?: unknown;
}

interface State<Data> extends Partial<Copy<Data>> {
  readonly key: string;
  /** The data came on this visit, and nothing has failed since. */
  readonly fresh?: boolean;
  readonly failure?: ReadFailure;
}

export interface Live<Data> extends State<Data> {
  /** Asks again at once. */
  refresh(): void;
}

/** A `Read` over the network, in the name of a player if their secret is given. */
export async function readOnline<Value>(path: string, secret?: string): Promise<Value> {
  const answer = await call<Value>(path, { secret });
  if (answer.ok) return answer.value;
  throw new ReadFailure(path, answer.status, answer.retryAfter);
}

export function useLive<Data>({ key, first, load, everyMs, watching }: Source<Data>): Live<Data> {
  const [latest, setLatest] = useState<State<Data> | undefined>(() =>
    first && { key, data: first, at: Date.now(), fresh: true }
  );
  const [refreshes, setRefreshes] = useState(0);
  const stored = useMemo(() => ({ key, ...lastCopy<Data>(key) }), [key]);
  const state: State<Data> = latest?.key === key ? latest : stored;
  const now = useRef({ state, load });
  now.current = { state, load };

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let turn = 0;
    async function ask(): Promise<void> {
      const mine = ++turn;
      clearTimeout(timer);
      const outcome = await now.current.load(readOnline).then(
        (data) => ({ data, at: Date.now() }),
        // Anything else that a loader throws comes of an answer that is not the API's.
        (error) => error instanceof ReadFailure ? error : new ReadFailure(key, 0),
      );
      if (mine !== turn) return;
      let waitMs = everyMs;
      if (!(outcome instanceof ReadFailure)) {
        keepCopy(key, outcome);
        setLatest({ key, ...outcome, fresh: true });
      } else if (outcome.missing) {
        dropCopy(key);
        return setLatest({ key, failure: outcome });
      } else {
        setLatest({ ...now.current.state, fresh: false, failure: outcome });
        waitMs = Math.max(everyMs, 1000 * (outcome.retryAfter ?? 0));
      }
      timer = setTimeout(askIfVisible, waitMs);
    }
    function askIfVisible(): void {
      if (!document.hidden) ask();
      else setLatest({ ...now.current.state, fresh: false });
    }
    ask();
    document.addEventListener("visibilitychange", askIfVisible);
    addEventListener("online", askIfVisible);
    return () => {
      turn++;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", askIfVisible);
      removeEventListener("online", askIfVisible);
    };
  }, [key, watching, refreshes]);

  return { ...state, refresh: () => setRefreshes((count) => count + 1) };
}
