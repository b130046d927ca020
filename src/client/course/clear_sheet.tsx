/** What follows a clear: the time, the medal, the gap to the next, and the way on. */

import type { JSX } from "preact";
import { formatScore } from "../../engine/about.ts";
import { medalTicks, nextCourseMedal } from "../../engine/course/medals.ts";
import { medalRank } from "../../engine/medals.ts";
import { say as common } from "../../engine/words.ts";
import * as addresses from "../../pages/addresses.ts";
import { Medal } from "../../pages/medal.tsx";
import { tourMedals } from "../data/course_scores.ts";
import { SCENERY_MEDALS } from "../data/scenery.ts";
import { runPath } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import { findScore, replayText, type Score } from "../data/scores.ts";
import { LookLine } from "../game/looks.tsx";
import { type Choice, Menu, MoreButton } from "../game/menu.tsx";
import { RaceResult, Standing } from "../game/standing.tsx";
import { ShareDaily } from "../share/daily_result.tsx";
import { ShareButton } from "../share/share_button.tsx";
import { AskName } from "../ui/ask_name.tsx";
import { navigate } from "../ui/navigation.ts";
import { PlayerChips } from "../ui/player_chips.tsx";
import { AddToGroup } from "./add_to_group.tsx";
import type { Challenge } from "./challenge.ts";
import { ChangeCopy } from "./change_copy.tsx";
import { CourseBoard } from "./course_board.tsx";
import type { Clear } from "./save_clear.ts";
import { say } from "./words.ts";

const seconds = (ticks: number): string => formatScore("quickest", ticks);

/** A link that plays the course against this run. Until the server has it, the link holds it. */
function darePath(score: Score): string {
  return score.id
    ? addresses.course(score.courseId!, { race: score.id })
    : addresses.carriedCourse(replayText(score) ?? "");
}

/** The easiest medal that the player's best has not earned, and how far this run is from it. */
function NextMedal(props: { ace: number; best: number; ticks: number }): JSX.Element | null {
  const { ace, best, ticks } = props;
  const medal = nextCourseMedal(ace, best);
  if (!medal) return null;
  const limit = medalTicks(ace, medal);
  return (
    <p class="goal" data-goal="medal" style={{ "--fill": limit / ticks }}>
      <Medal medal={medal} />
      <span>{say.medalAt({ medal: common.medal({ medal }), time: seconds(limit) })}</span>
      <small>{say.quicker({ gap: seconds(ticks - limit) })}</small>
    </p>
  );
}

function Reward({ challenge: { loaded, tour }, clear }: Props): JSX.Element | null {
  const { game, course: { world }, cartridge } = loaded;
  if (!tour) return null;
  const unlocked = clear.worldMedalsBefore < SCENERY_MEDALS &&
    tourMedals(clear.score.owner, game.id, world) >= SCENERY_MEDALS;
  return (
    <>
      {unlocked && (
        <p class="look-line">
          {say.sceneryUnlocked({ world: cartridge.worldName(world), game: game.title })}
        </p>
      )}
      <LookLine medalsBefore={clear.medalsBefore} />
    </>
  );
}

function Verdict(props: Props & { score: Score }): JSX.Element {
  const { challenge: { ace, rival }, clear: { bestBefore }, score } = props;
  const { ticks, medal = "bronze" } = score;
  const best = Math.min(ticks, bestBefore?.ticks ?? Infinity);
  const isNewMedal = medalRank(medal) > medalRank(bestBefore?.medal);
  return (
    <div class="verdict" id="verdict">
      <h1>{isNewMedal ? say.medalWon({ medal }) : say.cleared()}</h1>
      <p class="final" translate={false}>
        <Medal medal={medal} />
        {seconds(ticks)}
      </p>
      {bestBefore && (
        ticks < bestBefore.ticks
          ? <p class="new-best">{say.newBest({ gap: seconds(bestBefore.ticks - ticks) })}</p>
          : <p>{say.yourBest({ time: seconds(best) })}</p>
      )}
      {rival && (
        <RaceResult
          ranking="quickest"
          score={score}
          rival={{ ...rival, kind: rival.name ? "player" : "replay", score: rival.ticks }}
        />
      )}
      {ace && <NextMedal ace={ace} best={best} ticks={ticks} />}
      <Reward {...props} />
      <Standing score={score} isBest={ticks === best} />
    </div>
  );
}

/** Where Next leads. */
export interface Onward {
  readonly address: string;
  readonly label: string;
}

interface Props {
  readonly challenge: Challenge;
  readonly clear: Clear;
  readonly next?: Onward;
  readonly exit: Onward;
  readonly onAgain: () => void;
}

export function ClearSheet(props: Props): JSX.Element {
  const { challenge, challenge: { loaded, title }, clear, next, exit, onAgain } = props;
  const score = findScore(clear.score) ?? clear.score;
  const more = ([, scores]: readonly Choice[]): JSX.Element => (
    <>
      <div class="button-row">
        <button type="button" class="half" onClick={scores.act}>{say.highScores()}</button>
        <a class="button half" href={runPath(score)}>{say.watch()}</a>
        <a class="button half" href={exit.address}>{exit.label}</a>
        <ChangeCopy loaded={loaded} />
      </div>
      {score.id && <AddToGroup courseId={() => Promise.resolve(loaded.id)} />}
      <PlayerChips />
      <button type="button" class="primary again" onClick={onAgain}>{say.tryAgain()}</button>
    </>
  );
  return (
    <Menu
      loaded={loaded}
      kind="end"
      scores={<CourseBoard challenge={challenge} />}
      more={more}
      onStart={onAgain}
      onExit={() => navigate(exit.address)}
    >
      {(_, openMore) => (
        <div class="ending">
          <Verdict {...props} score={score} />
          {score.owner === currentPlayer().key && <AskName player={currentPlayer()} />}
          <div class="button-row">
            {challenge.day ? <ShareDaily owner={score.owner} day={challenge.day} /> : (
              <ShareButton
                path={darePath(score)}
                title={title}
                text={say.dare({ time: seconds(score.ticks), game: loaded.game.title })}
              />
            )}
            <MoreButton onClick={openMore} />
          </div>
          <div class="onward">
            <button
              type="button"
              class={next ? "again" : "primary again"}
              aria-describedby="verdict"
              onClick={onAgain}
            >
              {say.tryAgain()}
            </button>
            {next && (
              <button
                type="button"
                class="primary again"
                aria-describedby="verdict"
                // Back then leads to the map, and not through every course played.
                onClick={() => navigate(next.address, { replace: true })}
              >
                {next.label}
              </button>
            )}
          </div>
        </div>
      )}
    </Menu>
  );
}
