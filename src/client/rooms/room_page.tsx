/** One room, from its lobby to its podium: connects, and chooses the screen for each moment. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SessionState } from "../../live/session.ts";
import * as addresses from "../../pages/addresses.ts";
import { loadMixer } from "../../stage/mixer.ts";
import { keepAwake } from "../../stage/wake_lock.ts";
import { call } from "../data/api.ts";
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
import { explainRoom, forgetRoom, type OpenRoom, rememberRoom, useSession } from "./room.ts";
import { withSurvivorsLevel } from "./live_order.ts";
import { WatchedRound } from "./watched_round.tsx";
import { say } from "./words.ts";

/** A waiting phone that nobody touches may sleep after this long. A big screen never does. */
const IDLE_SECONDS = 300;

/**
 * Fetches every round's game while the room waits, so that no countdown waits for one. One that
 * fails is asked for again with each new connection and round, and a waiting screen reloads for it.
 */
function useModes({ view, connection }: Omit<OpenRoom, "modes">): OpenRoom["modes"] {
  const [modes, setModes] = useState<OpenRoom["modes"]>([]);
  useEffect(() => {
    view.rounds.forEach(async (round, index) => {
      if (typeof modes[index] === "object") return;
      const loaded = await loadMode(round).catch(() => "failed" as const);
      setModes((known) =>
        view.rounds.map((_, at) =>
          at === index && typeof known[at] !== "object" ? loaded : known[at]
        )
      );
    });
  }, [connection === "open", view.round?.setup.seed]);
  return modes;
}

function InRoom({ entered }: { entered: Omit<OpenRoom, "modes"> }): JSX.Element {
  const room = { ...entered, modes: useModes(entered) };
  const { view: { code, phase, round }, player, seat } = room;
  const [failure, setFailure] = useState<{ error: unknown; loaded: LoadedMode }>();
  const [ending, setEnding] = useState<string>();
  useEffect(() => {
    // The tap on Join is the last that a phone gets before its round, and sound needs one.
    loadMixer();
    rememberRoom(player, code);
  }, []);
  useEffect(() => {
    const waiting = new AbortController();
    keepAwake(waiting.signal, room.big ? undefined : IDLE_SECONDS);
    return () => waiting.abort();
  }, [round?.setup.seed]);

  // Someone else starts a round, perhaps while this phone still shows the invitation's QR code.
  useEffect(() => {
    if (round) closeLayers();
  }, [round?.setup.seed]);

  if (failure) return <DrawFailed {...failure} />;
  if (phase === "lobby") return <Lobby room={room} />;
  if (phase === "podium") return <Podium room={room} ending={ending} />;
  if (!round) return <RoundResults room={room} />;
  const loaded = room.modes[round.index];
  if (loaded === "failed") return <LoadFailed />;
  if (!loaded) {
    return (
      <main class="notice" data-phase="countdown">
        <h1>{say.getReady()}</h1>
        <p>{say.loading()}</p>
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
  const { code = "", why = {} } = state.error ?? {};
  const heading = say.refused({ code: code.replaceAll("-", "") });
  return (
    <main class="notice">
      <h1>{heading}</h1>
      {why.reason !== "removedFromRoom" && why.reason !== "roomEnded" && (
        <p role="alert">{explainRoom(why)}</p>
      )}
      <p class="actions">
        {code === "replaced" && (
          <button type="button" class="primary" onClick={onRetry}>{say.playHere()}</button>
        )}
        {code === "wrong-version" && (
          <button
            type="button"
            class="primary"
            onClick={() => location.reload()}
          >
            {say.reload()}
          </button>
        )}
        <a class="button" href={addresses.room()}>{say.anotherRoom()}</a>
        <a class="button" href={addresses.home()}>{say.home()}</a>
      </p>
    </main>
  );
}

function Connecting({ code, state }: { code: string; state: SessionState }): JSX.Element {
  const [failed, setFailed] = useState(false);
  useEffect(() => setFailed(failed || state.connection === "lost"), [state.connection]);
  const [dropped, setDropped] = useState(false);
  // A browser hides why a socket failed, but the server knows if a proxy of its own is the cause.
  useEffect(() => {
    if (!failed || state.error) return;
    call(`/rooms/${code}/socket`).then((answer) =>
      setDropped(!answer.ok && answer.code === "upgrade-dropped")
    );
  }, [failed]);
  const blocked = dropped ? say.upgradeDropped() : say.blocked();
  const unreachable = navigator.onLine ? blocked : say.deviceOffline();
  const problem = state.error ? explainRoom(state.error.why) : unreachable;
  return (
    <main class="notice">
      <h1>{say.roomNamed({ code })}</h1>
      <p role="status">{failed ? `${problem} ${say.stillTrying()}` : say.connecting()}</p>
      {failed && <a class="button" href={addresses.home()}>{say.home()}</a>}
    </main>
  );
}

export function RoomPage(
  { code, player, big }: { code: string; player: Player; big: boolean },
): JSX.Element {
  const session = useSession(code, player, big);
  const { state } = session;
  const refused = state.connection === "refused";
  useTitle(say.roomNamed({ code }));
  useEffect(() => {
    if (refused && state.error?.code !== "replaced") forgetRoom(player, code);
  }, [refused]);
  if (refused) return <Refused state={state} onRetry={session.wake} />;
  if (!state.view) return <Connecting code={code} state={state} />;
  return <InRoom entered={{ ...state, view: state.view, session, player, big }} />;
}
