/** The end of a room's last round: the winners, the tally, and Again. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { palette } from "../../engine/palette.ts";
import { Icon } from "../../pages/icon.tsx";
import type { RoomStanding } from "../../protocol/room.ts";
import { playSound } from "../../stage/mixer.ts";
import type { Sound } from "../../stage/song.ts";
import { preferences } from "../data/preferences.ts";
import { JoinForm } from "./join_form.tsx";
import { StartButton } from "./lobby.tsx";
import { LateNote, OverallTable, RoundTable, type RunChoice, RunSheet } from "./results.tsx";
import { isDuelRoom, modeOfRound, nameIn, type OpenRoom } from "./room.ts";
import { RoomFrame } from "./room_frame.tsx";
import { roundTitle } from "./round.tsx";
import { counted, ordinal } from "./words.ts";

const CONFETTI = 40;
const CONFETTI_COLORS = [palette.sun, palette.mint, palette.coral, palette.sky, palette.orchid];

const HORN: Sound = [0.7, 0, 392, 0.01, 0.1, 0.25, 1];

/** When each note sounds and its pitch: one as each step rises, and then a flourish. */
const FANFARE = [[0, 0], [400, 4], [800, 7], [1000, 12], [1130, 7], [1260, 12], [1400, 16]];

function useFanfare(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !preferences().sound) return;
    const timers = FANFARE.map(([ms, pitch]) => setTimeout(playSound, ms, HORN, { pitch }));
    return () => timers.forEach(clearTimeout);
  }, []);
}

function Confetti(): JSX.Element {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const style = {
      left: `${index * 100 / CONFETTI}%`,
      background: CONFETTI_COLORS[index % CONFETTI_COLORS.length],
      animationDelay: `${800 + index * 617 % 2000}ms`,
      animationDuration: `${2200 + index * 331 % 1400}ms`,
    };
    return <i key={index} style={style} />;
  });
  return <div class="confetti" aria-hidden="true">{pieces}</div>;
}

/** The list beside it says the same to a screen reader. */
function Steps({ standings }: { standings: readonly RoomStanding[] }): JSX.Element {
  return (
    <div class="steps" aria-hidden="true">
      {standings.filter(({ points }) => points > 0).slice(0, 3).map((
        { player, name, place, points },
      ) => (
        <div key={player} data-rank={place}>
          {place === 1 && <Icon name="trophy" />}
          <bdi translate={false}>{name}</bdi>
          <p>
            <b translate={false}>{place}</b>
            {counted(points, "# point", "# points")}
          </p>
        </div>
      ))}
    </div>
  );
}

function headline({ view, you, big }: OpenRoom): string {
  const winners = view.standings.filter(({ place }) => place === 1);
  const played = !big && view.results.flat().some(({ player }) => player === you);
  const own = played ? view.standings.find(({ player }) => player === you) : undefined;
  if (view.results.every((results) => results.length === 0)) return "Every round was skipped";
  if (own && own.place > 1 && !isDuelRoom(view)) return `You finish ${ordinal(own.place)}`;
  if (winners.length > 2) {
    return counted(winners.length, "# player wins!", "# share the win!");
  }
  if (winners.length !== 1) return "It is a tie!";
  return own?.place === 1 ? "You win!" : `\u2068${winners[0].name}\u2069 wins!`;
}

/** Why the last round ended as it did, if it was a duel that was not played out. */
function forfeitNote({ view }: OpenRoom): string | undefined {
  const results = view.results.at(-1)?.filter(({ forfeit }) => forfeit) ?? [];
  const loser = results.find(({ place }) => place > 1);
  if (loser) return `\u2068${nameIn(view, loser.player)}\u2069 dropped out of the duel.`;
  return results.length > 0 ? "The duel was not played to its end." : undefined;
}

function Tally({ standings }: { standings: readonly RoomStanding[] }): JSX.Element {
  return (
    <ol class="duel-tally">
      {standings.map(({ player, name, wins, place }) => (
        <li key={player} data-standing={player} data-rank={place}>
          <bdi translate={false}>{name}</bdi>
          <b translate={false}>{wins}</b>
          <small>{counted(wins, "win", "wins")}</small>
        </li>
      ))}
    </ol>
  );
}

/** `ending` is the line on how the last duel ended, if this device saw it. */
export function Podium({ room, ending }: { room: OpenRoom; ending?: string }): JSX.Element {
  const { view, you, big } = room;
  const [run, setRun] = useState<RunChoice>();
  const played = view.results.some((results) => results.length > 0);
  const duel = isDuelRoom(view);
  const lost = duel && !big &&
    view.standings.some(({ player, place }) => player === you && place > 1);
  const endedInDuel = modeOfRound(view, view.rounds.length - 1)?.mode.players === 2;
  const note = forfeitNote(room) ?? (endedInDuel ? ending : undefined);
  useFanfare(played && !lost);
  return (
    <RoomFrame
      room={room}
      phase="podium"
      kind="podium"
      heading={duel ? "The duel is over" : "The podium"}
      sheet={run && <RunSheet room={room} run={run} onClose={() => setRun(undefined)} />}
    >
      {played && !lost && <Confetti />}
      <div class="stack winners">
        <p class="outcome" role="status">{headline(room)}</p>
        <LateNote room={room} />
        {note && <p class="room-note">{note}</p>}
        {duel
          ? <Tally standings={view.standings} />
          : played && <Steps standings={view.standings} />}
        <JoinForm room={room} />
        <StartButton key={view.away.join()} room={room} />
      </div>
      <div class="stack">
        {!duel && played && (
          <section class="card stack">
            <h2>All rounds</h2>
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
