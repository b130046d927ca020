/** The maker tries their course. Their best clear is the ghost, and the time that they share. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatScore } from "../../engine/about.ts";
import { encodeReplay } from "../../engine/replay.ts";
import { replayOf, type Run } from "../../engine/run.ts";
import * as addresses from "../../pages/addresses.ts";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { AddToGroup } from "../course/add_to_group.tsx";
import type { Place } from "../course/attempt.ts";
import { CourseTries } from "../course/course_tries.tsx";
import { openCourse } from "../course/loaded_course.ts";
import { keepClear } from "../course/save_clear.ts";
import { clearOf } from "../data/drafts.ts";
import { currentPlayer } from "../data/players.ts";
import { Menu } from "../game/menu.tsx";
import { AskName } from "../ui/ask_name.tsx";
import { explain } from "../ui/explain.ts";
import { publish, ShareCourse, titleOf } from "./share_course.tsx";
import type { Editing } from "./use_draft.ts";
import { say } from "./words.ts";

interface Props {
  readonly cartridge: CourseCartridge;
  readonly editing: Editing;
  readonly onEdit: () => void;
  /** Nothing, after a clear. */
  readonly onEnd: (crash?: Place) => void;
}

const seconds = (ticks: number): string => formatScore("quickest", ticks);

export function Trial({ cartridge, editing, onEdit, onEnd }: Props): JSX.Element {
  const { code, course, draft } = editing;
  const loaded = useMemo(() => openCourse(cartridge, code), []);
  const [ticks, setTicks] = useState(0);
  const clear = clearOf(draft);

  function onClear(run: Run): void {
    setTicks(run.ticks);
    onEnd();
    // A shared course's ace is fixed, so its maker's later clears rank like anyone's.
    if (draft?.sharing) return void keepClear(draft.owner, run, { ace: clear?.ticks });
    if (clear && clear.ticks <= run.ticks) return;
    editing.update({ clear: { code, replay: encodeReplay(replayOf(run)), ticks: run.ticks } });
  }

  const edit = <button type="button" onClick={onEdit}>{say.edit()}</button>;
  return (
    <CourseTries
      loaded={loaded}
      title={titleOf(course)}
      caption={edit}
      actions={edit}
      ghosts={clear ? [clear.replay] : []}
      best={clear?.ticks}
      onExit={onEdit}
      onCrash={onEnd}
      onClear={onClear}
    >
      {(onAgain) =>
        draft && clear && (
          <Menu loaded={loaded} kind="end" onStart={onAgain} onExit={onEdit}>
            {() => (
              <div class="ending">
                <div class="verdict" id="verdict">
                  <h1>{say.cleared()}</h1>
                  <p class="final" translate={false}>{seconds(ticks)}</p>
                  {!draft.sharing && ticks > clear.ticks && (
                    <p>{say.yourBest({ time: seconds(clear.ticks) })}</p>
                  )}
                  <p>
                    {draft.sharing ? say.aceFixed({ time: seconds(clear.ticks) }) : say.shareNow()}
                  </p>
                  {draft.why && <p class="problem">{explain(draft.why)}</p>}
                </div>
                {addresses.hasServer() && <AskName player={currentPlayer()} insist />}
                <div class="button-row">
                  {edit}
                  <button type="button" aria-describedby="verdict" onClick={onAgain}>
                    {say.tryAgain()}
                  </button>
                  {draft.id && (
                    <a class="button" href={addresses.course(draft.id)}>{say.leaderboard()}</a>
                  )}
                </div>
                <AddToGroup courseId={() => publish(draft)} />
                <div class="onward share-course">
                  <ShareCourse draft={draft} clear={clear} />
                </div>
              </div>
            )}
          </Menu>
        )}
    </CourseTries>
  );
}
