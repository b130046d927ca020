/**
 * Snake's test cases as pictures of the board's top left corner.
 *
 *     ^ > v <  the first snake's head, with o for its body    X      an obstacle
 *     N E S W  the second snake's head, with = for its body   A B C  portals
 *     #  white food      *  blue food      1 2 3 5  the mode's food of that value
 */

import { IDLE } from "../../../src/engine/rules.ts";
import { ahead, cellAt } from "../../../src/games/snake/rules/board.ts";
import { turn } from "../../../src/games/snake/rules/input.ts";
import { revisions } from "../../../src/games/snake/rules/revisions.ts";

export const [up, right, down, left] = [0, 1, 2, 3].map(turn);
export { ACTION } from "../../../src/games/snake/rules/input.ts";

const HEADS = ["^>v<", "NESW"];
const BODIES = "o=";

export const REVISIONS = revisions.single.map((_, at) => at + 1);

/** The revision that new games begin on. */
let revision = 1;

export function inRevision(number, body) {
  revision = number;
  try {
    return body();
  } finally {
    revision = 1;
  }
}

/** A test of a rule that holds in every revision. */
export function always(name, body, numbers = REVISIONS) {
  for (const number of numbers) {
    Deno.test(`${name} (revision ${number})`, () => inRevision(number, () => body(number)));
  }
}

/** A mode that has no such revision is played on its newest. */
const revisionOf = (mode) => Math.min(revision, revisions[mode].length);

/** The same for Two Players, which has more revisions than the other modes. */
export function alwaysForTwo(name, body) {
  always(name, body, revisions["two-players"].map((_, at) => at + 1));
}

export const rulesOf = (mode) => revisions[mode][revisionOf(mode) - 1];

/** A new game of the mode, with what it takes to play it. */
export function begin(mode, seed = 1) {
  const rules = rulesOf(mode);
  const state = rules.start(seed);
  return { rules, state, snake: state.snakes[0], events: [] };
}

/** A body starts behind its head, and runs straight on where the picture leaves a choice. */
function trace(grid, marks, head, heading, body) {
  const trail = [head];
  for (let way = (heading + 2) % 4; way !== undefined;) {
    way = [0, 1, 3].map((bend) => (way + bend) % 4).find((next) => {
      const cell = ahead(grid, trail.at(-1), next);
      return marks.get(cell) === body && !trail.includes(cell);
    });
    if (way !== undefined) trail.push(ahead(grid, trail.at(-1), way));
  }
  return trail;
}

const rowsOf = (drawing) => drawing.trim().split("\n").map((row) => row.trim());

/** A game under way that holds only what is drawn. Every snake moves on the next tick. */
export function board(drawing, mode = "single") {
  const game = begin(mode);
  const { state } = game;
  const rows = rowsOf(drawing);
  const marks = new Map(
    rows.flatMap((row, y) => [...row].map((mark, x) => [cellAt(state.board, x, y), mark])),
  );
  const cells = (signs) => [...marks.keys()].filter((cell) => signs.includes(marks.get(cell)));

  state.ticks = 1;
  state.board.obstacles = cells("X");
  state.board.portals = [..."ABC"].flatMap(cells);
  state.foods = cells("#*1235").map((cell) => {
    const mark = marks.get(cell);
    const points = Number(mark) || 1;
    const kind = state.foods.find((food) =>
      food.points === points && (Number(mark) > 0 || food.accelerates === (mark === "*"))
    );
    return { ...kind, cell };
  });
  state.snakes.forEach((snake, seat) => {
    const [head] = cells(HEADS[seat]);
    snake.heading = HEADS[seat].indexOf(marks.get(head));
    snake.trail = trace(state.board, marks, head, snake.heading, BODIES[seat]);
    snake.length = snake.trail.length;
    snake.ready = true;
  });
  return { ...game, rows };
}

/** The drawn corner as it stands now, without food. */
export function picture({ state, rows }) {
  const marks = new Map(state.board.obstacles.map((cell) => [cell, "X"]));
  state.board.portals.forEach((cell, index) => marks.set(cell, "ABC"[index >> 1]));
  state.snakes.forEach(({ trail, length, heading }, seat) => {
    for (const cell of trail.slice(1, length)) marks.set(cell, BODIES[seat]);
    marks.set(trail[0], HEADS[seat][heading]);
  });
  return rows.map((row, y) =>
    [...row].map((_, x) => marks.get(cellAt(state.board, x, y)) ?? ".").join("")
  )
    .join("\n");
}

/** What `picture` should give. */
export const drawn = (drawing) => rowsOf(drawing).join("\n");

export function tick(game, ...inputs) {
  const all = game.state.snakes.map((_, seat) => inputs[seat] ?? IDLE);
  game.events.push(...game.rules.step(game.state, all));
  return game;
}

/** Plays until the first snake has moved or the game is over. The inputs go in on the first tick. */
export function move(game, ...inputs) {
  const { moves } = game.snake;
  tick(game, ...inputs);
  while (game.snake.moves === moves && !game.state.ending) tick(game);
  return game;
}

/** Makes so many moves clockwise around a square of four cells, and gives the ticks they took. */
export function circle(game, moves) {
  const { ticks } = game.state;
  for (let made = 0; made < moves && !game.state.ending; made++) {
    move(game, turn((game.snake.heading + 1) % 4));
  }
  return game.state.ticks - ticks;
}

/** Takes all food off the board, so that none is met by chance. */
export function starve(game) {
  game.state.foods = [];
  return game;
}

export const outcome = ({ rules, state }) => rules.outcome(state);

/** How many of the mode's foods give each answer. */
export function census(mode, describe) {
  const groups = Object.groupBy(begin(mode).state.foods, describe);
  return Object.fromEntries(Object.entries(groups).map(([key, foods]) => [key, foods.length]));
}
