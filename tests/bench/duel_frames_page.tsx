/** Runs in the page for duel_frames.ts: the real play area and mosaic, over recorded runs. */

import { render } from "preact";
import { ensurePlayer } from "../../src/client/data/players.ts";
import { loadMode } from "../../src/client/game/loaded_mode.ts";
import { PlayArea } from "../../src/client/game/play_area.tsx";
import { MAX_TILES, mosaicDriver, mosaicScreen, tileBoxes } from "../../src/client/rooms/mosaic.ts";
import { WatchedField } from "../../src/client/rooms/watched_field.tsx";
import { createDuelClient, MAX_GUESSED_STEPS } from "../../src/engine/duel/client.ts";
import { STEP_MS } from "../../src/engine/duel/messages.ts";
import { startPlayback } from "../../src/engine/playback.ts";
import { inputsOf } from "../../src/engine/round.ts";
import { cutTrack, trackTicks } from "../../src/engine/track.ts";

/** Plays the first replay a tick a frame from `from`, with the others as its ghosts. */
function recorded({ revisions }, replays, from, seats = [0]) {
  const [own, ...ghosts] = replays.map((replay) => startPlayback(revisions, replay));
  for (const playback of [own, ...ghosts]) while (playback.run.ticks < from) playback.step();
  const { run } = own;
  return {
    run,
    seats,
    live: true,
    phase: () => "playing",
    advance(_seconds, hear) {
      for (const event of own.step()) hear({ tick: run.ticks, event }, run.state);
      for (const ghost of ghosts) ghost.step();
    },
    scene: () => (
      { setup: run.setup, state: run.state, blend: 0.5, ghosts: ghosts.map(({ run }) => run.state) }
    ),
    interrupt() {},
  };
}

/** A duel's client as far ahead as it goes. With `wrong`, each guess at the rival's input is. */
function duelling({ revisions }, { tracks, ...setup }, from, wrong) {
  const logs = tracks.map((track) => inputsOf(track, Infinity));
  let closed = from;
  const now = () => closed * STEP_MS;
  const source = { input: ({ ticks }) => logs[0][ticks] };
  const client = createDuelClient({ revisions, setup, seat: 0, source, now, send() {} });
  const steps = (from, inputs) => (
    { from, inputs, held: [0, wrong ? 8 : 0], taken: [closed - 1, -1] }
  );
  const start = tracks.map((track) => [...track]);
  for (const track of start) cutTrack(track, trackTicks(track) - from);
  const status = { zeroAt: 0, startsAt: 0, absent: [], waitsLeft: [] };
  client.receive({ kind: "sync", now: now(), status, steps: steps(0, start) });
  client.receive({ kind: "pong", at: 0, now: MAX_GUESSED_STEPS * STEP_MS });
  return {
    ...client,
    advance(seconds, hear) {
      const step = closed++;
      client.receive({ kind: "steps", ...steps(step, logs.map((log) => [log[step], 1])) });
      client.advance(seconds, hear);
    },
  };
}

function fail(error) {
  throw error;
}

function screenOf(kind, loaded, replays, from) {
  if (kind === "nine") {
    const tiles = replays.map((replay) => recorded(loaded, [replay], from, []));
    const screen = mosaicScreen(loaded.screen, tileBoxes(MAX_TILES));
    const driver = mosaicDriver(() => tiles, tiles[0]);
    return (
      <WatchedField screen={screen} driver={driver} audible afterFrame={() => {}} onError={fail} />
    );
  }
  const driver = {
    alone: () => recorded(loaded, replays.slice(0, 1), from),
    ghosts: () => recorded(loaded, replays.slice(0, 4), from),
    steady: () => duelling(loaded, replays[0], from, false),
    rollback: () => duelling(loaded, replays[0], from, true),
  }[kind]();
  const controllers = [loaded.screen.controls.controller(0)];
  return <PlayArea loaded={loaded} driver={driver} controllers={controllers} onError={fail} />;
}

/** The script time of each frame, with the page updates that it sets off. */
globalThis.timeFrames = async ({ kind, replays, from, frames }) => {
  ensurePlayer();
  render(screenOf(kind, await loadMode(replays[0]), replays, from), document.body);
  const times = [];
  while (times.length < frames) {
    await new Promise(globalThis.requestRealFrame);
    const start = performance.now();
    globalThis.passFrames([STEP_MS]);
    await new Promise(queueMicrotask);
    times.push(performance.now() - start);
  }
  render(null, document.body);
  return times;
};
