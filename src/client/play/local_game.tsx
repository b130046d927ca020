/** A mode played on this device: the play area, with the menus and the result laid over it. */

import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { scoreDigits } from "../../engine/about.ts";
import type { Figure } from "../../stage/cartridge.ts";
import type { Effects } from "../../stage/effects.ts";
import { findPlayer, nameOf } from "../data/players.ts";
import type { Extras } from "../game/dashboard.ts";
import { DrawFailed } from "../game/draw_failed.tsx";
import { cheer } from "../game/jingles.ts";
import { PlayArea } from "../game/play_area.tsx";
import { EndSheet } from "./end_sheet.tsx";
import { abandonMatch, type Finish, type Match, openMatch } from "./match.ts";
import { PauseSheet } from "./pause_sheet.tsx";
import type { Plan } from "./plan.ts";

/** The crash is heard first. */
const CHEER_DELAY_MS = 500;

function Caption({ match: { plan, player, run } }: { match: Match }): JSX.Element {
  const { origin } = run.setup;
  if (plan.mode.players === 2) return <p>{plan.mode.title}</p>;
  return (
    <p>
      <bdi>{nameOf(findPlayer(player.key) ?? player)}</bdi>
      {origin.kind === "daily" && ` · Daily ${origin.day}`}
      {plan.rival && (
        <>
          {" racing "}
          <bdi>{plan.rival.name}</bdi>
        </>
      )}
    </p>
  );
}

/** How far ahead of the ghost the player is, with its sign. */
function leadOf({ plan: { mode, rival }, run, ghost }: Match): Figure | undefined {
  if (!rival || !ghost) return undefined;
  // Two ships that are both alive have the same time, so there the mark is the ghost's last tick.
  const settled = mode.ranking === "time" || run.outcome;
  const lead = run.rules.score(run.state) -
    (settled ? rival.score : ghost.run.rules.score(ghost.run.state));
  const value = `${lead < 0 ? "−" : "+"}${scoreDigits(mode.ranking, Math.abs(lead))}`;
  return { key: "lead", label: "Lead", value };
}

/** `eager` goes straight to the countdown of a saved run, for a player who has just asked to. */
export function LocalGame({ plan, eager }: { plan: Plan; eager: boolean }): JSX.Element {
  const [match, setMatch] = useState(() => openMatch(plan));
  const [failure, setFailure] = useState<{ error: unknown }>();
  const [, renderAgain] = useReducer((count: number, _: void) => count + 1, 0);
  /** Each finished game that has been cheered or counted. */
  const finishes = useRef(new Set<Finish>()).current;
  const { driver, finish } = match;

  useLayoutEffect(() => {
    driver.listen((change) => change === "phase" && renderAgain());
    return () => driver.interrupt();
  }, [match]);
  useLayoutEffect(() => eager ? driver.resume() : undefined, []);

  function restart(): void {
    abandonMatch(match);
    setMatch(openMatch(plan));
  }

  function extras(effects: Effects): Extras {
    const { finish } = match;
    if (finish && !finishes.has(finish)) {
      finishes.add(finish);
      if (finish.newBest) setTimeout(cheer, CHEER_DELAY_MS, effects, plan.screen.view.size);
    }
    const { ranking } = plan.mode;
    const best = finish?.newBest ? finish.outcome.score : match.best?.score ?? 0;
    const figures = ranking && [{ key: "best", label: "Best", value: scoreDigits(ranking, best) }];
    return { figures, standing: leadOf(match) };
  }

  if (failure) return <DrawFailed error={failure.error} loaded={plan} />;
  return (
    <main class="game-screen" data-phase={driver.phase()}>
      <PlayArea
        loaded={plan}
        driver={driver}
        controllers={match.controllers}
        novice={match.novice}
        caption={<Caption match={match} />}
        extras={extras}
        onPause={driver.pause}
        onError={(error) => setFailure({ error })}
      />
      {driver.phase() === "paused" && (
        <PauseSheet plan={plan} onRestart={restart} onContinue={driver.resume} />
      )}
      {finish && (
        <EndSheet
          match={match}
          finish={finish}
          winners={[...finishes].map(({ outcome }) => outcome.winner)}
          onAgain={restart}
        />
      )}
    </main>
  );
}
