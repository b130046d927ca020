/** A try of a course at one moment, and what can be read from it. */

import { type Cell, type Course, type Placed, placedOn } from "../../../engine/course/course.ts";
import type { CourseState } from "../../../engine/course/rules.ts";
import { PICK_UP_GAP } from "../rules/arena.ts";
import { type Car, carAt, CLOCKWISE, COUNTER_CLOCKWISE, gapToTurn } from "../rules/car.ts";
import { boxAt, BOXES, CELL, type Point, radiusOf, xAt, yAt } from "../rules/roadways.ts";
import { BLUE_CARS, cellAt, LETTER, MIDDLE, roadPlaceOf } from "./grid.ts";

export interface BlueCar extends Car {
  readonly hunts: boolean;
}

export interface State extends CourseState {
  /** The course's drawing, which never changes. */
  readonly rows: readonly string[];
  readonly player: Car;
  readonly opponents: readonly BlueCar[];
  /** For each of `BOXES`, 1 while a gift lies there. */
  readonly boxes: number[];
  /** Whether the gates stand the other way than they are drawn, and the tick since which they do. */
  flipped: boolean;
  flippedAt: number | null;
  /** How far the brown car has still to fly. */
  flight: number;
  /** For how long it still spins. */
  spinTicks: number;
}

/** A cell's centre, in the rules' units. */
export function centreOf({ column, row }: Cell): Point {
  return { x: (column - MIDDLE) * CELL, y: (row - MIDDLE) * CELL };
}

/** The index in `BOXES` of a road cell that is no turn. */
export function boxOf(cell: Cell): number {
  const { x, y } = centreOf(cell);
  return boxAt(x, y)!;
}

function carOn(cell: Cell, heading: Car["heading"], fast: boolean): Car {
  const { side, roadway, past } = roadPlaceOf(cell)!;
  const radius = radiusOf(roadway);
  const [x, y] = [xAt(side, radius, past * CELL), yAt(side, radius, past * CELL)];
  const place = { roadway, cameOn: roadway, radius, along: past * CELL * heading };
  return { ...carAt(side, heading, fast), ...place, turning: false, x, y, fromX: x, fromY: y };
}

function blueCarOn(cell: Placed): BlueCar {
  const { letter } = cell;
  const fast = letter === LETTER.fastVan || letter === LETTER.fastHunter;
  const hunts = letter === LETTER.hunter || letter === LETTER.fastHunter;
  return { ...carOn(cell, COUNTER_CLOCKWISE, fast), hunts };
}

export function startState(course: Course): State {
  const gifts = placedOn(course, LETTER.gift);
  const boxes = BOXES.map(() => 0);
  for (const gift of gifts) boxes[boxOf(gift)] = 1;
  return {
    ticks: 0,
    left: gifts.length,
    rows: course.rows,
    player: carOn(placedOn(course, LETTER.start)[0], CLOCKWISE, false),
    opponents: placedOn(course, BLUE_CARS).map(blueCarOn),
    boxes,
    flipped: false,
    flippedAt: null,
    flight: 0,
    spinTicks: 0,
  };
}

/** A copy that can be driven on without touching the original. */
export function copyOf(state: State): State {
  const opponents = state.opponents.map((car) => ({ ...car }));
  return { ...state, player: { ...state.player }, opponents, boxes: state.boxes.slice() };
}

export function letterAt({ rows }: State, { column, row }: Cell): string {
  return rows[row][column];
}

/** Whether this letter bars the way now. */
export function bars({ flipped }: State, letter: string): boolean {
  return letter === LETTER.wall || letter === (flipped ? LETTER.openGate : LETTER.shutGate);
}

/** The roadway nearest to `to` that a car can cross to at a side's turn. */
export function reachable(state: State, side: number, from: number, to: number): number {
  let roadway = from;
  while (roadway !== to) {
    const next = roadway + Math.sign(to - roadway);
    if (bars(state, letterAt(state, cellAt(side, Math.min(roadway, next), 0)))) break;
    roadway = next;
  }
  return roadway;
}

/** How far the brown car is from taking its next turn. */
export function distanceToTurn(car: Car): number {
  const gap = gapToTurn(car);
  return gap > 0 ? gap : gap + 2 * radiusOf(car.roadway);
}

/** A cell, and how far the brown car has to drive until its piece acts. */
export interface Coming extends Cell {
  readonly distance: number;
}

/** The cells between the brown car and its next turn, nearest first. */
export function cellsAhead({ player }: State): Coming[] {
  const { side, roadway, along } = player;
  const reach = distanceToTurn(player);
  const cells: Coming[] = [];
  for (let past = Math.floor((along + PICK_UP_GAP) / CELL) + 1;; past++) {
    const distance = past * CELL - PICK_UP_GAP - along;
    if (distance > reach) return cells;
    const { column, row } = cellAt(side, roadway, past);
    cells.push({ column, row, distance });
  }
}
