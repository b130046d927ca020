/** The player's streak. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { today } from "../data/clock.ts";
import { currentPlayer } from "../data/players.ts";
import { daysPlayed, streakOf } from "../data/streak.ts";
import { say } from "./words.ts";

export function NewsCards(): JSX.Element {
  const days = streakOf(daysPlayed(currentPlayer().key), today());
  return <>{days > 0 && <a class="button" href={addresses.daily()}>{say.streak({ days })}</a>}</>;
}
