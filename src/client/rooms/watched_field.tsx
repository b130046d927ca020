/** A field that nobody at this device steers. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Driver } from "../../engine/driver.ts";
import type { Screen } from "../../stage/cartridge.ts";
import { preferences } from "../data/preferences.ts";
import { type FrameLoop, openFrameLoop } from "../game/frame_loop.ts";
import "../game/play_styles.ts";

interface Props {
  readonly screen: Screen;
  readonly driver: Driver;
  /** The countdown's number. */
  readonly count?: number;
  /** A phone that only watches is silent, since others are playing beside it. */
  readonly audible: boolean;
  readonly afterFrame: () => void;
  readonly onError: (error: unknown) => void;
  /** They lie over the field. */
  readonly children?: ComponentChildren;
}

const SILENCE = { sound: false, music: false, vibration: false };

export function WatchedField(props: Props): JSX.Element {
  const { screen, driver, count, audible, children } = props;
  const host = useRef<HTMLDivElement>(null);
  const loop = useRef<FrameLoop>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    loop.current = openFrameLoop({
      host: host.current!,
      screen,
      outputs: () => audible ? { ...preferences(), vibration: false } : SILENCE,
      afterFrame: () => latest.current.afterFrame(),
      onError: (error) => latest.current.onError(error),
    });
    return loop.current.close;
  }, [screen]);
  useLayoutEffect(() => loop.current!.drive(driver), [screen, driver]);
  return (
    <div class="field">
      <div ref={host} />
      {children}
      {count ? <p class="count" key={count} role="timer">{count}</p> : null}
    </div>
  );
}
