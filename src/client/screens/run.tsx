/** A run that the server holds. A player's own also plays from the device. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { NO_RUN } from "../../pages/boards/not_found.ts";
import { loadRun, type RunData, runTitle } from "../../pages/boards/run.tsx";
import { findMode } from "../../engine/modes.ts";
import { Absent } from "../boards/absent.tsx";
import { Freshness, Unloaded } from "../boards/freshness.tsx";
import { catalog } from "../../games/catalog.ts";
import { OVERVIEW_POLL_MS, useLive } from "../boards/live.ts";
import { RunView } from "../boards/run_view.tsx";
import { ownRun } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import { useStorage } from "../data/storage.ts";
import { type ScreenProps, useTitle } from "../navigation.ts";

export default function RunScreen({ parts: [id = ""], data: first }: ScreenProps): JSX.Element {
  useStorage();
  const viewer = currentPlayer().id;
  const own = useMemo(() => ownRun(id), [id]);
  const live = useLive({
    key: `/run/${id}`,
    first: first as RunData | undefined,
    load: (read) => loadRun(read, catalog, id, viewer),
    everyMs: OVERVIEW_POLL_MS,
    watching: viewer,
  });
  const gone = live.failure?.missing;
  const data = live.data ?? (own && { run: { ...own, id: gone ? undefined : id } });
  const gameMode = data && findMode(catalog, data.run);
  useTitle(data && gameMode ? runTitle(gameMode, data.run) : gone ? NO_RUN.title : "Replay");
  if (!data || !gameMode) {
    return gone ? <Absent notFound={NO_RUN} /> : <Unloaded title="Replay" live={live} />;
  }
  const status = gone
    ? <p class="caption">The server no longer has this run. This is your device's copy.</p>
    : <Freshness live={live} />;
  return <RunView gameMode={gameMode} data={data} offline={!!live.failure} status={status} />;
}
