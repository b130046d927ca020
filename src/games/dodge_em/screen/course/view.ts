/** Draws a course. The pieces that stand still are in its backdrop. */

import { type Course, type Placed, placedOn } from "../../../../engine/course/course.ts";
import { SHAPE_SIDE } from "../../../../engine/course/picture.ts";
import { CLEARED } from "../../../../engine/course/rules.ts";
import { palette } from "../../../../engine/palette.ts";
import { paintShape, shapeSprite } from "../../../../stage/shape_sprite.ts";
import type { Moment, Painter, Sprite, View } from "../../../../stage/view.ts";
import { DANGER } from "../../colors.ts";
import { art, BARRIER_REACH, flightMarks } from "../../course/art.ts";
import { BARRIERS, LETTER, roadPlaceOf } from "../../course/grid.ts";
import { FLIGHT, HIT_CONE, SPIN_TICKS } from "../../course/rules.ts";
import { barrier, SHAPES } from "../../course/shapes.ts";
import { bars, cellsAhead, centreOf, letterAt, reachable, type State } from "../../course/state.ts";
import type { Meeting } from "../../players/forecast/signals.ts";
import { nextTurn, pendingShift, possibleShift } from "../../rules/car.ts";
import { radiusOf } from "../../rules/roadways.ts";
import { drawBlueTurn, drawStretch, pulseAt } from "../draw_signals.ts";
import { drawGifts } from "../gifts.ts";
import { ahead, onScreen, placeAt, type Pose, poseOf, SIZE, TILE } from "../layout.ts";
import { type Pen, slab } from "../shapes.ts";
import * as common from "../sprites.ts";
import { drawIndicator } from "../view.ts";
import { forecast } from "./forecast.ts";
import { paintWorld, SURROUNDINGS } from "./scenery.ts";

/** A gate takes this long to slide, though it acts at once. */
const SLIDE_TICKS = 8;

const GATE_LENGTH = 2.9 * TILE;
const STANDING = LETTER.cone + LETTER.oil + LETTER.ramp + LETTER.switch + BARRIERS;

const van = shapeSprite(SHAPES[LETTER.van], 56);
const cone = shapeSprite(SHAPES[LETTER.cone], TILE);
const gate: Sprite = {
  width: GATE_LENGTH,
  height: 20,
  paint: (pen) => paintShape(pen, barrier(LETTER.shutGate, BARRIER_REACH), TILE),
};
const shadow: Sprite = {
  width: 54,
  height: 38,
  paint: (pen) => slab(pen, "#0a091870", 0, 0, 54, 38, 16),
};

/** The ring that pulses round a piece which is about to act. */
const GLOWS: Readonly<Record<string, string>> = {
  [LETTER.oil]: DANGER,
  [LETTER.ramp]: palette.mint,
  [LETTER.switch]: palette.orchid,
};

function paintCourse(pen: Pen, course: Course): void {
  pen.translate(SIZE / 2, SIZE / 2);
  paintWorld(pen, course.world);
  paintShape(pen, flightMarks(course), SHAPE_SIDE);
  for (const cell of placedOn(course, STANDING)) {
    const { x, y } = onScreen(centreOf(cell));
    const letter = cell.letter === LETTER.shutGate ? LETTER.openGate : cell.letter;
    pen.save();
    pen.translate(x - SIZE / 2, y - SIZE / 2);
    paintShape(pen, art.shape(letter, { course, cell }), TILE);
    pen.restore();
  }
}

function drawGates(painter: Painter, state: State, gates: readonly Placed[], blend: number): void {
  const slid = Math.min(1, (state.ticks + blend - (state.flippedAt ?? -Infinity)) / SLIDE_TICKS);
  for (const cell of gates) {
    const shut = bars(state, cell.letter) ? slid : 1 - slid;
    if (shut === 0) continue;
    const { side, roadway } = roadPlaceOf(cell)!;
    const { x, y } = placeAt(side, radiusOf(roadway + 0.5), 0);
    painter.sprite(gate, x, y, {
      angle: 90 * side,
      width: GATE_LENGTH * shut,
      height: gate.height,
    });
  }
}

function drawGlows(painter: Painter, state: State, seconds: number): void {
  for (const cell of cellsAhead(state)) {
    const letter = letterAt(state, cell);
    const tint = GLOWS[letter];
    if (!tint || (!state.player.fast && letter !== LETTER.switch)) continue;
    const { x, y } = onScreen(centreOf(cell));
    painter.sprite(common.halo, x, y, { tint, scale: 0.7 * pulseAt(seconds) });
  }
}

/** An arrow for each roadway to cross, red at a barrier; or else marks for the ways that are open. */
function drawTurn(painter: Painter, state: State): void {
  const { player, player: { roadway } } = state;
  const side = nextTurn(player);
  const shift = pendingShift(player);
  const isOpen = (way: number): boolean =>
    reachable(state, side, roadway, roadway + way) === roadway + way;
  const ways = shift === 0
    ? [-1, 1].filter((way) => possibleShift(player, way) !== 0 && isOpen(way))
    : [1, 2].slice(0, Math.abs(shift)).map((count) => count * Math.sign(shift));
  for (const way of ways) {
    const { x, y } = placeAt(side, radiusOf(roadway + way - Math.sign(way) / 2), 0);
    const placement = {
      angle: 90 * (side + Math.sign(way)),
      tint: isOpen(way) ? undefined : DANGER,
    };
    painter.sprite(shift === 0 ? common.chevron : common.arrow, x, y, placement);
  }
}

/** The brown car's pose, and how high it flies, from 0 to 1. */
function brownPose(
  { player, flight, spinTicks, ending }: State,
  blend: number,
): Pose & { height: number } {
  const pose = poseOf(player, ending ? 1 : blend);
  if (ending && ending !== CLEARED) {
    return { ...ahead(pose, -20), angle: pose.angle + 28, height: 0 };
  }
  const toFly = flight > 0 ? Math.min(1, (flight + player.stride * (1 - blend)) / FLIGHT) : 0;
  const toSpin = spinTicks > 0 ? Math.min(1, (spinTicks + 1 - blend) / SPIN_TICKS) : 0;
  return { ...pose, angle: pose.angle - 720 * toSpin * toSpin, height: Math.sin(Math.PI * toFly) };
}

function drawCar(
  painter: Painter,
  sprite: Sprite,
  pose: Pose,
  fast: boolean,
  seconds: number,
  scale = 1,
): void {
  const { angle } = pose;
  if (fast) {
    const { x, y } = ahead(pose, -38 * scale);
    painter.sprite(common.flame, x, y, {
      angle,
      scale: scale * (1 + 0.12 * Math.sin(seconds * 17)),
    });
  }
  painter.sprite(sprite, pose.x, pose.y, { angle, scale });
}

function drawBrown(painter: Painter, state: State, { blend, seconds }: Moment): void {
  const pose = brownPose(state, blend);
  const { x, y, angle, height } = pose;
  if (height > 0) painter.sprite(shadow, x + 12 * height, y + 22 * height, { angle });
  drawCar(
    painter,
    common.brownCar,
    pose,
    state.player.fast && !state.ending,
    seconds,
    1 + height / 2,
  );
}

function drawEnding(painter: Painter, { player, ending }: State, seconds: number): void {
  const pose = poseOf(player, 1);
  if (ending === CLEARED) {
    for (let point = 0; point < 6; point++) {
      const { x, y } = ahead({ ...pose, angle: 60 * point + seconds * 70 }, 46);
      painter.sprite(common.sparkle, x, y);
    }
    return;
  }
  const { x, y } = ahead(pose, 14);
  painter.sprite(common.bang, x, y, { angle: seconds * 20 });
  if (ending !== HIT_CONE) return;
  const thrown = ahead({ ...pose, angle: pose.angle + 35 }, 48);
  painter.sprite(cone, thrown.x, thrown.y, { angle: 110 + 12 * Math.sin(seconds * 6) });
}

/** See-through, so that the cone that it warns of, and a ramp before that, still show. */
function drawWarning(painter: Painter, meeting: Meeting, seconds: number): void {
  const faint: Painter = {
    rect: (...values) => painter.rect(...values),
    sprite: (sprite, x, y, placement) =>
      painter.sprite(sprite, x, y, { ...placement, opacity: meeting.urgent ? 0.45 : 0.8 }),
  };
  drawStretch(faint, meeting, pulseAt(seconds));
}

function draw(painter: Painter, state: State, moment: Moment, gates: readonly Placed[]): void {
  const { seconds } = moment;
  const blend = state.ending ? 1 : moment.blend;
  const signals = state.ticks > 0 && !state.ending ? forecast(state) : undefined;
  if (signals?.meeting) drawWarning(painter, signals.meeting, seconds);
  drawGifts(painter, state.boxes);
  drawGates(painter, state, gates, blend);
  if (signals) {
    drawGlows(painter, state, seconds);
    drawTurn(painter, state);
  } else if (state.ending) {
    drawEnding(painter, state, seconds);
  } else {
    const { x, y } = onScreen(state.player);
    painter.sprite(common.halo, x, y, { scale: 0.94 + 0.06 * Math.sin(seconds * 4), opacity: 0.8 });
  }
  state.opponents.forEach((car, at) => {
    const pose = poseOf(car, blend);
    const shift = signals?.shifts[at];
    if (shift) drawBlueTurn(painter, car, shift);
    drawCar(painter, car.hunts ? common.blueCar : van, pose, car.fast && !state.ending, seconds);
    if (shift) drawIndicator(painter, pose, shift, seconds);
  });
  drawBrown(painter, state, moment);
}

export function viewOf(course: Course): View<State> {
  const gates = placedOn(course, LETTER.shutGate + LETTER.openGate);
  return {
    size: SIZE,
    ...SURROUNDINGS[course.world],
    sprites: [...common.sprites, van, cone, gate, shadow],
    backdrop: (pen) => paintCourse(pen, course),
    fixedBackdrop: true,
    draw: (painter, state, moment) => draw(painter, state, moment, gates),
    drawGhost: drawBrown,
    piece(state, { blend }) {
      const { x, y, angle, height } = brownPose(state, blend);
      return { x, y, angle: angle + 90, size: common.brownCar.height * (1 + height / 2) };
    },
  };
}
