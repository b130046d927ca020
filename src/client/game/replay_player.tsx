/** Shows a replay, with pause, seek and speed. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatSeconds } from "../../engine/about.ts";
import { because } from "../../engine/reasons.ts";
import { decodeReplay } from "../../engine/replay.ts";
import { createReplayDriver, type ReplayDriver } from "../../engine/replay_driver.ts";
import { ReplayError } from "../../engine/track.ts";
import { Icon } from "../../pages/icon.tsx";
import type { Readout } from "../../stage/cartridge.ts";
import { preferences } from "../data/preferences.ts";
import { explain } from "../ui/explain.ts";
import { seatFigures } from "./dashboard.ts";
import { explainDrawing } from "./draw_failed.tsx";
import { type FrameLoop, openFrameLoop } from "./frame_loop.ts";
import { loadMode, NothingToPlay } from "./loaded_mode.ts";
import { CentreFigure, Figures, MeterStrip } from "./readouts.tsx";
import { say } from "./words.ts";
import "./play_styles.ts";

const SPEEDS = [1, 2, 4, 0.5];

interface Showing {
  readonly driver: ReplayDriver;
  readonly loop: FrameLoop;
  readonly readout: Readout;
}

function ReplayControls({ driver, loop }: Showing): JSX.Element {
  const { speed, length, run: { ticks } } = driver;
  const playing = driver.phase() === "playing";
  function change(action: () => void): void {
    action();
    loop.drive(driver);
  }
  return (
    <div class="replay-controls">
      <button
        type="button"
        class="round"
        aria-label={playing ? say.pause() : say.play()}
        onClick={() => change(() => driver.setPlaying(!playing))}
      >
        <Icon name={playing ? "pause" : "play"} />
      </button>
      <input
        type="range"
        aria-label={say.seek()}
        aria-valuetext={say.secondsIn({ seconds: formatSeconds(ticks) })}
        max={length}
        value={ticks}
        onInput={(event) => change(() => driver.seek(event.currentTarget.valueAsNumber))}
      />
      <button
        type="button"
        translate={false}
        aria-label={say.speedTimes({ speed })}
        onClick={() =>
          change(() => driver.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
      >
        {speed}×
      </button>
    </div>
  );
}

export default function ReplayPlayer({ replay: text }: { replay: string }): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const [showing, setShowing] = useState<Showing>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const open = new AbortController();
    function fail(error: unknown): void {
      if (error instanceof ReplayError) setProblem(explain(error.why));
      else setProblem(error instanceof NothingToPlay ? error.message : explainDrawing(error));
    }
    async function start(): Promise<void> {
      const replay = decodeReplay(text);
      const { mode, revisions, screen } = await loadMode(replay);
      if (open.signal.aborted) return;
      if (replay.tracks.length !== mode.players) {
        throw new ReplayError(because.wrongSeats());
      }
      const driver = createReplayDriver(revisions, replay);
      driver.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
      const loop: FrameLoop = openFrameLoop({
        host: field.current!,
        screen,
        outputs: () => ({ ...preferences(), music: false, vibration: false }),
        afterFrame: () => setShowing({ driver, loop, readout: screen.readout(driver.run.state) }),
        onError: fail,
      });
      open.signal.addEventListener("abort", loop.close);
      loop.drive(driver);
    }
    setProblem(undefined);
    start().catch(fail);
    return () => open.abort();
  }, [text]);

  const readout = showing?.readout ?? { figures: [] };
  return (
    <div class="replay-player">
      {problem && <p class="card problem" role="alert">{problem}</p>}
      <div class="stack" hidden={problem !== undefined}>
        <Figures figures={[...seatFigures(readout), ...readout.figures]} />
        <div class="field">
          <div ref={field} />
          {readout.centre && <CentreFigure figure={readout.centre} />}
        </div>
        {readout.meter && <MeterStrip meter={readout.meter} />}
        {showing && <ReplayControls {...showing} />}
      </div>
    </div>
  );
}
