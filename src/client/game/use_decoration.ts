/** The hat and the trail that a player wears in a run. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Driver } from "../../engine/driver.ts";
import type { Decoration } from "../../stage/field.ts";
import { currentPlayer } from "../data/players.ts";
import { scoresOf } from "../data/scores.ts";

/** What the current player wears in this run: nothing in a replay, or with two on one device. */
export function useDecoration(driver: Driver): Decoration | undefined {
  const { key } = currentPlayer();
  const [wearing, setWearing] = useState<typeof import("./wearing.ts")>();
  const mayWear = useMemo(() => driver.seats.length === 1 && scoresOf(key).length > 0, [
    driver,
    key,
  ]);
  useEffect(() => {
    // If the looks do not come, all else works without them.
    if (mayWear) import("./wearing.ts").then(setWearing, () => {});
  }, [mayWear]);
  return useMemo(() => {
    const worn = mayWear && wearing ? wearing.wornBy(key) : {};
    return worn.hat ?? worn.trail ? wearing?.decorate(driver.seats[0], worn) : undefined;
  }, [driver, key, wearing, wearing?.lookChoice(key)]);
}
