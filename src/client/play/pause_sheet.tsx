/** The menu of a paused game. It hides the field, so that a pause gives no time to plan. */

import type { JSX } from "preact";
import { slug } from "../../engine/modes.ts";
import * as addresses from "../../pages/addresses.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import { today } from "../data/clock.ts";
import { SwitchList } from "../ui/switches.tsx";
import { HighScores } from "./high_scores.tsx";
import type { Match } from "./match.ts";
import { Choices, Menu } from "../game/menu.tsx";
import { PracticeOptions } from "./practice_options.tsx";
import { say } from "./words.ts";

interface Props {
  readonly match: Match;
  /** Practice can start at a level. */
  readonly onRestart: (level?: number) => void;
}

export function PauseSheet({ match, onRestart }: Props): JSX.Element {
  const { plan, driver, practice, run: { setup: { origin } } } = match;
  return (
    <Menu
      loaded={plan}
      kind="pause"
      scores={<HighScores loaded={plan} />}
      onStart={() => onRestart()}
      onContinue={driver.resume}
    >
      {(choices) => (
        <div class="two-columns">
          <div class="stack">
            <h1>{practice ? say.practice() : say.paused()}</h1>
            {origin.kind === "daily" && origin.day < today() && (
              <p class="late-daily">
                {say.lateDaily({
                  number: dailyNumber(origin.day),
                  link: (words) => <a href={addresses.play(slug(plan), { daily: "" })}>{words}</a>,
                })}
              </p>
            )}
            <Choices choices={choices} />
          </div>
          <div class="stack">
            {practice && <PracticeOptions match={match} onLevel={onRestart} />}
            <section class="card" aria-label={say.settings()}>
              <SwitchList />
            </section>
          </div>
        </div>
      )}
    </Menu>
  );
}
