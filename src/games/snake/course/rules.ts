/** The rules of a course: eat every fruit, on one life, as quickly as you can. */

import { EMPTY } from "../../../engine/course/course.ts";
import { CLEARED, courseRules } from "../../../engine/course/rules.ts";
import type { Input } from "../../../engine/rules.ts";
import { type Cell, destination, type Heading, NOWHERE } from "../rules/board.ts";
import { foodAt, swallow } from "../rules/food.ts";
import { acts, headingOf, isInput, NO_TURN } from "../rules/input.ts";
import { covers, isDue, makeMove, nextHeading, plan, steer } from "../rules/movement.ts";
import { actor, type Food } from "../rules/state.ts";
import { isWithin, PINCH_CELLS } from "./crabs.ts";
import { cellsWith } from "./ground.ts";
import { kit } from "./kit.ts";
import { BLOCK, CURRENTS, GATES, HOLE, KEYS, PLANK } from "./letters.ts";
import { gatherSpeed, keepSpeed, RUSH_MOVES } from "./speed.ts";
import { type Crash, type Event, headPosition, start, type State } from "./state.ts";

/** How long a snake waits before a move that would crash. */
export const GRACE_TICKS = 8;

/** A crab that is within so many cells as a move begins has been dodged. */
const DODGE_CELLS = 1.4;

/** What stops a snake that enters a tile on this heading, if anything. Beyond the wall there is none. */
export function tileHazard(tile: string | undefined, heading: Heading): Crash | undefined {
  if (tile === undefined) return "wall";
  if (tile === BLOCK) return "obstacle";
  if (tile === HOLE) return "hole";
  if (GATES.includes(tile)) return "gate";
  return tile === CURRENTS[(heading + 2) % 4] ? "current" : undefined;
}

/** What the snake's next move would hit on this heading. The cell that its tail leaves is free. */
export function hazard(
  { board, tiles, snakes: [snake] }: State,
  heading: Heading,
): Crash | undefined {
  const cell = destination(board, snake.trail[0], heading);
  return covers(snake, cell, snake.length - 1) ? "body" : tileHazard(tiles[cell], heading);
}

/** The way that the current under the head flows, or `NO_TURN` if there is none. */
export function flowUnder({ tiles, snakes: [snake] }: State): Heading {
  return CURRENTS.indexOf(tiles[snake.trail[0]]);
}

export function isCrabWithin(state: State, cells: number): boolean {
  return state.crabs.some((crab) => isWithin(crab, state.ticks, headPosition(state), cells));
}

function setTile(state: State, cell: Cell, letter: string): void {
  state.tiles = state.tiles.slice(0, cell) + letter + state.tiles.slice(cell + 1);
}

function lose(state: State, crash: Crash, events: Event[]): void {
  const [snake] = state.snakes;
  state.ending = crash;
  snake.crash = crash === "wall" || crash === "body" ? crash : "obstacle";
  events.push({ kind: "lost", crash, ...actor(state, snake) });
}

function eat(state: State, food: Food, events: Event[]): void {
  const [snake] = state.snakes;
  swallow(state, snake, food, events);
  if (food.accelerates) state.rush = RUSH_MOVES;
  state.foods = state.foods.filter((other) => other !== food);
  setTile(state, food.cell, EMPTY);
  snake.length++;
  if (--state.left > 0) return;
  state.ending = CLEARED;
  events.push({ kind: "cleared", ...actor(state, snake) });
}

function takeKey(state: State, key: number, events: Event[]): void {
  const [snake] = state.snakes;
  setTile(state, snake.trail[0], EMPTY);
  events.push({ kind: "key", key, ...actor(state, snake) });
  for (const cell of cellsWith(state.tiles, GATES[key])) {
    setTile(state, cell, EMPTY);
    events.push({ kind: "gate", cell, key });
  }
  state.opened = state.opened.map((tick, at) => at === key ? tick || state.ticks : tick);
}

/** What comes of the tile that the head has moved to. */
function arrive(state: State, events: Event[]): void {
  const [snake] = state.snakes;
  const tile = state.tiles[snake.trail[0]];
  const food = foodAt(state, snake.trail[0]);
  if (food) eat(state, food, events);
  else if (KEYS.includes(tile)) takeKey(state, KEYS.indexOf(tile), events);
  else if (tile === PLANK) {
    setTile(state, snake.trail[0], HOLE);
    events.push({ kind: "crack", ...actor(state, snake) });
  } else if (CURRENTS.includes(tile)) {
    const flow = flowUnder(state);
    snake.turns = flow === snake.heading ? [] : [flow];
    events.push({ kind: "ride", speed: state.figures.boostSpeed, ...actor(state, snake) });
  }
}

/** Holds a snake that would crash for one more tick, as in the other modes, or crashes it. */
function brace(state: State, crash: Crash, events: Event[]): void {
  const [snake] = state.snakes;
  if (snake.braced === GRACE_TICKS) {
    return lose(state, crash, events);
  }
  if (snake.braced++ === 0) events.push({ kind: "brace", ...actor(state, snake) });
  for (const heading of snake.turns.splice(1)) steer(snake, heading);
}

/** Whether the next turn would crash here but not one cell on, where it was surely meant. */
function isTurnEarly(state: State): boolean {
  const { board, tiles, snakes: [snake] } = state;
  const [wanted] = snake.turns;
  if (wanted === undefined || snake.braced > 0 || flowUnder(state) !== NO_TURN) return false;
  if (!hazard(state, wanted) || hazard(state, snake.heading)) return false;
  const next = destination(board, snake.trail[0], snake.heading);
  const beyond = destination(board, next, wanted);
  return !covers(snake, beyond, snake.length - 2) && !tileHazard(tiles[beyond], wanted);
}

function move(state: State, events: Event[]): void {
  const [snake] = state.snakes;
  if (isTurnEarly(state)) snake.turns.unshift(snake.heading);
  const heading = nextHeading(snake);
  const crash = hazard(state, heading);
  if (crash) return brace(state, crash, events);
  const turned = snake.braced > 0 || heading !== snake.heading && flowUnder(state) === NO_TURN;
  if (snake.braced > 0) events.push({ kind: "swerve", ...actor(state, snake) });
  makeMove(state, plan(state.board, snake), events);
  if (state.rush > 0) state.rush--;
  arrive(state, events);
  keepSpeed(state, turned);
  const vacated = snake.trail[snake.length] ?? NOWHERE;
  if (state.tiles[vacated] === HOLE) events.push({ kind: "fall", seat: 0, cell: vacated });
  if (isCrabWithin(state, DODGE_CELLS)) events.push({ kind: "dodge", ...actor(state, snake) });
}

/** An input is at most one turn, and whether the dash is held. */
function step(state: State, [input]: readonly Input[]): Event[] {
  const [snake] = state.snakes;
  const events: Event[] = [];
  if (headingOf(input) !== NO_TURN && flowUnder(state) === NO_TURN) steer(snake, headingOf(input));
  if (acts(input) && !state.dashing) events.push({ kind: "dash", ...actor(state, snake) });
  state.dashing = acts(input);
  gatherSpeed(state);
  snake.progress += state.figures.boostSpeed;
  if (isDue(snake)) move(state, events);
  if (!state.ending && isCrabWithin(state, PINCH_CELLS)) lose(state, "crab", events);
  return events;
}

/** A try begins with any turn but the one back into the snake's own neck. */
function waits({ ticks, snakes: [snake] }: State, [input]: readonly Input[]): boolean {
  return ticks === 0 && [NO_TURN, (snake.heading + 2) % 4].includes(headingOf(input));
}

export const rules = courseRules(kit, { accepts: isInput, start, waits, step });
