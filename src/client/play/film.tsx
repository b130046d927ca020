/** Shows a replay, with pause, seek and speed. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatSeconds } from "../../engine/about.ts";
import { decodeReplay } from "../../engine/replay.ts";
import { ReplayError } from "../../engine/track.ts";
import { Icon } from "../../pages/icon.tsx";
import { explain } from "./breakdown.tsx";
import { loadMode, NoPlan } from "./plan.ts";
import { openProjector, type Projector, type Showing } from "./projector.ts";
import { CentreFigure, Figures, MeterStrip } from "./readouts.tsx";

const SPEEDS = [1, 2, 4, 0.5];

function Transport(
  { projector, showing }: { projector: Projector; showing: Showing },
): JSX.Element {
  const { playing, speed, tick, length } = showing;
  const faster = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  return (
    <div class="transport">
      <button
        type="button"
        class="round"
        aria-label={playing ? "Pause" : "Play"}
        onClick={() => projector.setPlaying(!playing)}
      >
        <Icon name={playing ? "pause" : "play"} />
      </button>
      <input
        type="range"
        aria-label="Seek"
        aria-valuetext={`${formatSeconds(tick)} seconds`}
        max={length}
        value={tick}
        onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        aria-label={`Speed ${speed}×`}
        onClick={() => projector.setSpeed(faster)}
      >
        {speed}×
      </button>
    </div>
  );
}

export default function Film({ replay: text }: { replay: string }): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const [projector, setProjector] = useState<Projector>();
  const [showing, setShowing] = useState<Showing>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const open = new AbortController();
    function fail(error: unknown): void {
      setProblem(
        error instanceof ReplayError || error instanceof NoPlan ? error.message : explain(error),
      );
    }
    async function start(): Promise<void> {
      const replay = decodeReplay(text);
      const loaded = await loadMode(replay.game, replay.mode);
      if (open.signal.aborted) return;
      setProjector(openProjector(field.current!, loaded, replay, setShowing, fail, open.signal));
    }
    setProblem(undefined);
    start().catch(fail);
    return () => open.abort();
  }, [text]);

  const { figures = [], seats = [], centre, meter } = showing?.readout ?? {};
  const scores = seats.map(({ name, score }) => ({ key: name, label: name, value: `${score}` }));
  return (
    <div class="film">
      {problem && <p class="card problem" role="alert">{problem}</p>}
      <div class="stack" hidden={problem !== undefined}>
        <Figures figures={[...scores, ...figures]} />
        <div class="field">
          <div ref={field} />
          {centre && <CentreFigure figure={centre} />}
        </div>
        {meter && <MeterStrip meter={meter} />}
        {projector && showing && <Transport projector={projector} showing={showing} />}
      </div>
    </div>
  );
}
