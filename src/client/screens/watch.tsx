/** A run whose whole replay is in the address: one not yet sent, or one from a file. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay, type Setup } from "../../engine/replay.ts";
import { ReplayError } from "../../engine/track.ts";
import { catalog } from "../../games/catalog.ts";
import { loadRaces, runTitle, type Shown } from "../../pages/boards/run.tsx";
import { findSubject, slug, type Subject } from "../../pages/boards/subject.ts";
import { Loading } from "../../pages/loading.tsx";
import { Freshness } from "../boards/freshness.tsx";
import { games } from "../boards/games.ts";
import { OVERVIEW_POLL_MS, useLive } from "../boards/live.ts";
import { ReplayFile, replayProblem } from "../boards/replay_file.tsx";
import { RunView } from "../boards/run_view.tsx";
import { currentPlayer } from "../data/players.ts";
import { type ScreenProps, useTitle } from "../navigation.ts";

interface Opened {
  readonly subject: Subject;
  readonly run: Shown & Setup;
}

/** The result comes of playing the replay: a file's word is not taken for it. */
async function open(text: string): Promise<Opened> {
  const replay = decodeReplay(text);
  const subject = findSubject(games, replay);
  const entry = catalog.find(({ about }) => about.id === replay.game);
  if (!subject || !entry) throw new ReplayError(`There is no game ${replay.game}/${replay.mode}.`);
  if (replay.tracks.length !== subject.mode.players) {
    throw new ReplayError("The replay has the wrong number of players for its mode.");
  }
  const { setup, outcome, ticks } = playThrough((await entry.load()).default.revisions, replay);
  if (!outcome) throw new ReplayError("The replay stops before its game ends. Was it cut short?");
  return { subject, run: { ...setup, ...outcome, ticks, replay: text } };
}

function Watching({ subject, run }: Opened): JSX.Element {
  useTitle(runTitle(subject, run));
  const live = useLive({
    key: `/watch ${slug(subject)} ${run.revision} ${run.seed}`,
    load: async (read) =>
      subject.mode.ranking
        ? { races: await loadRaces(read, subject, run, currentPlayer().id) }
        : {},
    everyMs: OVERVIEW_POLL_MS,
  });
  return (
    <RunView subject={subject} data={{ run, ...live.data }} status={<Freshness live={live} />} />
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
