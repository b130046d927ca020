/** The hat and the trail that a player wears in a run. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Driver } from "../../engine/driver.ts";
import type { Decoration } from "../../stage/field.ts";
import { lookChoice, wornBy } from "../data/looks.ts";
import { currentPlayer } from "../data/players.ts";

type Art = typeof import("../../stage/looks.ts");

/** The pictures, fetched once they are wanted. If they do not come, all else works without them. */
export function useArt(wanted: boolean): Art | undefined {
  const [art, setArt] = useState<Art>();
  useEffect(() => {
    if (wanted) import("../../stage/looks.ts").then(setArt, () => {});
  }, [wanted]);
  return art;
}

/** What the current player wears in this run: nothing in a replay, or with two on one device. */
export function useDecoration(driver: Driver): Decoration | undefined {
  const { key } = currentPlayer();
  const worn = useMemo(
    () => driver.seats.length === 1 ? wornBy(key) : {},
    [driver, key, lookChoice(key)],
  );
  const wearsAny = Boolean(worn.hat ?? worn.trail);
  const art = useArt(wearsAny);
  return useMemo(() => wearsAny ? art?.decorate(driver.seats[0], worn) : undefined, [art, worn]);
}
