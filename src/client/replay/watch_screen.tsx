/** A run whose whole replay is in the address: one not yet sent, or one from a file. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay, type Setup } from "../../engine/replay.ts";
import { ReplayError } from "../../engine/track.ts";
import { catalog } from "../../games/catalog.ts";
import { loadRaces, runTitle, type Shown } from "../../pages/boards/run.tsx";
import { findMode, type GameMode, slug } from "../../engine/modes.ts";
import { Loading } from "../../pages/loading.tsx";
import { Freshness } from "../ui/freshness.tsx";
import { OVERVIEW_POLL_MS, useLive } from "../ui/use_live.ts";
import { ReplayFile, replayProblem } from "./replay_file.tsx";
import { RunView } from "./run_view.tsx";
import { currentPlayer } from "../data/players.ts";
import { type ScreenProps, useTitle } from "../ui/navigation.ts";

interface Opened {
  readonly gameMode: GameMode;
  readonly run: Shown & Setup;
}

/** The result comes of playing the replay: a file's word is not taken for it. */
async function open(text: string): Promise<Opened> {
  const replay = decodeReplay(text);
  const gameMode = findMode(catalog, replay);
  if (!gameMode) throw new ReplayError(`There is no game ${replay.game}/${replay.mode}.`);
  if (replay.tracks.length !== gameMode.mode.players) {
    throw new ReplayError("The replay has the wrong number of players for its mode.");
  }
  const { setup, outcome, ticks } = playThrough(
    (await gameMode.entry.load()).default.revisions,
    replay,
  );
  if (!outcome) throw new ReplayError("The replay stops before its game ends. Was it cut short?");
  return { gameMode, run: { ...setup, ...outcome, ticks, replay: text } };
}

function Watching({ gameMode, run }: Opened): JSX.Element {
  useTitle(runTitle(gameMode, run));
  const live = useLive({
    key: `/watch ${slug(gameMode)} ${run.revision} ${run.seed}`,
    load: async (read) =>
      gameMode.mode.ranking
        ? { races: await loadRaces(read, gameMode, run, currentPlayer().id) }
        : {},
    everyMs: OVERVIEW_POLL_MS,
  });
  return (
    <RunView gameMode={gameMode} data={{ run, ...live.data }} status={<Freshness live={live} />} />
  );
}

function Opening({ text }: { text: string }): JSX.Element {
  const [outcome, setOutcome] = useState<Opened | string>();
  useEffect(() => void open(text).catch(replayProblem).then(setOutcome), []);
  if (outcome === undefined) return <Loading title="Replay" />;
  return typeof outcome === "string" ? <ReplayFile problem={outcome} /> : <Watching {...outcome} />;
}

export default function WatchScreen({ url }: ScreenProps): JSX.Element {
  const text = url.hash.slice(1);
  return text ? <Opening key={text} text={text} /> : <ReplayFile />;
}
