/** A course whose clears count: they are kept and sent, and the best rides along as a ghost. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatScore } from "../../engine/about.ts";
import { courseBests } from "../data/course_scores.ts";
import { fetchReplay } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import { replayText } from "../data/scores.ts";
import { noteTry } from "../data/streak.ts";
import { navigate } from "../ui/navigation.ts";
import type { Challenge } from "./challenge.ts";
import { ClearSheet, type Onward } from "./clear_sheet.tsx";
import { CourseBoard } from "./course_board.tsx";
import { CourseTries } from "./course_tries.tsx";
import { type Clear, saveClear } from "./save_clear.ts";
import { say } from "./words.ts";

interface Props {
  /** Give the component another `key` with another course. */
  readonly challenge: Challenge;
  readonly next?: Onward;
  readonly exit: Onward;
  /** These two are as for `CourseTries`. */
  readonly actions?: ComponentChildren;
  readonly onWaiting?: () => void;
}

function captionOf({ rival }: Challenge): ComponentChildren {
  if (!rival) return undefined;
  const time = formatScore("quickest", rival.ticks);
  return rival.name ? say.beatName({ name: <bdi>{rival.name}</bdi>, time }) : say.beat({ time });
}

export function CoursePlayer({ challenge, next, exit, ...rest }: Props): JSX.Element {
  const { loaded, title, ace, house, rival, day } = challenge;
  const owner = currentPlayer().key;
  const best = courseBests(owner).get(loaded.id);
  const [clear, setClear] = useState<Clear>();
  // A best from another device comes without its replay.
  useEffect(() => void (best && fetchReplay(best)), [best?.key]);
  const ghosts = new Set([rival?.replay, best && replayText(best)]);
  return (
    <CourseTries
      {...{ loaded, title, ace, house, ...rest }}
      caption={captionOf(challenge)}
      origin={day ? { kind: "daily", day } : undefined}
      ghosts={[...ghosts].filter((text) => text !== undefined)}
      best={best?.ticks}
      scores={<CourseBoard challenge={challenge} />}
      onExit={() => navigate(exit.address)}
      onPlaying={() => day && noteTry(owner, loaded.game.id, day)}
      onCrash={() => day && !best && noteTry(owner, loaded.game.id, day, true)}
      onClear={(run) => setClear(saveClear(owner, challenge, run))}
    >
      {(onAgain) => clear && <ClearSheet {...{ challenge, clear, next, exit, onAgain }} />}
    </CourseTries>
  );
}
