/** All the text around the field at one moment, as plain data that is cheap to compare. */

import { scoreDigits } from "../../engine/about.ts";
import type { Readout, Tip } from "../../stage/cartridge.ts";
import type { ActionStatus, Device } from "../../stage/commands.ts";
import { deviceInUse, wordsFor } from "../../stage/device.ts";
import type { Match } from "./match.ts";
import type { Phase, Status } from "./session.ts";

/** A bar or a button's fill is shown in this many steps, so it does not change every frame. */
const FILL_STEPS = 50;

export interface SeatDashboard {
  readonly tip?: Tip;
  readonly action?: ActionStatus;
}

export interface Dashboard {
  readonly phase: Phase;
  readonly count?: number;
  readonly device: Device;
  readonly readout: Readout;
  readonly seats: readonly SeatDashboard[];
  /** How far ahead of the ghost the player is, with its sign. */
  readonly lead?: string;
}

function stepped<Gauge extends { fill: number }>(gauge: Gauge | undefined): Gauge | undefined {
  return gauge && { ...gauge, fill: Math.round(gauge.fill * FILL_STEPS) / FILL_STEPS };
}

function leadOf({ plan: { mode, rival }, run, ghost }: Match): string | undefined {
  if (!rival || !ghost) return undefined;
  // Two ships that are both alive have the same time, so there the mark is the ghost's last tick.
  const settled = mode.ranking === "time" || run.outcome;
  const lead = run.rules.score(run.state) -
    (settled ? rival.score : ghost.run.rules.score(ghost.run.state));
  return `${lead < 0 ? "−" : "+"}${scoreDigits(mode.ranking, Math.abs(lead))}`;
}

export function dashboardOf({ phase, match, count, finish }: Status): Dashboard {
  const { plan: { mode, screen, seating }, run: { state }, controllers, novice } = match;
  const readout = screen.readout(state);
  const best = finish?.newBest ? finish.outcome.score : match.best?.score ?? 0;
  const bestFigure = { key: "best", label: "Best", value: scoreDigits(mode.ranking, best) };
  return {
    phase,
    count: phase === "countdown" ? count : undefined,
    device: deviceInUse(),
    readout: {
      ...readout,
      figures: mode.ranking ? [...readout.figures, bestFigure] : readout.figures,
      meter: stepped(readout.meter),
    },
    seats: controllers.map((controller, seat) => ({
      tip: finish ? undefined : screen.coach(state, wordsFor(seating, seat), novice, seat),
      action: stepped(controller.actionStatus?.(state)),
    })),
    lead: leadOf(match),
  };
}
