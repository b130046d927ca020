/** The viewer's day in a seeded challenge: the par, their best try, and a try left unfinished. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatScore } from "../../engine/about.ts";
import { medalFor } from "../../engine/medals.ts";
import { type GameMode, slug } from "../../engine/modes.ts";
import { decodeReplay } from "../../engine/replay.ts";
import * as addresses from "../../pages/addresses.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import { Medal } from "../../pages/medal.tsx";
import { firstOpenDay } from "../../protocol/periods.ts";
import { now } from "../data/clock.ts";
import { dailyPar } from "../data/house.ts";
import { savedRun } from "../data/saved_runs.ts";
import { dailyBest, type Score } from "../data/scores.ts";
import { emojiOf } from "../share/daily_result.tsx";
import { say } from "./words.ts";

/** By game and day. Each takes a whole simulated run to find. */
const pars = new Map<string, number | undefined>();

function usePar({ game }: GameMode, day: string): number | undefined {
  const key = `${game.id} ${day}`;
  const [, setFound] = useState<string>();
  useEffect(() => {
    if (pars.has(key)) return;
    // A phone that has lost its network may not get the house's player. It then shows no par.
    dailyPar({ game }, day).then((par) => {
      pars.set(key, par);
      setFound(key);
    }, () => {});
  }, [key]);
  return pars.get(key);
}

interface Props {
  readonly gameMode: GameMode;
  /** The player's key. */
  readonly owner: string;
  readonly day: string;
}

/** The day of a try that was left unfinished, if the server would still take it. */
function unfinishedDay({ gameMode: { game, mode }, owner, day }: Props): string | undefined {
  const saved = savedRun(owner, { game: game.id, mode: mode.id, origin: { kind: "daily", day } });
  try {
    const origin = saved && decodeReplay(saved.replay).origin;
    return origin?.kind === "daily" && origin.day >= firstOpenDay(now()) ? origin.day : undefined;
  } catch {
    return undefined;
  }
}

function Unfinished(props: Props): JSX.Element | null {
  const left = unfinishedDay(props);
  if (!left || left > props.day) return null;
  if (left === props.day) return <p class="caption">{say.playGoes()}</p>;
  return (
    <>
      <p class="caption">
        {say.unfinishedDaily({ number: dailyNumber(left) })}
      </p>
      <a class="button" href={addresses.play(slug(props.gameMode), { daily: left })}>
        {say.finishDaily({ number: dailyNumber(left) })}
      </a>
    </>
  );
}

function Best({ gameMode: { mode }, best }: { gameMode: GameMode; best: Score }): JSX.Element {
  const [emoji, setEmoji] = useState<string>();
  useEffect(() => void emojiOf(best).then(setEmoji), []);
  const medal = medalFor(mode, best.revision, best);
  return (
    <>
      <p>
        {say.bestToday({ score: formatScore(mode.ranking, best.score), status: best.status })}{" "}
        {medal && <Medal medal={medal} />}
      </p>
      {emoji && <p class="emoji" aria-hidden="true">{emoji}</p>}
    </>
  );
}

export function OwnDay(props: Props): JSX.Element {
  const { gameMode, gameMode: { game, mode }, owner, day } = props;
  const par = usePar(gameMode, day);
  const best = dailyBest(owner, game.id, mode, day);
  const beaten = best && par !== undefined && best.score > par;
  return (
    <div class="own-day">
      <p class="gap par">
        {/* It keeps its line while it is worked out, so that nothing moves under a thumb. */}
        {par === undefined ? "\u00a0" : say.par({ score: formatScore(mode.ranking, par) })}
        {beaten && ` · ${say.parBeaten()}`}
      </p>
      {best && <Best key={best.key} gameMode={gameMode} best={best} />}
      <Unfinished {...props} />
    </div>
  );
}
