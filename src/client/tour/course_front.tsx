/** What a course's link opens: its picture, the time to beat, its board, and Play. */

import type { JSX } from "preact";
import { formatScore } from "../../engine/about.ts";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { Icon } from "../../pages/icon.tsx";
import { AddToGroup } from "../course/add_to_group.tsx";
import type { Challenge } from "../course/challenge.ts";
import { ChangeCopy } from "../course/change_copy.tsx";
import { CourseBoard } from "../course/course_board.tsx";
import { CoursePicture, MedalTimes } from "../course/course_picture.tsx";
import { courseBests } from "../data/course_scores.ts";
import { currentPlayer } from "../data/players.ts";
import { ShareButton } from "../share/share_button.tsx";
import { PlayerChips } from "../ui/player_chips.tsx";
import { say } from "./words.ts";

interface Props {
  readonly challenge: Challenge;
  readonly onPlay: () => void;
}

export function CourseFront({ challenge, onPlay }: Props): JSX.Element {
  const { loaded: { cartridge, course, id }, title, ace, rival } = challenge;
  const best = courseBests(currentPlayer().key).get(id)?.ticks;
  const time = rival && formatScore("quickest", rival.ticks);
  return (
    <Frame kind="course-front">
      <div class="columns">
        <div class="stack">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <p>{time ? say.dare({ name: <bdi>{rival.name}</bdi>, time }) : say.aim()}</p>
          <div class="preview" onClick={onPlay}>
            <CoursePicture art={cartridge.art} course={course} />
          </div>
          <div class="actions">
            <button type="button" class="primary" onClick={onPlay}>
              <Icon name="play" />
              {say.play()}
            </button>
            <ShareButton path={addresses.course(id)} title={title} text={say.aim()} />
          </div>
          {ace && <MedalTimes ace={ace} best={best} />}
        </div>
        <div class="stack">
          <CourseBoard challenge={challenge} />
          <ChangeCopy loaded={challenge.loaded} />
          <AddToGroup courseId={() => Promise.resolve(id)} />
          <PlayerChips />
        </div>
      </div>
    </Frame>
  );
}
