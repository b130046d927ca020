/** A finished round: its result, the points so far, and each run to watch. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say as common } from "../../engine/words.ts";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import type { RoundResult } from "../../protocol/room.ts";
import type { RoomAnswer } from "../../protocol/room_requests.ts";
import { type Answer, call } from "../data/api.ts";
import ReplayPlayer from "../game/replay_player.tsx";
import { ShareButton } from "../share/share_button.tsx";
import { JoinForm } from "./join_form.tsx";
import { NextRound, StartButton } from "./next_round.tsx";
import { apiFailure, modeOfRound, nameIn, type OpenRoom } from "./room.ts";
import { RoomFrame } from "./room_frame.tsx";
import { Sheet } from "./sheet.tsx";
import { Standings } from "./standings.tsx";
import { isNoTime, scoreIn, titleOf } from "./wording.ts";
import { say } from "./words.ts";

/** As many rows as one column of a big screen holds. */
const COLUMN_ROWS = 17;

function columnsFor(rows: readonly unknown[]): number {
  return Math.ceil(rows.length / COLUMN_ROWS);
}

/** One player's run in one round. */
export interface RunChoice {
  readonly round: number;
  readonly player: string;
}

export function RunSheet(
  { room: { view }, run, onClose }: { room: OpenRoom; run: RunChoice; onClose: () => void },
): JSX.Element {
  const [answer, setAnswer] = useState<Answer<RoomAnswer>>();
  useEffect(() => void call<RoomAnswer>(`/rooms/${view.code}`).then(setAnswer), []);
  const gameMode = modeOfRound(view, run.round);
  const title = gameMode?.mode.players === 2
    ? titleOf(view.rounds[run.round])
    : nameIn(view, run.player);
  const results = answer?.ok ? answer.value.rounds[run.round]?.results : undefined;
  const replay = results?.find(({ player }) => player === run.player)?.replay;
  return (
    <Sheet title={<bdi>{title}</bdi>} onClose={onClose}>
      {!answer && <p class="caption">{say.loading()}</p>}
      {answer && !replay && (
        <p class="problem" role="alert">
          {answer.ok ? say.runIsGone() : apiFailure(answer).detail}
        </p>
      )}
      {replay && <ReplayPlayer replay={replay} />}
      {replay && (
        <ShareButton
          path={addresses.watch(replay)}
          title={titleOf(view.rounds[run.round])}
          text={say.watchThisRun()}
        />
      )}
    </Sheet>
  );
}

interface TableProps {
  readonly room: OpenRoom;
  readonly round: number;
  readonly marked: boolean;
  readonly onWatch: (run: RunChoice) => void;
}

/** One round's result, with a button to watch each run. */
export function RoundTable({ room, round, marked, onWatch }: TableProps): JSX.Element {
  const { view, you, big } = room;
  const gameMode = modeOfRound(view, round);
  if (view.results[round].length === 0) return <p class="caption">{say.skipped()}</p>;
  const columns = big ? columnsFor(view.results[round]) : 1;
  const rows = view.results[round].map(({ player, place, score, points, late, copied }) => {
    const name = nameIn(view, player);
    const extra = (
      <>
        {view.rounds.length > 1 && <span class="gain" translate={false}>{`+${points}`}</span>}
        {columns === 1 && (
          <button
            type="button"
            class="round quiet"
            aria-label={say.watch({ name })}
            disabled={isNoTime(gameMode, score)}
            onClick={() => onWatch({ round, player })}
          >
            <Icon name="play" />
          </button>
        )}
      </>
    );
    const note = copied ? say.copied() : late && say.offline();
    const figure = scoreIn(gameMode, score);
    return { player, name, place: points > 0 ? place : undefined, figure, note, extra };
  });
  return <Standings rows={rows} you={you} columns={columns} marked={marked} />;
}

/** The points over all rounds, with the tally of podiums topped. */
export function OverallTable({ room, most }: { room: OpenRoom; most?: number }): JSX.Element {
  const { view, you, big } = room;
  // A first podium says who won. The tally matters from the second on.
  const hasTally = view.standings.some(({ wins, won }) => wins > (won ? 1 : 0));
  const rows = view.standings.map((row) => ({
    ...row,
    place: row.points > 0 ? row.place : undefined,
    figure: say.shortPoints(row),
    note: hasTally && row.wins > 0 ? say.wins(row) : undefined,
  }));
  const columns = big && !most ? columnsFor(rows) : 1;
  return <Standings rows={rows} you={big ? null : you} most={most} columns={columns} />;
}

function verdictOn(own: RoundResult): string {
  const { points } = own;
  return points > 0 ? say.roundVerdict({ place: common.ordinal(own), points }) : say.noPoints();
}

export function RoundResults({ room }: { room: OpenRoom }): JSX.Element {
  const { view, you, big } = room;
  const [run, setRun] = useState<RunChoice>();
  const round = view.results.length - 1;
  const own = big ? undefined : view.results[round].find(({ player }) => player === you);
  const hasOverall = view.results.slice(0, round).some((results) => results.length > 0);
  return (
    <RoomFrame
      room={room}
      phase="over"
      kind="results"
      heading={say.roundOf({ number: round + 1, rounds: view.rounds.length })}
      sheet={run && <RunSheet room={room} run={run} onClose={() => setRun(undefined)} />}
    >
      {own && <p class="outcome">{verdictOn(own)}</p>}
      <div class="stack up-next">
        <JoinForm room={room} />
        <NextRound room={room} />
        <StartButton room={room} />
      </div>
      <div class="columns">
        <section class="card stack">
          <h2>{titleOf(view.rounds[round])}</h2>
          <RoundTable room={room} round={round} marked={!hasOverall} onWatch={setRun} />
        </section>
        {hasOverall && (
          <section class="card stack">
            <h2>{say.allRounds()}</h2>
            <OverallTable room={room} most={big ? COLUMN_ROWS : undefined} />
          </section>
        )}
      </div>
    </RoomFrame>
  );
}
