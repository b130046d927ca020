import assert from "node:assert/strict";
import { PRESS_GAP_MS, SKILL_NAMES, SKILLS, ticksOf } from "../../../src/engine/human.ts";
import cartridge from "../../../src/games/snake/cartridge.ts";
import { snake } from "../../../src/games/snake/game.ts";
import { cellAt } from "../../../src/games/snake/rules/board.ts";
import { medianSeconds, percent, trial } from "../trials.ts";
import { always, begin, inRevision, outcome, tick } from "./drawn.ts";

const playerOf = (skill, mode = "single") =>
  snake.human({ mode, revision: 2, seat: 0, seed: 1, skill });

always(
  "the human-like player's presses are 120 ms apart, and the same for one seed",
  (revision) => {
    for (const { id } of snake.about.modes) {
      const [runs, again] = [1, 2].map(() => trial(snake, id, { seeds: 2, revision }));
      assert.deepEqual(runs.map(({ tracks }) => tracks), again.map(({ tracks }) => tracks));
      for (const track of runs.flatMap(({ tracks }) => tracks)) {
        // Each press lasts one tick, and the idle ticks after the last may be cut short.
        for (let at = 0; at < track.length - 2; at += 2) {
          if (track[at] > 0) assert.deepEqual([track[at + 1], track[at + 2]], [1, 0]);
          else assert.ok(track[at + 1] + 1 >= ticksOf(PRESS_GAP_MS), id);
        }
      }
    }
  },
);

Deno.test("it answers a change on the field, but never before it could have seen it", () => {
  const CHANGE_TICK = 39;
  function inputsOf(skill, moveFood) {
    const game = inRevision(2, () => begin("single"));
    const { state } = game;
    Object.assign(state.board, { obstacles: [], portals: [] });
    state.foods = [{ ...state.foods[0], cell: cellAt(state.board, 16, 9) }];
    const player = playerOf(skill);
    return Array.from({ length: 100 }, (_, at) => {
      if (moveFood && at === CHANGE_TICK) state.foods[0].cell = cellAt(state.board, 2, 2);
      const input = player.input(state);
      tick(game, input);
      return input;
    });
  }
  for (const skill of SKILL_NAMES) {
    const calm = inputsOf(skill, false);
    const answer = inputsOf(skill, true).findIndex((input, at) => input !== calm[at]);
    assert.ok(answer >= CHANGE_TICK + ticksOf(SKILLS[skill].lateMs), `${skill}: ${answer}`);
  }
});

Deno.test("it leaves the state as it is", () => {
  const game = inRevision(2, () => begin("two-players"));
  const player = playerOf("expert", "two-players");
  while (!outcome(game)) {
    const before = structuredClone(game.state);
    const input = player.input(game.state);
    assert.deepEqual(game.state, before);
    tick(game, input, 4);
  }
});

Deno.test("it lasts seconds in revision 1, and a minute in revision 2", () => {
  const runs = (mode, revision) => trial(snake, mode, { seeds: 20, revision });
  const lasts = (revision) =>
    percent(runs("just-eat", revision), (run) => run.outcome.ending === "time-up");
  assert.ok(medianSeconds(runs("single", 1)) < 17);
  const seconds = medianSeconds(runs("single", 2));
  assert.ok(seconds >= 50 && seconds <= 120, `${seconds} s`);
  assert.equal(lasts(1), 0);
  assert.ok(lasts(2) >= 85);
});

Deno.test("the browser fetches the same player for the house", async () => {
  assert.equal(await cartridge.loadHuman(), snake.human);
});
