/** What a member can do about the group's courses: make one, or take one out. */

import type { JSX } from "preact";
import { findMode } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import type { GroupData } from "../../pages/boards/group.tsx";
import { CourseLabel } from "../../pages/boards/group_courses.tsx";
import { call, type Failure } from "../data/api.ts";
import type { Player } from "../data/players.ts";
import { Confirm } from "../ui/confirm.tsx";
import { Request } from "../ui/use_request.tsx";
import { say } from "./words.ts";

interface Props {
  readonly data: GroupData;
  /** A member, or the owner. */
  readonly player: Player;
  readonly onChange: () => void;
}

export function CourseTools({ data: { group, courses }, player, onChange }: Props): JSX.Element {
  const isOwner = group.maker === player.id;
  const removable = courses.courses.filter(({ addedBy }) => isOwner || addedBy === player.id);
  async function takeOut(id: string): Promise<Failure | void> {
    const path = `/groups/${group.code}/courses/${id}`;
    const answer = await call(path, { method: "DELETE", secret: player.secret });
    return answer.ok ? onChange() : answer;
  }
  return (
    <>
      {isOwner || !courses.makerOnly
        ? <a class="button" href={addresses.make()}>{say.makeCourseForGroup()}</a>
        : <p class="caption">{say.onlyOwnerAddsCourses()}</p>}
      {removable.length > 0 && (
        <details class="fold">
          <summary>{say.takeCourseOut()}</summary>
          <ul class="rows">
            {removable.map((course) => (
              <li key={course.id} class="actions">
                <CourseLabel games={catalog} course={course} />
                <Request>
                  {(run) => (
                    <Confirm
                      label={say.remove()}
                      about={findMode(catalog, { game: course.game })?.game.title}
                      warning={say.courseLeavesGroup()}
                      onConfirm={() => run(() => takeOut(course.id))}
                    />
                  )}
                </Request>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
