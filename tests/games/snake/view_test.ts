import assert from "node:assert/strict";
import { autoplay } from "../../../src/engine/autoplay.ts";
import { startPlayback } from "../../../src/engine/playback.ts";
import { replayOf } from "../../../src/engine/run.ts";
import {
  exitArrow,
  fastFood,
  obstacle,
  penaltyFood,
  plainFood,
  portals,
  valuedFood,
} from "../../../src/games/snake/screen/board_sprites.ts";
import cartridge from "../../../src/games/snake/cartridge.ts";
import { BLUE, GREEN, RED, WHITE } from "../../../src/games/snake/colors.ts";
import { snake as snakeGame } from "../../../src/games/snake/game.ts";
import { pointsAt, spanOf, stretchesOf } from "../../../src/games/snake/screen/glide.ts";
import * as art from "../../../src/games/snake/screen/snake_sprites.ts";
import { cellAt } from "../../../src/games/snake/rules/board.ts";
import { always, begin, board, down, inRevision, move, starve, tick } from "./drawn.ts";

/** The painter's calls for one frame. */
function frame(mode, state, blend = 0.5, delayed) {
  const calls = [];
  cartridge.screen(mode).view.draw(
    {
      sprite: (sprite, x, y) => calls.push({ sprite, numbers: [x, y] }),
      rect: (x, y, width, height, color) => calls.push({ color, numbers: [x, y, width, height] }),
    },
    state,
    { blend, seconds: 0.6 },
    delayed,
  );
  return calls;
}

const spritesIn = (mode, { state }) => frame(mode, state).map(({ sprite }) => sprite);

function heads({ state, snake }, blend) {
  const points = pointsAt(state.board, snake.trail, spanOf(state, snake, blend).head);
  return points.map(({ x, y }) => [x, y].map((value) => Math.round(value * 100) / 100));
}

Deno.test("the picture shows a turn on the very tick that the rules take it", () => {
  const game = move(board("o>"));
  for (let ticks = 0; ticks < 8; ticks++) tick(game, down);
  assert.deepEqual([game.snake.heading, heads(game, 1)], [1, [[2, 0]]]);
  tick(game);
  assert.deepEqual([game.snake.heading, heads(game, 0), heads(game, 1)], [2, [[2, 0]], [[
    2,
    0.11,
  ]]]);
});

Deno.test("the head glides into a portal and out of its twin, and so around an edge", () => {
  const portal = board(`
    o>A....
    ....A..`);
  assert.deepEqual(heads(tick(tick(tick(move(portal)))), 0), [[4.33, 1], [1.33, 0]]);
  const edge = board("<o", "entertainment");
  assert.deepEqual(heads(tick(tick(tick(move(edge)))), 0), [[23.67, 0], [-0.33, 0]]);
});

Deno.test("a body is cut into straight stretches, at its corners and at a portal", () => {
  const game = board(`
    o........
    ooo>A....
    ......A..`);
  game.snake.length = 7;
  const { state, snake } = move(move(game));
  const ends = stretchesOf(state.board, snake.trail, { head: 0.5, tail: 5.5 })
    .map(({ front, back }) => [front.x, front.y, back.x, back.y]);
  assert.deepEqual(ends, [[7.5, 2, 6, 2], [4, 1, 0, 1], [0, 1, 0, 0.5]]);
});

Deno.test("a snake that fills the board row by row draws in under 110 calls", () => {
  const { state, snake } = begin("single");
  const { side } = state.board;
  snake.trail = Array.from({ length: 560 }, (_, index) => {
    const row = Math.floor(index / side);
    return cellAt(state.board, row % 2 ? side - 1 - index % side : index % side, row);
  });
  snake.length = 560;
  state.board.portals = [];
  const calls = frame("single", state);
  assert.equal(calls.filter(({ color }) => color).length, 47);
  assert.ok(calls.length < 110, `${calls.length} calls`);
});

always(
  "every frame of a game places known sprites at real places, in under 150 calls, or 200 for two snakes",
  (revision) => {
    for (const { id, players } of snakeGame.about.modes) {
      const known = new Set([undefined, ...cartridge.screen(id).view.sprites]);
      const playback = startPlayback(
        snakeGame.revisions,
        replayOf(autoplay(snakeGame, id, 3, undefined, revision)),
      );
      do {
        const { state, ticks, outcome } = playback.run;
        if (ticks % 7 > 0 && !outcome) continue;
        const calls = frame(id, state);
        assert.ok(calls.length < [150, 200][players - 1], `${calls.length} calls in ${id}`);
        assert.ok(
          calls.every(({ sprite, numbers }) => known.has(sprite) && numbers.every(Number.isFinite)),
        );
      } while (playback.step());
    }
  },
);

always("a lone snake is green, P1 is blue and P2 is red", () => {
  const colors = (mode, drawing) =>
    frame(mode, board(drawing, mode).state).flatMap(({ color }) => color ?? []);
  assert.deepEqual(colors("single", "ooo>"), GREEN.toReversed());
  assert.deepEqual(colors("two-players", "ooo>\n===E"), [
    ...BLUE.toReversed(),
    ...RED.toReversed(),
  ]);
});

always("each kind of food has its own # mark, and its own square in the Penalty State", () => {
  assert.deepEqual(spritesIn("single", board("#*o>")).slice(-2), [plainFood.mark, fastFood.mark]);
  const game = board("1235o>", "entertainment");
  const values = [1, 2, 3, 5];
  assert.deepEqual(
    spritesIn("entertainment", game).slice(-4),
    values.map((v) => valuedFood[v].mark),
  );
  const { backdropVersion } = cartridge.screen("entertainment").view;
  const scoring = backdropVersion(game.state);
  game.state.round.penalty = true;
  assert.deepEqual(spritesIn("entertainment", game).slice(-4), values.map((v) => penaltyFood[v]));
  assert.notEqual(backdropVersion(game.state), scoring);
});

Deno.test("portals are drawn in pairs, each pair with its own ring", () => {
  const rings = spritesIn("single", begin("single")).map((sprite) => portals.indexOf(sprite));
  assert.deepEqual(rings.filter((ring) => ring >= 0), [0, 0, 1, 1, 2, 2]);
});

always("a snake of length 1 or 0 still shows its head", () => {
  const game = board("o>11", "entertainment");
  game.state.round.penalty = true;
  for (const length of [1, 0]) {
    assert.equal(move(game).snake.length, length);
    assert.equal(heads(game, 1).length, 1);
    assert.ok(
      frame("entertainment", game.state).every(({ numbers }) => numbers.every(Number.isFinite)),
    );
  }
});

const placesOf = (calls, wanted) =>
  calls.filter(({ sprite }) => sprite === wanted).map(({ numbers }) => numbers);

always("the board fills the field, whatever its side", () => {
  const { state } = board("#o>");
  const { side } = state.board;
  state.foods.push({ ...state.foods[0], cell: side * side - 1 });
  const [[near], [far]] = placesOf(frame("single", state), plainFood.mark);
  assert.deepEqual(
    [near, far].map(Math.round),
    [10 + 170 / side, 350 - 170 / side].map(Math.round),
  );
});

Deno.test("a snake gapes at food ahead, shuts its eyes as it braces, and is dazed by the crash", () => {
  inRevision(2, () => {
    const game = board("o>..#.X");
    const parts = { gapes: art.green.jaws, braces: art.alarm, dazed: art.dazedEyes };
    const faces = [];
    while (!game.state.ending) {
      const sprites = spritesIn("single", tick(game));
      const face = Object.keys(parts).filter((name) => sprites.includes(parts[name])).join();
      if (face !== faces.at(-1)) faces.push(face);
    }
    assert.deepEqual(faces, ["", "gapes", "", "braces", "dazed"]);
  });
});

Deno.test("a snake that heads for a portal is shown where it will come out", () => {
  const exits = (drawing) => placesOf(frame("single", board(drawing).state), exitArrow);
  assert.deepEqual(
    exits("o>..A\nA...."),
    placesOf(frame("single", board("o>\n.#").state), plainFood.mark),
  );
  assert.deepEqual(exits("o>...\nA...A"), []);
});

always("a seat's piece is where its head is drawn, and faces its way", () => {
  const { state } = tick(tick(starve(begin("two-players")), down, down));
  const { piece } = cartridge.screen("two-players").view;
  [art.blue, art.red].forEach(({ head }, seat) => {
    const { x, y, angle } = piece(state, { blend: 0.5, seconds: 0 }, seat);
    assert.deepEqual([[x, y]], placesOf(frame("two-players", state), head));
    assert.ok(Math.abs(angle - 180) < 90);
  });
});

always(
  "a delayed seat is drawn from its own state and blend, and the other from the present",
  () => {
    const game = tick(begin("two-players"), down, down);
    const past = structuredClone(game.state);
    const { state } = move(move(game));
    const both = frame("two-players", state, 0.5, { seat: 1, state: past, blend: 0.25 });
    const { blue, red } = art;
    assert.deepEqual(placesOf(both, blue.head), placesOf(frame("two-players", state), blue.head));
    assert.deepEqual(
      placesOf(both, red.head),
      placesOf(frame("two-players", past, 0.25), red.head),
    );
  },
);

/** The colours and SVG paths that a sprite paints with. */
function inkOf(sprite) {
  const marks = [];
  const pen = {
    fill: (path) => marks.push({ fill: pen.fillStyle, path: path.text }),
    stroke: (path) => marks.push({ stroke: pen.strokeStyle, path: path.text }),
    clip() {},
    rotate() {},
    save() {},
    restore() {},
    translate() {},
    scale() {},
  };
  const real = globalThis.Path2D;
  globalThis.Path2D = class {
    constructor(text) {
      this.text = text;
    }
  };
  try {
    sprite.paint(pen);
  } finally {
    globalThis.Path2D = real;
  }
  return marks;
}

Deno.test("all food is a # of four strokes, and obstacles and the Penalty's food are white squares", () => {
  const hash = inkOf(plainFood.mark).at(-1);
  assert.deepEqual([inkOf(plainFood.mark)[2].fill, hash.path.match(/M/g).length], [WHITE, 4]);
  for (const { mark } of [fastFood, ...Object.values(valuedFood)]) {
    assert.equal(inkOf(mark).at(-1).path, hash.path);
  }
  const square = inkOf(obstacle).find(({ fill }) => fill === WHITE);
  assert.match(square.path, /^M[^a-z]+h[^a-z]+v[^a-z]+h[^a-z]+z$/);
  for (const food of Object.values(penaltyFood)) {
    assert.deepEqual(inkOf(food).find(({ fill }) => fill === WHITE), square);
  }
});

Deno.test("no food's value and no pair of portals is told by colour alone", () => {
  const valued = Object.values(valuedFood).map(({ mark }) => mark);
  for (
    const set of [[plainFood.mark, fastFood.mark], valued, Object.values(penaltyFood), portals]
  ) {
    const shapes = set.map((sprite) => inkOf(sprite).map(({ path }) => path).join());
    assert.equal(new Set(shapes).size, set.length);
  }
});
