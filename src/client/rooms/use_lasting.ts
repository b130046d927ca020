/** Tells a state that lasts from one that passes. */

import { useEffect, useState } from "preact/hooks";

/** A screen that has just appeared takes no press for this long: a thumb may still be moving. */
export const SETTLE_MS = 400;

/** Whether something has held for this long. */
export function useLasting(holds: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!holds) return;
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}
