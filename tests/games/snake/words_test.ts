import assert from "node:assert/strict";
import { autoplay } from "../../../src/engine/autoplay.ts";
import { startPlayback } from "../../../src/engine/playback.ts";
import { replayOf } from "../../../src/engine/run.ts";
import cartridge from "../../../src/games/snake/cartridge.ts";
import { snake as snakeGame } from "../../../src/games/snake/game.ts";
import { music } from "../../../src/games/snake/screen/sounds.ts";
import { stepsOf } from "../../../src/stage/song.ts";
import { begin, board, move, outcome, tick, up } from "./drawn.ts";

const words = { device: "touch", steer: "Swipe", go: (way) => `Swipe ${way}`, act: () => "Tap" };
const entertainment = cartridge.screen("entertainment");

function during(state, length, moves, drawing = "o>") {
  const game = board(drawing, "entertainment");
  game.snake.length = length;
  Object.assign(game.state.round, { penalty: state === "penalty", moves });
  return game;
}

Deno.test("Entertainment shows the length in the centre, and beside the field whether it is safe", () => {
  for (
    const [state, length, moves, tone, note] of [
      ["scoring", 2, 0, "warn", "Eat 13 more to survive"],
      ["scoring", 14, 80, "bad", "Eat 1 more to survive"],
      ["scoring", 15, 80, "good", "Safe length: 15–30"],
      ["scoring", 30, 80, "bad", "Stop eating! 31 kills"],
      ["penalty", 16, 0, "warn", "Eat 1 more to survive"],
      ["penalty", 15, 0, "good", "Safe length: 1–15"],
      ["penalty", 1, 0, "bad", "Stop eating! 0 kills"],
    ]
  ) {
    const { centre, meter } = entertainment.readout(during(state, length, moves).state);
    assert.deepEqual(centre, { key: "length", label: "Length", value: String(length), tone });
    assert.equal(meter.detail, note);
  }
});

Deno.test("the meter names the state, the moves left and the length to reach", () => {
  const meter = (state, moves) => entertainment.readout(during(state, 9, moves).state).meter;
  assert.deepEqual(meter("scoring", 25), {
    title: "Scoring: 75 moves left",
    detail: "Eat 6 more to survive",
    fill: 0.75,
    tone: "good",
  });
  assert.deepEqual(meter("penalty", 99), {
    title: "Penalty: 1 move left",
    detail: "Safe length: 1–15",
    fill: 0.01,
    tone: "bad",
  });
});

Deno.test("the Penalty State counts down the foods to the bonus", () => {
  const { state } = move(during("penalty", 2, 0, "o>1"));
  const { value } = entertainment.readout(state).figures.find(({ key }) => key === "bonus");
  assert.equal(value, "19");
});

Deno.test("a food on a state's last move is shown as that state's", () => {
  for (const [state, shown] of [["scoring", "+2"], ["penalty", "−2"]]) {
    const game = move(during(state, 15, 99, "o>2"));
    assert.equal(game.state.round.moves, 0);
    const pops = [];
    const effects = new Proxy({ pop: (_x, _y, text) => pops.push(text) }, {
      get: (known, name) => known[name] ?? (() => {}),
    });
    for (const event of game.events) entertainment.react(event, game.state, effects);
    assert.deepEqual(pops, [shown]);
  }
});

Deno.test("each of two players sees the time, and both players' points", () => {
  const { state } = begin("two-players");
  [state.snakes[0].points, state.snakes[1].points, state.ticks] = [3, 7, 600];
  const { seats } = cartridge.screen("two-players").readout(state);
  assert.deepEqual(
    seats.map((
      { score, figures },
    ) => [score, ...figures.map(({ label, value }) => `${label} ${value}`)]),
    [[3, "Red 7", "Time left 170"], [7, "Blue 3", "Time left 170"]],
  );
});

Deno.test("the end screen says which rule ended the run", () => {
  for (
    const [game, why] of [
      [during("scoring", 14, 99), /Out of moves.* 14.* needed 15/],
      [during("penalty", 16, 99), /Penalty.* 16.* 15 or less/],
      [during("scoring", 30, 0, "o>1"), /31.* 30 /],
      [during("penalty", 1, 0, "o>1"), /reached 0/],
      [board("o>X"), /obstacle.*shield was ready/],
      [board("<o"), /wall/],
    ]
  ) {
    assert.match(entertainment.ending(move(game).state, outcome(game)).detail, why);
  }
  const duel = move(board("o>.\n=EX", "two-players"));
  assert.deepEqual(cartridge.screen("two-players").ending(duel.state, outcome(duel)), {
    title: "Blue wins!",
    detail: "Red hit an obstacle.",
  });
});

Deno.test("the coach teaches a newcomer the turn, the shield and the portal as each comes up", () => {
  const tip = (drawing, novice = true) =>
    cartridge.screen("single").coach(board(drawing).state, words, novice, 0);
  assert.deepEqual(tip("...<o"), { text: "Wall ahead! Swipe down to turn", direction: "down" });
  assert.match(tip("o>...X").text, /Tap for the shield/);
  assert.match(tip("o>..A\nA").text, /twin/);
  assert.equal(tip("o>...X", false), undefined);
  assert.match(
    entertainment.coach(during("scoring", 5, 50).state, words, true, 0).text,
    /Tap for Haste: it slows/,
  );
});

Deno.test("in practice the coach calls each danger however long the run, and never into a crash", () => {
  function tip(drawing, practice) {
    const { state, snake } = board(drawing);
    Object.assign(snake, { moves: 500, recharge: 50 });
    return cartridge.screen("single").coach(state, words, true, 0, practice);
  }
  assert.equal(tip("...<o", false), undefined);
  assert.equal(tip("...<o", true).direction, "down");
  assert.equal(tip("....\no>.X\n.X..", true).direction, "up");
  assert.deepEqual(tip("o>.X\n.X..", true), { text: "Block ahead!" });
  assert.match(tip("oooo\n.o>o\n.ooo", true).text, /^Mind your tail!/);
});

Deno.test("each of two players is told their colour, and then whom they wait for", () => {
  const { state } = tick(begin("two-players"), up);
  const tips = [0, 1].map((seat) =>
    cartridge.screen("two-players").coach(state, words, false, seat).text
  );
  assert.deepEqual(tips, ["Ready! Waiting for Red", "You are Red (+). Swipe to start"]);
});

Deno.test("through whole games, each figure shows once, tips are short, and meals and endings are felt", () => {
  for (const { id } of snakeGame.about.modes) {
    const screen = cartridge.screen(id);
    const playback = startPlayback(snakeGame.revisions, replayOf(autoplay(snakeGame, id, 1)));
    const { state } = playback.run;
    assert.match(screen.coach(state, words, false, 0).text, /Swipe to start/);
    for (let events; (events = playback.step());) {
      for (const event of events) {
        const used = new Set();
        screen.react(
          event,
          state,
          new Proxy({}, {
            get: (_, name) => (...values) => {
              assert.ok(!values.some((value) => value === undefined || Number.isNaN(value)));
              used.add(name);
            },
          }),
        );
        if (["eat", "swerve", "portal", "bonus", "end"].includes(event.kind)) {
          assert.ok(used.has("sound") && used.has("vibrate") && used.size > 2, event.kind);
        }
        const { figures, centre } = screen.readout(state);
        const keys = [...figures, centre ?? []].flat().map(({ key }) => key);
        assert.equal(new Set(keys).size, keys.length);
        assert.ok((screen.coach(state, words, true, 0)?.text.length ?? 0) <= 45);
      }
    }
  }
});

Deno.test("an event has the same effects, whatever has become of the run since", () => {
  for (const { id } of snakeGame.about.modes) {
    const playback = startPlayback(snakeGame.revisions, replayOf(autoplay(snakeGame, id, 2)));
    const first = structuredClone(playback.run.state);
    const effectsOf = (event, state) => {
      const calls = [];
      const effects = new Proxy({}, {
        get: (_, name) => (...values) => calls.push([name, values]),
      });
      cartridge.screen(id).react(event, state, effects);
      return calls;
    };
    for (let events; (events = playback.step());) {
      for (const event of events) {
        assert.deepEqual(effectsOf(event, first), effectsOf(event, playback.run.state));
      }
    }
  }
});

Deno.test("the tune's voices keep in step, and in C major", () => {
  const voices = music.voices.map(stepsOf);
  assert.deepEqual(voices.map(({ length }) => length), [128, 128, 16]);
  for (const note of voices.flat()) assert.ok([0, 2, 4, 5, 7, 9, 11].includes((note + 24) % 12));
});
