/** The round that is next, and the button that starts it. */

import type { JSX } from "preact";
import { awaitedIn } from "../../protocol/room.ts";
import { useRequest } from "../ui/use_request.tsx";
import { RoundPicture } from "./courses.tsx";
import { Demo } from "./demo.tsx";
import { canStart, failureOf, isMember, modeOfRound, type OpenRoom } from "./room.ts";
import { howToPlay, titleOf } from "./wording.ts";
import { say } from "./words.ts";

/** Starts the next round, or from the podium the first; or says that somebody else will. */
export function StartButton({ room }: { room: OpenRoom }): JSX.Element | null {
  const { session, view } = room;
  const { run, problem } = useRequest();
  const again = view.phase === "podium";
  if (!canStart(room)) {
    const words = again ? say.stayForMore() : say.waitingForStart();
    return isMember(room) && !room.big ? <p class="caption room-note">{words}</p> : null;
  }
  const drops = again && awaitedIn(view.results).length > 0;
  const joined = isMember(room) || room.big || view.phase !== "lobby";
  function label(): string {
    if (again) return drops ? say.againWithoutWaiting() : say.again();
    if (view.results.length > 0) return say.startRound({ number: view.results.length + 1 });
    return joined ? say.start() : say.startWithoutMe();
  }
  return (
    <div class="stack start">
      <button
        type="button"
        class={joined && !drops ? "primary large" : undefined}
        disabled={view.members.length === 0}
        onClick={() => run(() => failureOf(again ? session.again(drops) : session.start()))}
      >
        {label()}
      </button>
      {problem}
    </div>
  );
}

/** A course is shown being played, in the lobby and on a big screen. Another mode gets a line. */
export function NextRound({ room: { view, modes, big } }: { room: OpenRoom }): JSX.Element | null {
  const index = view.results.length;
  const next = modeOfRound(view, index);
  if (!next) return null;
  const round = view.rounds[index];
  const loaded = modes[index] === "failed" ? undefined : modes[index];
  const shown = round.course !== undefined && (big || view.phase === "lobby");
  return (
    <div class="next-round">
      {shown
        ? <Demo key={index} round={round} loaded={loaded} endless={big} />
        : <RoundPicture round={round} />}
      <div>
        {view.rounds.length > 1 && (
          <p class="caption">{say.roundOf({ number: index + 1, rounds: view.rounds.length })}</p>
        )}
        <h2>{titleOf(round)}</h2>
        {round.course === undefined && <p>{howToPlay(next)}</p>}
      </div>
    </div>
  );
}
