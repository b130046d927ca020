/** A mode played on this device: the play area, with the menus and the result laid over it. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { scoreDigits } from "../../engine/about.ts";
import type { Figure } from "../../stage/cartridge.ts";
import type { Effects } from "../../stage/effects.ts";
import { today } from "../data/clock.ts";
import { refreshNamesAhead } from "../data/names_ahead.ts";
import type { Extras } from "../game/dashboard.ts";
import { DrawFailed } from "../game/draw_failed.tsx";
import { cheer, REVEAL_MS } from "../game/jingles.ts";
import { PlayArea } from "../game/play_area.tsx";
import { LoadFailed } from "../ui/load_failed.tsx";
import { useRenderAgain } from "../ui/use_render_again.ts";
import { Caption } from "./caption.tsx";
import { findPlan } from "./find_plan.ts";
import { followGoals } from "./goals.ts";
import { abandon } from "./save_run.ts";
import type { Match } from "./match.ts";
import { openMatch, openPractice, retry, retryReplay } from "./open_match.ts";
import type { Plan } from "./plan.ts";
import { useAfterReady } from "./use_after_ready.ts";
import { say } from "./words.ts";

/** How far ahead of the ghost the player is, with its sign. */
function leadOf({ plan: { mode }, rival, run, ghost }: Match): Figure | undefined {
  if (!rival || !ghost) return undefined;
  // Two ships that are both alive have the same time, so there the mark is the ghost's last tick.
  const settled = mode.ranking === "time" || run.outcome;
  const lead = run.rules.score(run.state) -
    (settled ? rival.score : ghost.run.rules.score(ghost.run.state));
  const value = `${lead < 0 ? "−" : "+"}${scoreDigits(mode.ranking, Math.abs(lead))}`;
  return { key: "lead", label: say.lead(), value };
}

/** What this screen adds to the game's own readout, frame by frame. */
function extrasOf(match: Match): (effects: Effects) => Extras {
  const { mode: { ranking }, screen } = match.plan;
  if (!ranking || match.practice) return () => ({});
  const goal = followGoals(match);
  let cheered = false;
  return (effects) => {
    const { finish } = match;
    if (!cheered && (finish?.newBest || finish?.newMedal)) {
      cheered = true;
      setTimeout(cheer, REVEAL_MS, effects, screen.view.size);
    }
    const best = Math.max(finish?.score?.score ?? 0, match.best?.score ?? 0);
    return {
      figures: [{ key: "best", label: say.best(), value: scoreDigits(ranking, best) }],
      standing: leadOf(match),
      goal: goal(effects),
    };
  };
}

function firstMatch(plan: Plan): Match {
  if (!plan.practice) return openMatch(plan);
  return plan.practice.from ? retryReplay(plan, plan.practice.from) : openPractice(plan);
}

/** A challenge's day is fixed at its first move, so one that has waited past midnight is stale. */
function isStale({ run: { setup: { origin }, ticks } }: Match, moves: number): boolean {
  return origin.kind === "daily" && ticks === moves && origin.day !== today();
}

/** `eager` goes straight to the countdown of a saved run, for a player who has just asked to. */
export function LocalGame({ plan, eager }: { plan: Plan; eager: boolean }): JSX.Element {
  const [match, setMatch] = useState(() => firstMatch(plan));
  const [revealed, setRevealed] = useState<Match>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const renderAgain = useRenderAgain();
  const extras = useMemo(() => extrasOf(match), [match]);
  const afterReady = useAfterReady();
  const { driver, practice } = match;
  const phase = driver.phase();

  function restart(level = practice?.level): void {
    abandon(match);
    if (practice) setMatch(openPractice(plan, level));
    else if (plan.rival?.kind !== "house" || !match.run.outcome) setMatch(openMatch(match.plan));
    else {
      // The robot races for the player's next medal, which the last run may have changed.
      findPlan(plan, new URL(location.href)).catch(() => match.plan)
        .then((next) => setMatch((now) => now === match ? openMatch(next) : now));
    }
  }

  useLayoutEffect(() => {
    driver.listen((change) => {
      if (change === "tick") return isStale(match, 1) && restart();
      if (match.run.outcome) setTimeout(setRevealed, REVEAL_MS, match);
      renderAgain();
    });
  }, [match]);
  useLayoutEffect(() => void (isStale(match, 0) && restart()));
  // Offline, the names seen last time do.
  useEffect(() => {
    // Preact may run this before the first frame is shown, and a page's first request is slow.
    if (plan.mode.ranking) setTimeout(refreshNamesAhead, 0, match.player.key, plan);
  }, [match]);
  useLayoutEffect(() => eager ? driver.resume() : undefined, []);

  if (failure) return <DrawFailed error={failure.error} loaded={plan} />;
  const sheetWanted = phase === "paused" || revealed === match;
  if (afterReady === "failed" && sheetWanted) return <LoadFailed />;
  const sheets = afterReady === "failed" ? undefined : afterReady;
  return (
    <main class="game-screen" data-phase={phase}>
      <PlayArea
        loaded={plan}
        driver={driver}
        controllers={match.controllers}
        novice={match.novice}
        practice={practice !== undefined}
        caption={<Caption match={match} />}
        extras={extras}
        onPause={driver.pause}
        onError={(error) => setFailure({ error })}
      />
      {sheets && phase === "paused" && <sheets.PauseSheet match={match} onRestart={restart} />}
      {sheets && revealed === match && (
        <sheets.EndSheet
          match={match}
          onRestart={restart}
          onRetry={() => setMatch(retry(match))}
        />
      )}
    </main>
  );
}
