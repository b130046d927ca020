/** Draws the arena: the gifts, the signs, the cars, and what ended it. */

import type { DelayedSeat } from "../../../engine/driver.ts";
import type { Moment, Painter, Piece, View } from "../../../stage/view.ts";
import { paintBackdrop } from "./backdrop.ts";
import { drawGifts } from "./gifts.ts";
import { ahead, onScreen, type Pose, poseOf, SIZE } from "./layout.ts";
import type { Arena } from "../rules/arena.ts";
import type { Car } from "../rules/car.ts";
import { meeting } from "../rules/collision.ts";
import { arenasPlayed, isWaiting, type State } from "../rules/match.ts";
import { signalsOf } from "../players/forecast/signals.ts";
import { drawMeeting, drawTurns } from "./draw_signals.ts";
import * as art from "./sprites.ts";

/** The last share of a break, in which the new arena grows in. Before it the old one still shows. */
const ENTRANCE = 1 / 3;

/** A mown lawn at dusk, with tufts and daisies. */
const LAWN = `<path d="M0 0h120v60H0" fill="#204131"/><g fill="none" stroke-linecap="round">` +
  `<path d="M20 36l-4-8m8 8V25m4 11 4-8M84 98l-4-8m8 8V87m4 11 4-8" stroke="#2d5a40" stroke-width="2.5"/>` +
  `<path d="M92 22h0M36 88h0" stroke="#4d6f52" stroke-width="6"/></g>`;

/** The arena on show, which early in a break is the one that has just ended. */
interface Shown {
  readonly arena: Arena;
  /** How many arenas came before it. */
  readonly index: number;
  readonly blend: number;
  /** From 0 to 1: how far a new arena has grown in, and how far an ended one has come to rest. */
  readonly grown: number;
  readonly settled: number;
}

function shownIn(state: State, blend: number): Shown {
  const { arena, previous, breakTicks, figures } = state;
  const index = arenasPlayed(state);
  if (arena.result !== "open") return { arena, index: index - 1, blend: 1, grown: 1, settled: 1 };
  const entranceTicks = figures.breakTicks * ENTRANCE;
  if (previous && breakTicks > entranceTicks) {
    const age = (figures.breakTicks - breakTicks + blend) / (figures.breakTicks - entranceTicks);
    return { arena: previous, index: index - 1, blend: 1, grown: 1, settled: 1 - (1 - age) ** 2 };
  }
  const grown = Math.min(1, 1 - (breakTicks - blend) / (entranceTicks + 1));
  return { arena, index, blend, grown, settled: 0 };
}

/** The blue car that hit the brown one, if any did. */
function struckIn({ result, player, opponents }: Arena): Car | undefined {
  if (result !== "crash") return undefined;
  return opponents.find((car) => meeting(player, car) === "crash");
}

/** A crash throws both of its cars back, and askew. */
function placeOf({ arena, blend, settled }: Shown, car: Car): Pose {
  const pose = poseOf(car, blend);
  const struck = struckIn(arena);
  if (!struck || (car !== struck && car !== arena.player)) return pose;
  return { ...ahead(pose, -12 * settled), angle: pose.angle + 28 * settled };
}

/** An indicator, on the side to which the blue car will cross. Inward is to its left. */
export function drawIndicator(painter: Painter, pose: Pose, shift: number, seconds: number): void {
  const { x, y } = ahead({ ...ahead(pose, 20), angle: pose.angle - 90 * shift }, 17);
  painter.sprite(art.indicator, x, y, { scale: 1 + 0.25 * Math.sin(seconds * 16) });
}

function drawCar(painter: Painter, shown: Shown, car: Car, seconds: number): Pose {
  const { arena, grown: scale } = shown;
  const pose = placeOf(shown, car);
  const { angle } = pose;
  if (car.fast && arena.result === "open") {
    const { x, y } = ahead(pose, -38 * scale);
    painter.sprite(art.flame, x, y, { angle, scale: scale * (1 + 0.12 * Math.sin(seconds * 17)) });
  }
  painter.sprite(car.heading > 0 ? art.brownCar : art.blueCar, pose.x, pose.y, { angle, scale });
  return pose;
}

function drawEnding(painter: Painter, { arena, settled }: Shown, seconds: number): void {
  const { x, y } = onScreen(arena.player);
  const struck = struckIn(arena);
  if (struck) {
    const other = onScreen(struck);
    const placement = { scale: 0.6 + 0.4 * settled, angle: seconds * 20 };
    painter.sprite(art.bang, (x + other.x) / 2, (y + other.y) / 2, placement);
    return;
  }
  for (let point = 0; point < 6; point++) {
    const at = ahead({ x, y, angle: 60 * point + seconds * 70 }, 20 + 26 * settled);
    painter.sprite(art.sparkle, at.x, at.y);
  }
}

function drawSoloCars(painter: Painter, shown: Shown, seconds: number): void {
  const { arena } = shown;
  const moving = arena.result === "open" && arena.ticks > 0;
  arena.opponents.forEach((car, at) => {
    const pose = drawCar(painter, shown, car, seconds);
    const shift = moving ? signalsOf(arena).shifts[at] : 0;
    if (shift !== 0) drawIndicator(painter, pose, shift, seconds);
  });
  drawCar(painter, shown, arena.player, seconds);
}

/** In `versus` each car wears its driver's number. */
function drawSeatCar(painter: Painter, shown: Shown, seat: number, seconds: number): void {
  const pose = drawCar(painter, shown, carOf(shown, seat, 2), seconds);
  const { x, y } = ahead(pose, -13);
  painter.sprite(art.seatTags[seat], x, y, { scale: 0.9 * shown.grown });
}

/** The players take the brown car in turn. */
function carOf({ arena, index }: Shown, seat: number, players: number): Car {
  return index % players === seat ? arena.player : arena.opponents[0];
}

function draw(painter: Painter, state: State, moment: Moment, delayed?: DelayedSeat<State>): void {
  const { seconds } = moment;
  const shown = shownIn(state, moment.blend);
  const { arena } = shown;
  const earlier = delayed && shownIn(delayed.state, delayed.blend);
  // A delayed car is drawn in no arena but its own.
  const shownFor = (seat: number): Shown =>
    seat === delayed?.seat && earlier?.index === shown.index ? earlier : shown;
  const players = state.scores.length;
  const open = arena.result === "open";

  if (open && shown.grown === 1) drawMeeting(painter, arena, seconds);
  // The gifts go with the brown car, or they would vanish ahead of a delayed one.
  drawGifts(painter, shownFor(shown.index % players).arena.boxes, { opacity: shown.grown });
  if (!open) {
    drawEnding(painter, shown, seconds);
  } else if (isWaiting(state)) {
    const { x, y } = onScreen(arena.player);
    painter.sprite(art.halo, x, y, { scale: 0.94 + 0.06 * Math.sin(seconds * 4), opacity: 0.8 });
  } else if (arena.ticks > 0) {
    drawTurns(painter, arena, seconds);
  }
  if (players === 1) drawSoloCars(painter, shown, seconds);
  else for (const seat of [0, 1]) drawSeatCar(painter, shownFor(seat), seat, seconds);
}

function piece(state: State, { blend }: Moment, seat: number): Piece {
  const shown = shownIn(state, blend);
  const { x, y, angle } = placeOf(shown, carOf(shown, seat, state.scores.length));
  return { x, y, angle: angle + 90, size: art.brownCar.height * shown.grown };
}

/** The season changes with the level on show, or in `versus` with each pair of rounds. */
function seasonOf(state: State): number {
  const { arena, index } = shownIn(state, 1);
  if (state.scores.length > 1) return index >> 1;
  return arena.result === "cleared" ? state.clears - 1 : state.clears;
}

export const view: View<State> = {
  size: SIZE,
  surround: "#1d3a2c",
  surroundings: LAWN,
  sprites: art.sprites,
  backdrop: (pen, state) => paintBackdrop(pen, seasonOf(state)),
  fixedBackdrop: true,
  backdropVersion: seasonOf,
  draw,
  drawGhost(painter, state, { blend, seconds }) {
    const shown = shownIn(state, blend);
    drawCar(painter, shown, shown.arena.player, seconds);
  },
  piece,
};
