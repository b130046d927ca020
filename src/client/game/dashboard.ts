/** All the text around the field at one moment, as plain data that is cheap to compare. */

import type { Driver } from "../../engine/driver.ts";
import type { Medal } from "../../engine/medals.ts";
import type {
  Centre,
  Figure,
  Meter,
  Readout,
  Screen,
  SeatReadout,
  Tip,
} from "../../stage/cartridge.ts";
import type { ActionStatus, Controller, Device } from "../../stage/commands.ts";
import { deviceInUse, type Seating, wordsFor } from "../../stage/device.ts";
import { soundNeedsTap } from "../../stage/mixer.ts";
import { preferences } from "../data/preferences.ts";
import { unlessFaulty } from "./faults.ts";
import { say } from "./words.ts";

/** A bar or a button's fill is shown in this many steps, so it does not change every frame. */
const FILL_STEPS = 50;

/** A figure that may be one player's, in their colour. */
export interface SeatFigure extends Figure {
  readonly color?: string;
}

/** The way to the next thing to aim for. */
export interface GoalBar {
  readonly name: string;
  readonly figure: string;
  /** From 0 to 1. */
  readonly fill: number;
  readonly medal?: Medal;
}

/** What the owner of a play area adds to the game's own readout. */
export interface Extras {
  /** They follow the game's, on the top bar. */
  readonly figures?: readonly Figure[];
  /** Stands beside the caption, such as a lead over a ghost or a place in a room. */
  readonly standing?: Figure;
  readonly goal?: GoalBar;
}

export interface SeatDashboard {
  readonly tip?: Tip;
  readonly action?: ActionStatus;
}

export interface Dashboard {
  readonly count?: number;
  readonly device: Device;
  /** Sound is on, but an iPhone holds it back until a tap. */
  readonly silent: boolean;
  readonly figures: readonly SeatFigure[];
  readonly centre?: Centre;
  readonly meter?: Meter;
  /** One for each person at this device. */
  readonly seats: readonly SeatDashboard[];
  /** Only where two people share the device. */
  readonly corners?: readonly SeatReadout[];
  readonly standing?: Figure;
  readonly goal?: GoalBar;
}

export interface DashboardSource {
  readonly screen: Screen;
  readonly driver: Driver;
  readonly controllers: readonly Controller[];
  readonly seating: Seating;
  readonly novice?: boolean;
  readonly practice?: boolean;
  readonly extras: Extras;
  /** A headline that the game has just given. */
  readonly banner?: string;
}

function stepped<Gauge extends { fill: number }>(gauge: Gauge | undefined): Gauge | undefined {
  return gauge && { ...gauge, fill: Math.round(gauge.fill * FILL_STEPS) / FILL_STEPS };
}

/**
 * A two-player game's scores as figures, for a screen that has no corner for each player. `own` is
 * the seat that is played here, if one is.
 */
export function seatFigures({ seats = [] }: Readout, own?: number): SeatFigure[] {
  return seats.map(({ name, score, color }, seat) => {
    const side = seat === own ? say.you() : say.rival();
    return {
      key: `score-${seat + 1}`,
      label: own === undefined ? name : side,
      value: String(score),
      color,
    };
  });
}

/** A warning with an arrow is too urgent to wait behind a headline. */
function tipFor(source: DashboardSource, state: unknown, index: number): Tip | undefined {
  const { screen, driver, seating, novice = false, practice, banner } = source;
  const tip = driver.phase() === "over"
    ? undefined
    : unlessFaulty(() =>
      screen.coach(state, wordsFor(seating, index), novice, driver.seats[index], practice)
    );
  return banner && !tip?.direction ? { text: banner } : tip;
}

export function dashboardOf(source: DashboardSource): Dashboard {
  const { screen, driver, controllers, extras } = source;
  const { state } = driver.scene();
  const readout = unlessFaulty(() => screen.readout(state)) ?? { figures: [] };
  const shared = driver.seats.length === 2;
  const scores = shared ? [] : seatFigures(readout, driver.seats[0]);
  return {
    count: driver.countdown?.(),
    device: deviceInUse(),
    silent: soundNeedsTap() && preferences().sound,
    figures: [...scores, ...readout.figures, ...extras.figures ?? []],
    centre: readout.centre,
    meter: stepped(readout.meter),
    seats: driver.seats.map((_, index) => ({
      tip: tipFor(source, state, index),
      action: stepped(controllers[index].actionStatus?.(state)),
    })),
    corners: shared ? readout.seats : undefined,
    standing: extras.standing,
    goal: stepped(extras.goal),
  };
}
