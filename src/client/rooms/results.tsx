/** A finished round: its result, the points so far, and each run to watch. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import type { RoomStanding, RoundResult } from "../../protocol/room.ts";
import type { RoomAnswer } from "../../protocol/room_requests.ts";
import { type Answer, call } from "../data/api.ts";
import ReplayPlayer from "../game/replay_player.tsx";
import { ShareButton } from "../share/share_button.tsx";
import { JoinForm } from "./join_form.tsx";
import { NextRound, StartButton } from "./lobby.tsx";
import { modeOfRound, nameIn, type OpenRoom } from "./room.ts";
import { RoomFrame } from "./room_frame.tsx";
import { Sheet } from "./room_menu.tsx";
import { Standings } from "./standings.tsx";
import { counted, ordinal, scoreIn, titleOf } from "./words.ts";

/** As many rows as a big screen holds. */
export const BIG_ROWS = 10;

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
  const title = gameMode?.mode.players === 2 ? titleOf(gameMode) : nameIn(view, run.player);
  const results = answer?.ok ? answer.value.rounds[run.round]?.results : undefined;
  const replay = results?.find(({ player }) => player === run.player)?.replay;
  return (
    <Sheet title={<bdi>{title}</bdi>} onClose={onClose}>
      {!answer && <p class="caption">Loading…</p>}
      {answer && !replay && (
        <p class="problem" role="alert">{answer.ok ? "That run is gone." : answer.detail}</p>
      )}
      {replay && <ReplayPlayer replay={replay} />}
      {replay && (
        <ShareButton
          path={addresses.watch(replay)}
          title={titleOf(gameMode)}
          text="Watch this run."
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
  if (view.results[round].length === 0) return <p class="caption">This round was skipped.</p>;
  const rows = view.results[round].map(({ player, place, score, points, late }) => {
    const name = nameIn(view, player);
    const extra = (
      <>
        {view.rounds.length > 1 && <span class="gain" translate={false}>{`+${points}`}</span>}
        <button
          type="button"
          class="round quiet"
          aria-label={`Watch ${name}`}
          onClick={() => onWatch({ round, player })}
        >
          <Icon name="play" />
        </button>
      </>
    );
    return {
      player,
      name,
      place,
      figure: scoreIn(gameMode, score),
      note: late && "offline",
      extra,
    };
  });
  return <Standings rows={rows} you={you} most={big ? BIG_ROWS : undefined} marked={marked} />;
}

/** The points over all rounds, with the tally of podiums topped. */
export function OverallTable({ room: { view, you, big } }: { room: OpenRoom }): JSX.Element {
  // A first podium says who won. The tally matters from the second on.
  const wonNow = ({ place }: RoomStanding): number =>
    Number(view.phase === "podium" && place === 1);
  const hasTally = view.standings.some((row) => row.wins > wonNow(row));
  const rows = view.standings.map((row) => ({
    ...row,
    figure: counted(row.points, "# pt", "# pts"),
    note: hasTally && row.wins > 0 ? counted(row.wins, "# win", "# wins") : undefined,
  }));
  return <Standings rows={rows} you={you} most={big ? BIG_ROWS : undefined} />;
}

/** Says that the last round's places are not final, while a phone's inputs are still awaited. */
export function LateNote({ room: { view, big } }: { room: OpenRoom }): JSX.Element | null {
  if (big || !view.results.at(-1)?.some(({ late }) => late)) return null;
  return <p class="caption room-note">Someone is offline, so the places may still change.</p>;
}

function verdictOn(own: RoundResult): string {
  if (own.place === 1) {
    return counted(own.points, "You are 1st: # point!", "You are 1st: # points!");
  }
  const place = ordinal(own.place);
  return counted(own.points, `You are ${place}: # point.`, `You are ${place}: # points.`);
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
      heading={`Round ${round + 1} of ${view.rounds.length}`}
      sheet={run && <RunSheet room={room} run={run} onClose={() => setRun(undefined)} />}
    >
      {own && <p class="outcome">{verdictOn(own)}</p>}
      <div class="stack up-next">
        <LateNote room={room} />
        <JoinForm room={room} />
        <NextRound room={room} />
        <StartButton room={room} />
      </div>
      <div class="columns">
        <section class="card stack">
          <h2>{titleOf(modeOfRound(view, round))}</h2>
          <RoundTable room={room} round={round} marked={!hasOverall} onWatch={setRun} />
        </section>
        {hasOverall && (
          <section class="card stack">
            <h2>All rounds</h2>
            <OverallTable room={room} />
          </section>
        )}
      </div>
    </RoomFrame>
  );
}
