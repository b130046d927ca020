/** Today's course in one game: its picture, its medals' times, and the viewer's tries. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type About, formatScore } from "../../engine/about.ts";
import { COURSE_MODE } from "../../engine/modes.ts";
import { Poster } from "../../pages/poster.tsx";
import { type Challenge, challengeOn } from "../course/challenge.ts";
import { CoursePicture, MedalTimes } from "../course/course_picture.tsx";
import { loadCoursesOf } from "../course/loaded_course.ts";
import { dailyBest } from "../data/scores.ts";
import { triesRow } from "../share/daily_result.tsx";
import { say } from "./words.ts";

interface Props {
  readonly game: About;
  readonly day: string;
}

/** Nothing until the game has loaded, which with no network it may never do. */
function useChallenge({ game, day }: Props): Challenge | undefined {
  const [challenge, setChallenge] = useState<Challenge>();
  useEffect(() => {
    loadCoursesOf(game.id).then((courses) => setChallenge(challengeOn(courses, day)), () => {});
  }, [day]);
  return challenge;
}

export function DayPicture(props: Props): JSX.Element {
  const loaded = useChallenge(props)?.loaded;
  return loaded
    ? <CoursePicture art={loaded.cartridge.art} course={loaded.course} />
    : <Poster game={props.game} />;
}

/** `owner` is the player's key. */
export function OwnCourse(props: Props & { owner: string }): JSX.Element {
  const { game, day, owner } = props;
  const ace = useChallenge(props)?.ace;
  const best = dailyBest(owner, game.id, COURSE_MODE, day);
  const tries = triesRow(owner, game, day);
  return (
    <div class="own-day">
      <div class="day-medals">{ace && <MedalTimes ace={ace} best={best?.ticks} />}</div>
      {best && (
        <p>
          {say.bestToday({
            score: formatScore("quickest", best.ticks),
            status: best.status,
          })}
        </p>
      )}
      {tries && <p class="emoji" aria-hidden="true">{tries}</p>}
    </div>
  );
}
