/** Practice's speed, and the level that it starts at. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay } from "../../engine/replay.ts";
import { replayText } from "../data/scores.ts";
import { levelReached } from "./save_run.ts";
import type { Match } from "./match.ts";
import { choosePracticeSpeed, practiceSpeed, SPEEDS } from "./practice_speed.ts";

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
    <section class="stack practice-options" aria-label="Practice">
      <div class="chips" role="group" aria-label="Speed">
        {[...SPEEDS].map(([speed, label]) => (
          <button
            key={speed}
            type="button"
            aria-pressed={speed === practiceSpeed()}
            onClick={() => setSpeed(speed)}
          >
            {label}
          </button>
        ))}
      </div>
      {name && highest > 1 && (
        <div class="chips" role="group" aria-label="Start at">
          <span class="caption">{name}</span>
          {Array.from({ length: highest }, (_, index) => index + 1).map((level) => (
            <button
              key={level}
              type="button"
              aria-label={`Start at ${name.toLowerCase()} ${level}`}
              aria-pressed={level === match.practice?.level}
              onClick={() => onLevel(level)}
            >
              {level}
            </button>
          ))}
        </div>
      )}
      {name && highest === 1 && (
        <p class="caption">Get further in a real game, and you can start from there.</p>
      )}
    </section>
  );
}
