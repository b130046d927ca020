/** A game in play under any driver: the field, the figures around it, and the players' controls. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fullTitle } from "../../engine/about.ts";
import type { Driver } from "../../engine/driver.ts";
import { Icon } from "../../pages/icon.tsx";
import type { Meter, SeatReadout } from "../../stage/cartridge.ts";
import type { Controller, Send } from "../../stage/commands.ts";
import type { Effects } from "../../stage/effects.ts";
import { pollGamepads } from "../../stage/gamepad.ts";
import { prefer, preferences } from "../data/preferences.ts";
import { type Dashboard, dashboardOf, type Extras, type GoalBar } from "./dashboard.ts";
import { unlessFaulty } from "./faults.ts";
import { type FrameLoop, openFrameLoop } from "./frame_loop.ts";
import { hasLearnt, isMeant, listenToPlayers } from "./input.ts";
import { type LivePart, Part, updatePart, usePart } from "./live_part.tsx";
import { type LoadedMode, seatingFor } from "./loaded_mode.ts";
import { useDecoration } from "./use_decoration.ts";
import { CentreFigure, Figures, GoalStrip, MeterStrip } from "./readouts.tsx";
import { SeatPanel } from "./seat_panel.tsx";
import { Surroundings } from "./surroundings.tsx";
import { say } from "./words.ts";
import "./play_styles.ts";

interface Props {
  readonly loaded: LoadedMode;
  /** Another can take its place on the same stage. Render again when it leaves a pause. */
  readonly driver: Driver;
  /** One for each of the driver's `seats`, in that order. */
  readonly controllers: readonly Controller[];
  /** These two reach the game's coach. */
  readonly novice?: boolean;
  readonly practice?: boolean;
  /** In place of the mode's. */
  readonly title?: string;
  /** Who plays, and at what. */
  readonly caption?: ComponentChildren;
  /** Stands beside Pause, out of the thumb's way. */
  readonly button?: ComponentChildren;
  /** Asked after every frame. It may also cheer, or warn. */
  readonly extras?: (effects: Effects) => Extras;
  /** Without it there is no Pause button. */
  readonly onPause?: () => void;
  /** The game cannot be drawn, and has stopped. Show `DrawFailed`. */
  readonly onError: (error: unknown) => void;
}

/** What changes seldom. */
type Rest = Omit<Dashboard, "figures" | "meter" | "goal" | "corners">;

interface Parts {
  readonly figures: LivePart<Dashboard["figures"]>;
  readonly meter: LivePart<Meter>;
  readonly goal: LivePart<GoalBar>;
  readonly corners: readonly LivePart<SeatReadout>[];
  readonly rest: LivePart<Rest>;
}

function PauseButton({ onPause }: { onPause: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class="round"
      aria-label={say.pause()}
      // A second finger makes no click, so lifting it pauses. The first's would land on the menu.
      onPointerUp={({ isPrimary }) => isPrimary || onPause()}
      onClick={onPause}
    >
      <Icon name="pause" />
    </button>
  );
}

function Byline(
  { dashboard, children }: { dashboard: Rest; children: ComponentChildren },
): JSX.Element {
  const { device, seats, standing } = dashboard;
  const { buttons } = preferences();
  return (
    <div class="byline">
      {children}
      {standing && (
        <b class="lead">
          {standing.label} <span data-hud={standing.key} translate={false}>{standing.value}</span>
        </b>
      )}
      {device === "touch" && seats.length === 1 && (
        <button
          type="button"
          class="quiet"
          aria-pressed={buttons}
          onClick={() => prefer({ buttons: !buttons })}
        >
          <Icon name="pad" />
          <span>{say.buttons()}</span>
        </button>
      )}
    </div>
  );
}

/** It fills a `<main class="game-screen">`. With no seats on this device, it is for watching. */
export function PlayArea(props: Props): JSX.Element {
  const { loaded: { game, mode, screen }, driver, controllers, caption, onPause } = props;
  const area = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  const loop = useRef<FrameLoop>(null);
  const [parts] = useState<Parts>({
    figures: {},
    meter: {},
    goal: {},
    corners: [{}, {}],
    rest: {},
  });
  const dashboard = usePart(parts.rest);
  const players = driver.seats.length;
  const { buttons, leftHanded } = preferences();
  const seating = useMemo(() => seatingFor(screen, players), [screen, players, buttons]);
  const decoration = useDecoration(driver);
  const now = useRef({ ...props, decoration, seating });
  now.current = { ...props, decoration, seating };

  useLayoutEffect(() => {
    const opened = openFrameLoop({
      host: field.current!,
      screen,
      outputs: preferences,
      decoration: () => now.current.decoration,
      beforeFrame: pollGamepads,
      afterFrame() {
        const extras = unlessFaulty(() => now.current.extras?.(opened.effects)) ?? {};
        const source = { ...now.current, screen, extras, banner: opened.banner() };
        const { figures, meter, goal, corners, ...rest } = dashboardOf(source);
        updatePart(parts.figures, figures);
        updatePart(parts.meter, meter);
        updatePart(parts.goal, goal);
        parts.corners.forEach((part, seat) => updatePart(part, corners?.[seat]));
        updatePart(parts.rest, rest);
      },
      onError: (error) => now.current.onError(error),
    });
    loop.current = opened;
    return opened.close;
  }, [screen]);

  const phase = driver.phase();
  const active = phase !== "paused" && phase !== "over";
  const send: Send = (index, command) => {
    if (isMeant(command, driver.phase())) controllers[index].handle(command);
    loop.current!.wake();
  };
  useLayoutEffect(() => loop.current!.drive(driver), [screen, driver, phase]);
  useLayoutEffect(() => {
    if (!active || players === 0) return;
    const unitsPerPixel = (): number => screen.view.size / field.current!.clientWidth;
    const pause = (): void => now.current.onPause?.();
    const surface = { element: area.current!, field: field.current!, unitsPerPixel };
    return listenToPlayers(surface, seating, send, pause);
  }, [driver, seating, active]);

  const { count, device, centre, seats } = dashboard ?? {};
  const scored = parts.figures.value?.some(({ key }) => key === "score");
  // Preact passes over what it is given again, so a new length or lead leaves the panels alone.
  const panels = useMemo(() =>
    seats?.map((seat, index) => (
      <SeatPanel
        {...seat}
        key={index}
        index={index}
        corner={parts.corners[index]}
        scoreKey={index === 0 && !scored ? "score" : `score-${index + 1}`}
        seating={seating}
        device={device!}
        count={count}
        tell={(command) => send(index, command)}
      />
    )), [driver, device, seating, count, hasLearnt(screen.controls), JSON.stringify(seats)]);

  return (
    <div
      class="play-area"
      ref={area}
      inert={!active && !driver.live}
      data-players={Math.max(players, 1)}
      data-device={device}
      style={{ "--surround": screen.view.surround }}
      data-hand={leftHanded ? "left" : "right"}
      onContextMenu={(event) => event.preventDefault()}
    >
      {screen.view.surroundings && <Surroundings tile={screen.view.surroundings} />}
      <h1>{props.title ?? fullTitle(game, mode)}</h1>
      <div class="field">
        <div ref={field} />
        {centre && !count && <CentreFigure figure={centre} />}
        {count && players === 0 ? <p class="count" key={count} role="timer">{count}</p> : null}
      </div>
      <div class="bar">
        {onPause && <PauseButton onPause={onPause} />}
        {props.button}
        <Part of={parts.figures}>{(figures) => <Figures figures={figures} />}</Part>
      </div>
      {dashboard && <Byline dashboard={dashboard}>{caption}</Byline>}
      <Part of={parts.meter}>{(meter) => <MeterStrip meter={meter} />}</Part>
      {dashboard?.silent && <button type="button" class="unmute">{say.tapForSound()}</button>}
      <Part of={parts.goal}>{(goal) => <GoalStrip goal={goal} />}</Part>
      {panels}
    </div>
  );
}
