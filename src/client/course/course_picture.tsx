/** A course's picture, and its medals' times. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatSeconds } from "../../engine/about.ts";
import type { Course } from "../../engine/course/course.ts";
import { medalTicks } from "../../engine/course/medals.ts";
import { type Art, coursePicture, PICTURE_SIDE } from "../../engine/course/picture.ts";
import { MEDALS } from "../../engine/medals.ts";
import { Medal } from "../../pages/medal.tsx";
import { say } from "./words.ts";

interface Props {
  readonly art: Art;
  readonly course: Course;
  /** Leaves the pieces out. */
  readonly bare?: boolean;
}

export function CoursePicture({ art, course, bare }: Props): JSX.Element {
  const markup = useMemo(() => bare ? art.scenery(course) : coursePicture(art, course), [
    course,
    bare,
  ]);
  return (
    <svg
      class="poster"
      viewBox={`0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}`}
      aria-hidden="true"
      // deno-lint-ignore react-no-danger -- The game draws it, and a course holds no text.
      dangerouslySetInnerHTML={{ __html: markup }}
    />
  );
}

/** `best` is the player's quickest clear, in ticks. */
export function MedalTimes({ ace, best }: { ace: number; best?: number }): JSX.Element {
  return (
    <ul class="medal-ladder" aria-label={say.medals()}>
      {MEDALS.map((medal) => (
        <li key={medal}>
          <Medal medal={medal} earned={best !== undefined && best <= medalTicks(ace, medal)} />
          {medal === "bronze"
            ? say.anyTime()
            : <span translate={false}>{formatSeconds(medalTicks(ace, medal))}</span>}
        </li>
      ))}
    </ul>
  );
}
