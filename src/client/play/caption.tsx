/** The line under the field that says who plays, and at what. */

import type { JSX } from "preact";
import { newestRevision } from "../../engine/modes.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import { findPlayer, nameOf } from "../data/players.ts";
import type { Match } from "./match.ts";
import { practiceSpeed } from "./practice_speed.ts";
import { say } from "./words.ts";

export function Caption({ match }: { match: Match }): JSX.Element {
  const { plan, player, rival, run: { setup: { origin, revision } }, driver, practice } = match;
  if (practice) {
    return (
      <p class="practice">
        <mark>{say.practice()}</mark>
        <button type="button" class="quiet" onClick={driver.pause}>
          {say.speed({ speed: 100 * practiceSpeed() })}{" "}
          ▾<span class="unseen">{say.practiceOptions()}</span>
        </button>
      </p>
    );
  }
  if (plan.house) return <p>{say.againstHouse()} · {say.strength({ skill: plan.house.skill })}</p>;
  if (plan.mode.players === 2) return <p>{plan.mode.title}</p>;
  if (revision < newestRevision(plan.mode)) return <p>{say.earlierRules()}</p>;
  const name = <bdi translate={false}>{nameOf(findPlayer(player.key) ?? player)}</bdi>;
  return (
    <p>
      {rival ? say.racing({ name, kind: rival.kind, rival: <bdi>{rival.name}</bdi> }) : name}
      {origin.kind === "daily" && ` · ${say.daily({ number: dailyNumber(origin.day) })}`}
    </p>
  );
}
