/** The end of a room's last round: the winners, the tally, and Again. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { newestRevision } from "../../engine/modes.ts";
import { say as common } from "../../engine/words.ts";
import { awaitedIn, type RoomStanding } from "../../protocol/room.ts";
import type { SeatReadout } from "../../stage/cartridge.ts";
import { saveFile } from "../ui/save_file.ts";
import { Celebration, Steps } from "./celebration.tsx";
import { JoinForm } from "./join_form.tsx";
import { StartButton } from "./next_round.tsx";
import { OverallTable, RoundTable, type RunChoice, RunSheet } from "./results.tsx";
import { isDuelRoom, isLeader, modeOfRound, nameIn, type OpenRoom } from "./room.ts";
import { RoomFrame } from "./room_frame.tsx";
import { roomSpreadsheet } from "./spreadsheet.ts";
import { isolated, roundTitle } from "./wording.ts";
import { say } from "./words.ts";

function headline({ view, you, big }: OpenRoom): string {
  const winners = view.standings.filter(({ place }) => place === 1);
  const played = !big && view.results.flat().some(({ player }) => player === you);
  const own = played ? view.standings.find(({ player }) => player === you) : undefined;
  if (awaitedIn(view.results).length > 0) return say.notFinal();
  if (!winners[0]?.points) return say.nobodyScored();
  if (own?.points && own.place > 1 && !isDuelRoom(view)) {
    return say.youFinish({ place: common.ordinal(own) });
  }
  if (winners.length > 1) {
    return winners[0].won ? say.sharedWin({ count: winners.length }) : say.tie();
  }
  return own?.place === 1 ? say.youWin() : say.winner({ name: isolated(winners[0].name) });
}

/** Why the last round ended as it did, if it was a duel that was not played out. */
function forfeitNote({ view }: OpenRoom): string | undefined {
  const results = view.results.at(-1)?.filter(({ forfeit }) => forfeit) ?? [];
  const loser = results.find(({ place }) => place > 1);
  if (loser) return say.droppedOut({ name: isolated(nameIn(view, loser.player)) });
  return results.length > 0 ? say.unfinishedDuel() : undefined;
}

/** The name and colour that each side had as the last round began, if that was a duel. */
function useSides({ view, modes }: OpenRoom): readonly SeatReadout[] | undefined {
  const loaded = modes[view.rounds.length - 1];
  return useMemo(() => {
    if (typeof loaded !== "object" || loaded.mode.players !== 2) return undefined;
    const rules = loaded.revisions[loaded.mode.id][newestRevision(loaded.mode) - 1];
    return loaded.screen.readout(rules.start(0)).seats;
  }, [loaded]);
}

/** Each player keeps their side of the screen, whoever leads. */
function Tally({ room }: { room: OpenRoom }): JSX.Element {
  const { standings, results } = room.view;
  const sides = useSides(room);
  const seatOf = ({ player }: RoomStanding): number =>
    results.at(-1)?.find((result) => result.player === player)?.seat ?? 2;
  return (
    <ol class="duel-tally">
      {[...standings].sort((a, b) => seatOf(a) - seatOf(b)).map((row) => {
        const { player, name, wins, place } = row;
        const side = sides?.[seatOf(row)];
        return (
          <li
            key={player}
            data-standing={player}
            data-rank={place}
            style={{ "--side": side?.color }}
          >
            <bdi translate={false}>{name}</bdi>
            {side && <small class="side" style={{ "--seat": side.color }}>{side.name}</small>}
            <b translate={false}>{wins}</b>
            <small>{say.winsUnit({ wins })}</small>
          </li>
        );
      })}
    </ol>
  );
}

function SpreadsheetButton({ room: { view } }: { room: OpenRoom }): JSX.Element {
  const save = (): void => saveFile(`room-${view.code}.csv`, "text/csv", roomSpreadsheet(view));
  return <button type="button" class="quiet" onClick={save}>{say.spreadsheet()}</button>;
}

/** `ending` is the line on how the last duel ended, if this device saw it. */
export function Podium({ room, ending }: { room: OpenRoom; ending?: string }): JSX.Element {
  const { view, you, big } = room;
  const [run, setRun] = useState<RunChoice>();
  const played = view.results.some((results) => results.length > 0);
  const settled = awaitedIn(view.results).length === 0;
  const decided = settled && view.standings.some(({ points }) => points > 0);
  const duel = isDuelRoom(view);
  const lost = duel && !big &&
    view.standings.some(({ player, place }) => player === you && place > 1);
  const endedInDuel = modeOfRound(view, view.rounds.length - 1)?.mode.players === 2;
  const note = forfeitNote(room) ?? (endedInDuel ? ending : undefined);
  return (
    <RoomFrame
      room={room}
      phase="podium"
      kind="podium"
      heading={duel ? say.duelIsOver() : say.podium()}
      sheet={run && <RunSheet room={room} run={run} onClose={() => setRun(undefined)} />}
    >
      {decided && !lost && <Celebration />}
      <div class="stack winners">
        <p class="outcome" role="status">{headline(room)}</p>
        {note && <p class="room-note">{note}</p>}
        {duel ? <Tally room={room} /> : decided && <Steps standings={view.standings} />}
        <JoinForm room={room} />
        <StartButton key={view.away.join()} room={room} />
        {played && settled && !duel && isLeader(room) && <SpreadsheetButton room={room} />}
      </div>
      <div class="stack">
        {!duel && played && (
          <section class="card stack">
            <h2>{say.allRounds()}</h2>
            <OverallTable room={room} />
          </section>
        )}
        {(duel || !big) &&
          view.results.map((_, round) => (
            <details key={round} class="card" open={duel}>
              <summary>{roundTitle(view, round)}</summary>
              <RoundTable room={room} round={round} marked={false} onWatch={setRun} />
            </details>
          ))}
      </div>
    </RoomFrame>
  );
}
