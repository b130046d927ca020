/** The screen on which a mode is played: the table, with the menus and the result laid over it. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fullTitle } from "../../engine/about.ts";
import { findPlayer, nameOf } from "../data/players.ts";
import { preferences } from "../data/preferences.ts";
import { useStorage } from "../data/storage.ts";
import { Breakdown } from "./breakdown.tsx";
import { type Dashboard, dashboardOf } from "./dashboard.ts";
import type { Finish, Match } from "./match.ts";
import type { Plan } from "./plan.ts";
import { CentreFigure } from "./readouts.tsx";
import { openSession, type Session } from "./session.ts";
import { EndSheet } from "./end_sheet.tsx";
import { PauseSheet } from "./pause_sheet.tsx";
import { Table } from "./table.tsx";

interface Shown {
  readonly dashboard: Dashboard;
  readonly match: Match;
  readonly finish?: Finish;
}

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

/** `eager` goes straight to the countdown of a saved run, for a player who has just asked to. */
export function Cabinet({ plan, eager }: { plan: Plan; eager: boolean }): JSX.Element {
  const stored = useStorage();
  const table = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<Session>();
  const [shown, setShown] = useState<Shown>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  // The table may be rendered every frame, and storage is too slow to read that often.
  const preferred = useMemo(preferences, [stored]);
  const switches = useRef(preferred);
  switches.current = preferred;
  const caption = useMemo(() => shown && <Caption match={shown.match} />, [stored, shown?.match]);
  /** Each finished round's winner, or null for a tie. */
  const winners = useRef(new Map<Finish, number | null | undefined>()).current;

  useLayoutEffect(() => {
    let last: { text: string; match: Match } | undefined;
    const opened = openSession(plan, {
      table: table.current!,
      field: field.current!,
      outputs: () => switches.current,
      onError: (error) => setFailure({ error }),
      onStatus(status) {
        const { match, finish } = status;
        const dashboard = dashboardOf(status);
        const text = JSON.stringify(dashboard);
        if (finish && plan.mode.players === 2) winners.set(finish, finish.outcome.winner);
        if (text !== last?.text || match !== last.match) setShown({ dashboard, match, finish });
        last = { text, match };
      },
    });
    if (eager) opened.resume();
    setSession(opened);
    return opened.close;
  }, [plan]);

  if (failure) return <Breakdown error={failure.error} loaded={plan} />;
  const { phase, device, count, readout } = shown?.dashboard ?? {};
  return (
    <main
      class="cabinet"
      data-phase={phase}
      data-players={plan.mode.players}
      data-device={device}
      data-hand={preferred.leftHanded ? "left" : "right"}
    >
      <div
        class="table"
        ref={table}
        inert={phase === "paused" || phase === "over"}
        onContextMenu={(event) => event.preventDefault()}
      >
        <h1>{fullTitle(plan.game, plan.mode)}</h1>
        <div class="field">
          <div ref={field} />
          {readout?.centre && !count && <CentreFigure figure={readout.centre} />}
          {count && <p class="count" key={count} role="timer">{count}</p>}
        </div>
        {shown && session && caption && (
          <Table
            plan={plan}
            dashboard={shown.dashboard}
            session={session}
            caption={caption}
            arrows={preferred.buttons}
          />
        )}
      </div>
      {session && phase === "paused" && <PauseSheet plan={plan} session={session} />}
      {session && shown?.finish && (
        <EndSheet
          match={shown.match}
          finish={shown.finish}
          winners={[...winners.values()]}
          onAgain={session.restart}
        />
      )}
    </main>
  );
}
