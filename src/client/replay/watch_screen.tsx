/** A run whose whole replay is in the address: one not yet sent, one from a file, or the house's. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deedsOf } from "../../engine/medals.ts";
import { playThrough } from "../../engine/playback.ts";
import { because } from "../../engine/reasons.ts";
import { decodeReplay, encodeReplay, type Setup } from "../../engine/replay.ts";
import { replayOf } from "../../engine/run.ts";
import { ReplayError } from "../../engine/track.ts";
import { catalog } from "../../games/catalog.ts";
import { loadRaces, runTitle, type Shown } from "../../pages/boards/run.tsx";
import { findMode, type GameMode, slug } from "../../engine/modes.ts";
import { Loading } from "../../pages/loading.tsx";
import { Freshness } from "../ui/freshness.tsx";
import { OVERVIEW_POLL_MS, useLive } from "../ui/use_live.ts";
import { recoverable } from "../ui/recover.ts";
import { ReplayFile, replayProblem } from "./replay_file.tsx";
import { RunView } from "./run_view.tsx";
import { HOUSE_NAME, houseRun } from "../data/house.ts";
import { currentPlayer } from "../data/players.ts";
import { type ScreenProps, useTitle } from "../ui/navigation.ts";
import { say } from "./words.ts";

interface Opened {
  readonly gameMode: GameMode;
  readonly run: Shown & Setup;
}

/** The result comes of playing the replay: a file's word is not taken for it. */
async function openReplay(text: string): Promise<Opened> {
  const replay = decodeReplay(text);
  const gameMode = findMode(catalog, replay);
  if (!gameMode) throw new ReplayError(because.noGame({ game: replay.game, mode: replay.mode }));
  if (replay.tracks.length !== gameMode.mode.players) {
    throw new ReplayError(because.wrongSeats());
  }
  const { revisions } = await (await recoverable(import("../game/loaded_mode.ts"))).loadMode(
    replay,
  );
  const played = playThrough(revisions, replay);
  const { setup, outcome } = played;
  // A room's clock or a forfeit can stop a race.
  if (!outcome && setup.origin.kind !== "race") {
    throw new ReplayError(because.stopsEarly());
  }
  const unfinished = !outcome || (setup.course !== undefined && outcome.ending !== "won");
  const result = { ...deedsOf(played), badge: outcome?.badge, unfinished };
  return { gameMode, run: { ...setup, ...result, replay: text } };
}

/** `ids` is `GAME/MODE`. */
async function openHouse(ids: string): Promise<Opened> {
  const [game, mode] = ids.split("/");
  const found = findMode(catalog, { game, mode });
  const played = found && await houseRun(found);
  if (!played) throw new ReplayError(because.noHouseRun());
  const { gameMode, run } = await openReplay(encodeReplay(replayOf(played)));
  return { gameMode, run: { ...run, name: HOUSE_NAME, house: true } };
}

function Watching({ gameMode, run }: Opened): JSX.Element {
  useTitle(runTitle(gameMode, run));
  const live = useLive({
    key: `/watch ${slug(gameMode)} ${run.revision} ${run.course ?? run.seed}`,
    load: async (read) =>
      gameMode.mode.ranking ? await loadRaces(read, gameMode, run, currentPlayer().id) : {},
    everyMs: OVERVIEW_POLL_MS,
  });
  return (
    <RunView gameMode={gameMode} data={{ run, ...live.data }} status={<Freshness live={live} />} />
  );
}

function Opening({ open }: { open: () => Promise<Opened> }): JSX.Element {
  const [outcome, setOutcome] = useState<Opened | string>();
  useEffect(() => void open().catch(replayProblem).then(setOutcome), []);
  if (outcome === undefined) return <Loading title={say.replay()} />;
  return typeof outcome === "string" ? <ReplayFile problem={outcome} /> : <Watching {...outcome} />;
}

export default function WatchScreen({ url }: ScreenProps): JSX.Element {
  const text = url.hash.slice(1);
  const house = url.searchParams.get("house");
  if (text) return <Opening key={text} open={() => openReplay(text)} />;
  return house ? <Opening key={house} open={() => openHouse(house)} /> : <ReplayFile />;
}
