/** Brings a list back at its place after Back, even if its rows come late. */

import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * `page` names the part of the list on show, and is absent until its rows are. A page that the
 * player goes on to, and not back to, starts at its top.
 */
export function usePlace(page: string | undefined): void {
  const shown = useRef(page);
  useLayoutEffect(() => {
    if (page === undefined || page === shown.current) return;
    const left: number | undefined = history.state?.scrollY;
    if (left !== undefined || shown.current !== undefined) scrollTo(0, left ?? 0);
    shown.current = page;
  }, [page]);
}
