/** Practice's speed, and the level that it starts at. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay } from "../../engine/replay.ts";
import { replayText } from "../data/scores.ts";
import type { Match } from "./match.ts";
import { levelReached } from "./played.ts";
import { choosePracticeSpeed, practiceSpeed, SPEEDS } from "./practice_speed.ts";
import { say } from "./words.ts";

/** The best run counts too, since it may have come from another device. */
function highestLevel({ plan, player, run, best }: Match): number {
  const text = best && replayText(best);
  const ended = text ? playThrough(plan.revisions, decodeReplay(text)) : undefined;
  const level = ended?.rules.levels?.current(ended.state) ?? 1;
  return Math.max(levelReached(player, run.setup), level);
}

interface Props {
  readonly match: Match;
  readonly onLevel: (level: number) => void;
}

export function PracticeOptions({ match, onLevel }: Props): JSX.Element {
  const name = match.run.rules.levels?.name;
  const highest = useMemo(() => highestLevel(match), [match]);
  function setSpeed(speed: number): void {
    choosePracticeSpeed(speed);
    match.driver.setSpeed(speed);
  }
  return (
    <section class="stack practice-options" aria-label={say.practice()}>
      <div class="chips" role="group" aria-label={say.speeds()}>
        {SPEEDS.map((speed) => (
          <button
            key={speed}
            type="button"
            aria-pressed={speed === practiceSpeed()}
            onClick={() => setSpeed(speed)}
          >
            {say.speed({ speed: 100 * speed })}
          </button>
        ))}
      </div>
      {name && highest > 1 && (
        <div class="chips" role="group" aria-label={say.startAt()}>
          <span class="caption">{say.levels({ name })}</span>
          {Array.from({ length: highest }, (_, index) => index + 1).map((level) => (
            <button
              key={level}
              type="button"
              aria-label={say.startAtLevel({ name, level })}
              aria-pressed={level === match.practice?.level}
              onClick={() => onLevel(level)}
            >
              {level}
            </button>
          ))}
        </div>
      )}
      {name && highest === 1 && <p class="caption">{say.getFurther()}</p>}
    </section>
  );
}
