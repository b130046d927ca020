/** The line under the field that says who plays, and at what. */

import type { JSX } from "preact";
import { newestRevision } from "../../engine/modes.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import { findPlayer, nameOf } from "../data/players.ts";
import type { Match } from "./match.ts";
import { practiceSpeed, SPEEDS } from "./practice_speed.ts";

export const STRENGTHS = { beginner: "Easy", casual: "Fair", expert: "Hard" };

export function Caption({ match }: { match: Match }): JSX.Element {
  const { plan, player, run: { setup: { origin, revision } }, driver, practice } = match;
  if (practice) {
    return (
      <p class="practice">
        <mark>Practice</mark>
        <button type="button" class="quiet" onClick={driver.pause}>
          {SPEEDS.get(practiceSpeed())} ▾<span class="unseen">Practice options</span>
        </button>
      </p>
    );
  }
  if (plan.house) return <p>Against the house · {STRENGTHS[plan.house.skill]}</p>;
  if (plan.mode.players === 2) return <p>{plan.mode.title}</p>;
  if (revision < newestRevision(plan.mode)) return <p>Earlier rules</p>;
  return (
    <p>
      <bdi translate={false}>{nameOf(findPlayer(player.key) ?? player)}</bdi>
      {origin.kind === "daily" && ` · Daily #${dailyNumber(origin.day)}`}
      {plan.rival && (
        <>
          {" racing "}
          <bdi>{plan.rival.name}</bdi>
        </>
      )}
    </p>
  );
}
