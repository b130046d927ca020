/** What a finished run scored and earned, and what to aim for next. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatScore } from "../../engine/about.ts";
import { goalText, medalFor } from "../../engine/medals.ts";
import { Medal } from "../../pages/medal.tsx";
import { dailyPar } from "../data/house.ts";
import { medalCount } from "../data/looks.ts";
import { currentPlayer } from "../data/players.ts";
import { dailyBest, type Score, scoresOf } from "../data/scores.ts";
import { LookLine } from "../game/looks.tsx";
import { type Goal, goalsOf, neededFor } from "./goals.ts";
import type { Match } from "./match.ts";
import { RaceResult, Standing } from "../game/standing.tsx";
import { tallyOf } from "./tally.ts";
import { say } from "./words.ts";

interface Props {
  readonly match: Match;
  readonly score: Score;
}

/** A medal while there is one to earn, since that is a goal even alone on a server. */
function nextGoal({ match, score }: Props): Goal {
  const best = Math.max(score.score, match.best?.score ?? 0);
  const goals = goalsOf(match, best).filter((goal) => goal.medal || neededFor(goal) > best);
  return goals.find(({ kind }) => kind === "medal") ??
    goals.find(({ kind }) => kind === "name") ??
    { kind: "best", name: say.yourBest(), score: best };
}

function NextGoal(props: Props): JSX.Element {
  const { mode } = props.match.plan;
  const { score } = props.score;
  const goal = nextGoal(props);
  const gap = goal.score - score;
  return (
    <p
      class="goal"
      data-goal={goal.kind}
      style={{ "--fill": Math.min(1, Math.max(score, 0) / neededFor(goal)) }}
    >
      {goal.medal && <Medal medal={goal.medal} />}
      <span>
        {say.goalAt({
          name: <bdi>{goal.medal ? say.nextMedal() : goal.name}</bdi>,
          figure: <b translate={false}>{goalText(mode, goal)}</b>,
        })}
      </span>
      {!goal.feat && (
        <small>{gap > 0 ? say.toGo({ gap: formatScore(mode.ranking, gap) }) : say.beatIt()}</small>
      )}
    </p>
  );
}

function DailyLine({ match: { plan }, score, day }: Props & { day: string }): JSX.Element {
  const { game, mode } = plan;
  const [par, setPar] = useState<number>();
  // A par is a nicety, and a phone that has lost its network may not get the house's player.
  useEffect(() => void dailyPar(plan, day, score.revision).then(setPar, () => {}), []);
  const best = dailyBest(score.owner, game.id, mode, day) ?? score;
  return (
    <p class="earned">
      <span>{say.bestOfDay({ score: formatScore(mode.ranking, best.score) })}</span>
      {par !== undefined && <span>{say.par({ score: formatScore(mode.ranking, par) })}</span>}
    </p>
  );
}

function leadsOwnBoard({ match: { plan: { mode } }, score }: Props): boolean {
  const { standing, origin, seed, revision } = score;
  const sameBoard = (other: Score): boolean =>
    other.game === score.game && other.mode === mode.id && other.revision === revision &&
    (origin.kind === "fresh" ? other.origin.kind === "fresh" : other.seed === seed);
  return standing?.runRank === standing?.bestRank &&
    scoresOf(score.owner).filter(sameBoard).every((other) => other.score <= score.score);
}

export function Result(props: Props): JSX.Element {
  const { match: { plan: { game, mode }, rival, best, finish }, score } = props;
  const medal = medalFor(mode, score.revision, score);
  const isCurrent = score.owner === currentPlayer().key;
  const medalsBefore = medalCount(score.owner, score.key);
  return (
    <>
      <p class="final" translate={false}>
        {medal && <Medal medal={medal} />}
        {formatScore(mode.ranking, score.score)}
      </p>
      <p class="earned">
        {finish?.newMedal && (
          <b class="new-best">
            {say.medalWon({ medal: finish.newMedal })}
          </b>
        )}
        {finish?.newBest && <b class="new-best">{say.newBest()}</b>}
        {best && !finish?.newBest && (
          <span>{say.yourBestScore({ score: formatScore(mode.ranking, best.score) })}</span>
        )}
        {score.badge && <span>★ {game.badges?.[score.badge]}</span>}
      </p>
      {score.origin.kind === "daily" && <DailyLine {...props} day={score.origin.day} />}
      {rival && <RaceResult ranking={mode.ranking} score={score} rival={rival} />}
      <NextGoal {...props} />
      {mode.medals && isCurrent && <LookLine medalsBefore={medalsBefore} />}
      <Standing score={score} isBest={leadsOwnBoard(props)} />
    </>
  );
}

/** For a two-player mode. */
export function TallyResult({ match: { plan, run } }: { match: Match }): JSX.Element {
  const { wins, ties } = tallyOf(plan);
  const names = plan.house ? [say.you(), say.house()] : [1, 2].map((seat) => say.seat({ seat }));
  return (
    <>
      <p>{ties > 0 ? say.gamesWonAndTies({ ties }) : say.gamesWon()}</p>
      <div class="tally">
        {plan.screen.readout(run.state).seats?.map(({ color }, seat) => (
          <p key={seat} style={{ "--seat": color }}>
            {names[seat]} <b class="final" translate={false}>{wins[seat]}</b>
          </p>
        ))}
      </div>
    </>
  );
}
