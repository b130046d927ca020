/** Shows a course being played, with a thumb that moves as a player's would. It needs no words. */

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Replay } from "../../engine/replay.ts";
import { createReplayDriver } from "../../engine/replay_driver.ts";
import type { Direction } from "../../stage/commands.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";
import { RoundPicture, useAce } from "./courses.tsx";
import { gesturesOf } from "./gestures.ts";
import { WatchedField } from "./watched_field.tsx";
import type { RoundChoice } from "./wording.ts";

/** The thumb sets off this long before the turn that it causes. */
const LEAD_TICKS = 10;
const SWIPE_MS = 380;
/** Between the end of one showing and the next. */
const REST_MS = 1200;
/** A phone stops after this long, to spare its battery. */
const PHONE_MS = 90_000;

/** How far a swipe goes from the pad's middle, in shares of the pad. */
const REACH: Readonly<Record<Direction, readonly [x: number, y: number]>> = {
  up: [0, -0.28],
  right: [0.28, 0],
  down: [0, 0.28],
  left: [-0.28, 0],
};

function at(x: number, y: number): { translate: string } {
  return { translate: `${x * 100}cqw ${y * 100}cqw` };
}

function swipe(thumb: HTMLElement, direction: Direction): void {
  const [x, y] = REACH[direction];
  thumb.animate([
    { ...at(-x, -y), opacity: 1, scale: 1 },
    { ...at(x, y), opacity: 1, scale: 1, offset: 0.7 },
    at(x, y),
  ], { duration: SWIPE_MS, easing: "ease-out" });
}

interface Props {
  readonly loaded: LoadedMode;
  readonly replay: Replay;
  readonly endless: boolean;
  readonly onEnd: () => void;
}

function Showing({ loaded: { screen, revisions }, replay, endless, onEnd }: Props): JSX.Element {
  const { view, controls } = screen;
  const drags = controls.touch === "drag";
  const thumb = useRef<HTMLElement>(null);
  const button = useRef<HTMLElement>(null);
  const show = useMemo(() => {
    const driver = createReplayDriver(revisions, replay);
    const gestures = drags ? [] : gesturesOf(controls, revisions, replay);
    driver.setPlaying(true);
    return { driver, gestures, next: 0, begunAt: performance.now(), playedAt: 0 };
  }, []);

  function moveThumb(): void {
    const { driver, gestures } = show;
    const { state, blend } = driver.scene();
    const piece = drags && view.piece?.(state, { blend, seconds: 0 }, 0);
    if (piece) {
      const share = (place: number): number => 0.6 * (place / view.size - 0.5);
      Object.assign(thumb.current!.style, at(share(piece.x), share(piece.y)));
    }
    for (; show.next <= driver.run.ticks + LEAD_TICKS; show.next++) {
      const direction = gestures[show.next]?.swipe;
      if (direction) swipe(thumb.current!, direction);
    }
    button.current?.toggleAttribute("data-down", gestures[driver.run.ticks]?.acts ?? false);
  }

  function afterFrame(): void {
    const now = performance.now();
    moveThumb();
    if (show.driver.phase() !== "over") show.playedAt = now;
    if (now - show.playedAt < REST_MS) return;
    if (!endless && now - show.begunAt > PHONE_MS) return onEnd();
    show.next = 0;
    show.driver.setPlaying(true);
  }

  return (
    <>
      <WatchedField
        screen={screen}
        driver={show.driver}
        audible={false}
        afterFrame={afterFrame}
        onError={onEnd}
      />
      <div class="pad" data-drag={drags ? "" : undefined}>
        <i ref={thumb} class="thumb" />
        {controls.action && <i ref={button} class="pad-button" />}
      </div>
    </>
  );
}

/** A still picture stands in until all has loaded, for other modes, and with reduced motion. */
export function Demo(
  { round, loaded, endless }: { round: RoundChoice; loaded?: LoadedMode; endless: boolean },
): JSX.Element {
  const replay = useAce(round)?.replay;
  const [still, setStill] = useState(matchMedia("(prefers-reduced-motion: reduce)").matches);
  return (
    <div class="demo" aria-hidden="true">
      {loaded && replay && !still
        ? <Showing loaded={loaded} replay={replay} endless={endless} onEnd={() => setStill(true)} />
        : <RoundPicture round={round} />}
    </div>
  );
}
