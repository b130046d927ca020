import assert from "node:assert/strict";
import cartridge from "../../../src/games/snake/cartridge.ts";
import { begin, board, circle, drawn, picture, tick } from "./drawn.ts";

const press = (control) => ({ kind: "press", control });
const release = (control) => ({ kind: "release", control });
const swipe = (direction) => ({ kind: "swipe", direction });
const tap = { kind: "tap" };

/** Gives a function that hands the commands over together, and then plays so many ticks. */
function plugIn(game, mode = "single") {
  const controller = cartridge.screen(mode).controls.controller(0);
  function play(ticks, ...commands) {
    commands.forEach(controller.handle);
    for (let played = 0; played < ticks; played++) {
      const input = controller.input(game.state);
      if (!game.rules.waits(game.state, [input])) tick(game, input);
    }
  }
  return { play, status: () => controller.actionStatus(game.state) };
}

Deno.test("keys and swipes steer the way that they point", () => {
  ["up", "right", "down", "left"].forEach((direction, heading) => {
    for (const command of [press, swipe]) {
      const game = begin("single");
      plugIn(game).play(1, command(direction));
      assert.deepEqual([game.snake.heading, game.snake.moves], [heading, 1]);
    }
  });
});

Deno.test("two commands within one tick both count, and make a U-turn", () => {
  for (
    const commands of [[swipe("up"), swipe("left")], [press("up"), release("up"), press("left")]]
  ) {
    const game = board(`
      ....
      ooo>`);
    plugIn(game).play(10, ...commands);
    assert.equal(
      picture(game),
      drawn(`
      ..<o
      ..oo`),
    );
  }
});

Deno.test("a tap or the button raises the shield, also on the tick of a turn", () => {
  for (const commands of [[tap], [press("action"), release("action")]]) {
    const game = board("o>");
    plugIn(game).play(1, swipe("down"), ...commands);
    assert.deepEqual([game.snake.heading, game.snake.shield], [2, 8]);
  }
});

Deno.test("a tap before the start does not spend the shield", () => {
  const game = begin("single");
  const { play } = plugIn(game);
  play(3, tap);
  play(3, swipe("up"));
  assert.deepEqual([game.snake.moves, game.snake.shield], [1, 0]);
});

Deno.test("the shield's button shows the moves left, then the recharge", () => {
  const game = board("o>");
  const { play, status } = plugIn(game);
  assert.deepEqual(status(), { active: false, fill: 1, note: "Ready" });
  play(1, tap);
  assert.deepEqual(status(), { active: true, fill: 8 / 9, note: "8 moves" });
  circle(game, 8 + 75);
  assert.deepEqual(status(), { active: false, fill: 0.75, note: "In 25 moves" });
});

Deno.test("H fires once for a press, again for a tap while it runs, and on and on while held", () => {
  function hastes(...steps) {
    const game = board("o>", "entertainment");
    const { play } = plugIn(game, "entertainment");
    for (const step of steps) play(...step);
    return game.events.filter(({ kind }) => kind === "haste").length;
  }
  assert.equal(hastes([10, press("action")], [200, release("action")]), 1);
  assert.equal(hastes([10, tap], [200, tap]), 2);
  assert.equal(
    hastes([50, press("action")], [50, press("down"), release("down")], [200, release("action")]),
    3,
  );
});

Deno.test("the action is Y or H, and two players have none", () => {
  const keys = Object.keys(cartridge.revisions).map((mode) =>
    cartridge.screen(mode).controls.action?.key
  );
  assert.deepEqual(keys, ["Y", undefined, "Y", "H"]);
});
