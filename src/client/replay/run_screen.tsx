/** A run that the server holds. A player's own also plays from the device. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { NO_RUN } from "../../pages/boards/not_found.ts";
import { loadRun, type RunData, runTitle } from "../../pages/boards/run.tsx";
import { findMode } from "../../engine/modes.ts";
import { NotFoundScreen } from "../ui/not_found_screen.tsx";
import { Freshness, Unloaded } from "../ui/freshness.tsx";
import { catalog } from "../../games/catalog.ts";
import { OVERVIEW_POLL_MS, useLive } from "../ui/use_live.ts";
import { RunView } from "./run_view.tsx";
import { ownRun } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import { type ScreenProps, useTitle } from "../ui/navigation.ts";
import { say } from "./words.ts";

export default function RunScreen({ parts: [id = ""], data: first }: ScreenProps): JSX.Element {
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
  useTitle(data && gameMode ? runTitle(gameMode, data.run) : gone ? NO_RUN.title : say.replay());
  if (!data || !gameMode) {
    return gone
      ? <NotFoundScreen notFound={NO_RUN} />
      : <Unloaded title={say.replay()} live={live} />;
  }
  const status = gone ? <p class="caption">{say.serverNoLonger()}</p> : <Freshness live={live} />;
  return <RunView gameMode={gameMode} data={data} offline={!!live.failure} status={status} />;
}
