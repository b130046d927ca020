/** The arena from one start to the crash or the last box: cars, boxes, and one tick of driving. */

import { IDLE, type Input, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import {
  type Car,
  carAt,
  CLOCKWISE,
  COUNTER_CLOCKWISE,
  reachedTurn,
  roll,
  steer,
  takeTurn,
} from "./car.ts";
import { meeting } from "./collision.ts";
import { FAST, pressOf } from "./input.ts";
import { boxAt, BOXES, CELL, type Point, radiusOf, TOP, xAt, yAt } from "./roadways.ts";

/** Four cells a second, in units a tick. */
export const NORMAL_SPEED = 4 * CELL / TICKS_PER_SECOND;

/** Cars pull away over a second, which leaves half of one for a second press at the start. */
const PULL_AWAY_TICKS = TICKS_PER_SECOND;

/** A box is picked up when the car's centre is this far short of it. */
export const PICK_UP_GAP = CELL / 4;

export interface Event extends Point {
  readonly kind: "start" | "box" | "swerve" | "boost" | "near-miss" | "crash" | "cleared";
  /** The driver of the car that it happened to: of the brown one, where two cars met. */
  readonly seat: number;
  /** For a box: how many have been picked up in its arena, with this one. */
  readonly picked?: number;
}

/** What a tick gives when nothing happens, shared so that such a tick allocates nothing. */
export const NO_EVENTS: readonly Event[] = [];

/** How the blue cars of one level drive. */
export interface Level {
  readonly opponents: number;
  /** The turns at which they steer toward the brown car. None, if a person drives. */
  readonly chaseAt: readonly number[];
  readonly fast: boolean;
}

export interface Arena {
  readonly player: Car;
  readonly opponents: readonly Car[];
  readonly chaseAt: readonly number[];
  /** Normal speed, in units a tick. */
  readonly speed: number;
  /** For each of `BOXES`, 1 while it lies there and then 0. */
  readonly boxes: number[];
  boxesLeft: number;
  /** Since the cars set off. */
  ticks: number;
  result: "open" | "crash" | "cleared";
}

/** A full arena, with the level's opponents at the first of these sides' turns. */
export function createArena(level: Level, sides: readonly number[], speed: number): Arena {
  return {
    player: carAt(TOP, CLOCKWISE, false),
    opponents: sides.slice(0, level.opponents)
      .map((side) => carAt(side, COUNTER_CLOCKWISE, level.fast)),
    chaseAt: level.chaseAt,
    speed,
    boxes: BOXES.map(() => 1),
    boxesLeft: BOXES.length,
    ticks: 0,
    result: "open",
  };
}

/** Normal speed in the coming tick: a third of it at the start, soon rising to the whole. */
export function speedNow({ speed, ticks }: Pick<Arena, "speed" | "ticks">): number {
  if (ticks >= PULL_AWAY_TICKS) return speed;
  return Math.floor(speed * Math.max(ticks, PULL_AWAY_TICKS / 3) / PULL_AWAY_TICKS);
}

/** The events, and one more at a place. */
export function including(
  events: readonly Event[],
  kind: Event["kind"],
  seat: number,
  { x, y }: Point,
): readonly Event[] {
  return [...events, { kind, seat, x, y }];
}

function obey(car: Car, seat: number, input: Input, events: readonly Event[]): readonly Event[] {
  const { roadway, fast } = car;
  car.fast = input >= FAST;
  if (pressOf(input) !== IDLE) steer(car, pressOf(input));
  if (car.fast && !fast) events = including(events, "boost", seat, car);
  return car.roadway === roadway ? events : including(events, "swerve", seat, car);
}

function pickUp(arena: Arena, seat: number, events: readonly Event[]): readonly Event[] {
  const { side, roadway, along, stride } = arena.player;
  const cell = Math.floor((along + PICK_UP_GAP) / CELL) * CELL;
  if (along + PICK_UP_GAP - stride >= cell) return events;
  const radius = radiusOf(roadway);
  const box = boxAt(xAt(side, radius, cell), yAt(side, radius, cell));
  if (box === undefined || arena.boxes[box] === 0) return events;
  arena.boxes[box] = 0;
  arena.boxesLeft--;
  return [...events, { kind: "box", seat, ...BOXES[box], picked: BOXES.length - arena.boxesLeft }];
}

function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) >> 1, y: (a.y + b.y) >> 1 };
}

/**
 * Plays one tick, with `seat` in the brown car. `blue` is the first opponent's input, where a person
 * drives it.
 */
export function drive(arena: Arena, brown: Input, blue?: Input, seat = 0): readonly Event[] {
  const { player, opponents } = arena;
  const speed = speedNow(arena);
  arena.ticks++;
  let events = obey(player, seat, brown, NO_EVENTS);
  if (blue !== undefined) events = obey(opponents[0], 1 - seat, blue, events);

  roll(player, speed);
  events = pickUp(arena, seat, events);
  if (reachedTurn(player)) {
    takeTurn(player);
    if (player.roadway !== player.cameOn) events = including(events, "swerve", seat, player);
  }
  if (arena.boxesLeft === 0) {
    arena.result = "cleared";
    events = including(events, "cleared", seat, player);
  }

  for (const car of opponents) {
    roll(car, speed);
    if (reachedTurn(car)) {
      if (arena.chaseAt.includes(car.side)) car.pending = player.roadway - car.roadway;
      takeTurn(car);
    }
    // The last box wins over a collision, and two collisions at once are one.
    const met = arena.result === "open" ? meeting(player, car) : undefined;
    if (met) events = including(events, met, seat, midpoint(player, car));
    if (met === "crash") arena.result = "crash";
  }
  return events;
}
