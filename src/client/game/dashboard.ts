/** All the text around the field at one moment, as plain data that is cheap to compare. */

import type { Driver, Phase } from "../../engine/driver.ts";
import type { Figure, Readout, Screen, SeatReadout, Tip } from "../../stage/cartridge.ts";
import type { ActionStatus, Controller, Device } from "../../stage/commands.ts";
import { deviceInUse, type Seating, wordsFor } from "../../stage/device.ts";

/** A bar or a button's fill is shown in this many steps, so it does not change every frame. */
const FILL_STEPS = 50;

/** What the owner of a play area adds to the game's own readout. */
export interface Extras {
  /** They follow the game's, on the top bar. */
  readonly figures?: readonly Figure[];
  /** Stands beside the caption, such as a lead over a ghost or a place in a room. */
  readonly standing?: Figure;
}

export interface SeatDashboard {
  readonly tip?: Tip;
  readonly action?: ActionStatus;
  /** Only where two people share the device. */
  readonly corner?: SeatReadout;
}

export interface Dashboard {
  readonly phase: Phase;
  readonly count?: number;
  readonly device: Device;
  readonly readout: Readout;
  /** One for each person at this device. */
  readonly seats: readonly SeatDashboard[];
  readonly standing?: Figure;
}

export interface DashboardSource {
  readonly screen: Screen;
  readonly driver: Driver;
  readonly controllers: readonly Controller[];
  readonly seating: Seating;
  readonly novice?: boolean;
  readonly practice?: boolean;
  readonly extras: Extras;
}

function stepped<Gauge extends { fill: number }>(gauge: Gauge | undefined): Gauge | undefined {
  return gauge && { ...gauge, fill: Math.round(gauge.fill * FILL_STEPS) / FILL_STEPS };
}

/** A two-player game's scores as figures, for a screen that has no corner for each player. */
export function seatFigures({ seats = [] }: Readout): Figure[] {
  return seats.map(({ name, score }, seat) => ({
    key: `score-${seat + 1}`,
    label: name,
    value: String(score),
  }));
}

export function dashboardOf(source: DashboardSource): Dashboard {
  const { screen, driver, controllers, seating, novice = false, practice, extras } = source;
  const { state } = driver.scene();
  const phase = driver.phase();
  const readout = screen.readout(state);
  const shared = driver.seats.length === 2;
  return {
    phase,
    count: driver.countdown?.(),
    device: deviceInUse(),
    readout: {
      figures: [...shared ? [] : seatFigures(readout), ...readout.figures, ...extras.figures ?? []],
      centre: readout.centre,
      meter: stepped(readout.meter),
    },
    seats: driver.seats.map((seat, index) => ({
      tip: phase === "over"
        ? undefined
        : screen.coach(state, wordsFor(seating, index), novice, seat, practice),
      action: stepped(controllers[index].actionStatus?.(state)),
      corner: shared ? readout.seats?.[seat] : undefined,
    })),
    standing: extras.standing,
  };
}
