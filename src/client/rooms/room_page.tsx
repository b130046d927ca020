/** One room, from its lobby to its podium: connects, and chooses the screen for each moment. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SessionState } from "../../live/session.ts";
import * as addresses from "../../pages/addresses.ts";
import type { PlannedRound } from "../../protocol/room.ts";
import { loadMixer } from "../../stage/mixer.ts";
import { keepAwake } from "../../stage/wake_lock.ts";
import type { Player } from "../data/players.ts";
import { DrawFailed } from "../game/draw_failed.tsx";
import { type LoadedMode, loadMode } from "../game/loaded_mode.ts";
import { LoadFailed } from "../ui/load_failed.tsx";
import { closeLayers, useTitle } from "../ui/navigation.ts";
import { Duel } from "./duel.tsx";
import { Lobby } from "./lobby.tsx";
import { OwnRound } from "./own_round.tsx";
import { Podium } from "./podium.tsx";
import { RoundResults } from "./results.tsx";
import { forgetRoom, type OpenRoom, rememberRoom, useSession } from "./room.ts";
import { withSurvivorsLevel } from "./live_order.ts";
import { WatchedRound } from "./watched_round.tsx";

const REFUSALS: Readonly<Record<string, string>> = {
  "no-room": "There is no such room",
  "room-ended": "This room has ended",
  "removed": "You were removed from this room",
  "replaced": "The room is open somewhere else",
};

const keyOf = ({ game, mode }: Omit<PlannedRound, "seconds">): string => `${game}/${mode}`;

/** Fetches every round's game while the room waits, so that no countdown waits for one. */
function useModes(room: OpenRoom): Readonly<Record<string, LoadedMode | "failed" | undefined>> {
  const [modes, setModes] = useState<Record<string, LoadedMode | "failed">>({});
  useEffect(() => {
    for (const round of room.view.rounds) {
      const key = keyOf(round);
      loadMode(round).catch(() => "failed" as const).then((loaded) =>
        setModes((known) => typeof known[key] === "object" ? known : { ...known, [key]: loaded })
      );
    }
  }, [room.connection === "open"]);
  return modes;
}

function InRoom({ room }: { room: OpenRoom }): JSX.Element {
  const { view: { code, phase, round }, player, seat } = room;
  const modes = useModes(room);
  const [failure, setFailure] = useState<{ error: unknown; loaded: LoadedMode }>();
  const [ending, setEnding] = useState<string>();
  useEffect(() => {
    const staying = new AbortController();
    keepAwake(staying.signal);
    // The tap on Join is the last that a phone gets before its round, and sound needs one.
    loadMixer();
    rememberRoom(player, code);
    return () => staying.abort();
  }, []);

  // Someone else starts a round, perhaps while this phone still shows the invitation's QR code.
  useEffect(() => {
    if (round) closeLayers();
  }, [round?.setup.seed]);

  if (failure) return <DrawFailed {...failure} />;
  if (phase === "lobby") return <Lobby room={room} />;
  if (phase === "podium") return <Podium room={room} ending={ending} />;
  if (!round) return <RoundResults room={room} />;
  const loaded = modes[keyOf(round.setup)];
  if (loaded === "failed") return <LoadFailed />;
  if (!loaded) {
    return (
      <main class="notice" data-phase="countdown">
        <h1>Get ready</h1>
        <p>The game is loading…</p>
      </main>
    );
  }
  const key = `${round.setup.seed} ${seat}`;
  const live = loaded.mode.ranking === "time" ? withSurvivorsLevel(room.live) : room.live;
  const onError = (error: unknown): void => setFailure({ error, loaded });
  const props = { room: { ...room, live }, round, loaded, onError };
  if (loaded.mode.players === 2) return <Duel key={key} {...props} onEnding={setEnding} />;
  if (seat === undefined) return <WatchedRound key={key} {...props} />;
  return <OwnRound key={key} {...props} />;
}

function Refused({ state, onRetry }: { state: SessionState; onRetry: () => void }): JSX.Element {
  const { code = "", message } = state.error ?? {};
  const heading = REFUSALS[code] ?? "This room cannot be opened";
  return (
    <main class="notice">
      <h1>{heading}</h1>
      {message !== `${heading}.` && <p role="alert">{message}</p>}
      <p class="actions">
        {code === "replaced" && (
          <button type="button" class="primary" onClick={onRetry}>Play here instead</button>
        )}
        {code === "wrong-version" && (
          <button
            type="button"
            class="primary"
            onClick={() => location.reload()}
          >
            Reload
          </button>
        )}
        <a class="button" href={addresses.room()}>Another room</a>
        <a class="button" href={addresses.home()}>Home</a>
      </p>
    </main>
  );
}

function Connecting({ code, state }: { code: string; state: SessionState }): JSX.Element {
  const [failed, setFailed] = useState(false);
  useEffect(() => setFailed(failed || state.connection === "lost"), [state.connection]);
  const problem = state.error?.message ??
    (navigator.onLine
      ? "The room cannot be reached. Some networks block live connections, so try another."
      : "A room needs the network, and this device is offline.");
  return (
    <main class="notice">
      <h1>{`Room ${code}`}</h1>
      <p role="status">{failed ? `${problem} Still trying…` : "Connecting…"}</p>
      {failed && <a class="button" href={addresses.home()}>Home</a>}
    </main>
  );
}

export function RoomPage(
  { code, player, big }: { code: string; player: Player; big: boolean },
): JSX.Element {
  const session = useSession(code, player, big);
  const { state } = session;
  const refused = state.connection === "refused";
  useTitle(`Room ${code}`);
  useEffect(() => {
    if (refused && state.error?.code !== "replaced") forgetRoom(player, code);
  }, [refused]);
  if (refused) return <Refused state={state} onRetry={session.wake} />;
  if (!state.view) return <Connecting code={code} state={state} />;
  return <InRoom room={{ ...state, view: state.view, session, player, big }} />;
}
