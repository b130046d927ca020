import assert from "node:assert/strict";
import { MAX_GUESSED_STEPS } from "../../src/engine/duel/client.ts";
import { COUNTDOWN_MS, createReferee, WAIT_MS, WAITS } from "../../src/engine/duel/referee.ts";
import { IDLE } from "../../src/engine/rules.ts";
import { dodgeEm } from "../../src/games/dodge_em/game.ts";
import { FAST } from "../../src/games/dodge_em/rules/input.ts";
import { snake } from "../../src/games/snake/game.ts";
import { clicker, DUELS, fumbling } from "./players.ts";
import { pressesOnTime, simulateDuel } from "./simulation.ts";

const STEADY = { roundTripMs: 100, jitterMs: 20 };

/** A duel that outlasts the first player's troubles. Each scores twice a second. */
function longDuel(troubles, more = {}) {
  const source = () => ({ input: ({ ticks }) => Number(ticks % 30 === 29) });
  const lines = [{ roundTripMs: 20, troubles }, { roundTripMs: 20 }];
  return simulateDuel({ game: clicker, mode: "duel", seed: 1, lines, source, ...more });
}

for (const { game, mode } of DUELS) {
  const name = game.about.id;
  const play = (seed, lines, onFrame?) => {
    const source = (seat) => fumbling(game, mode, seat, seed);
    return simulateDuel({ game, mode, seed, lines, source, onFrame }).play();
  };

  Deno.test(`${name}: a player's presses keep their steps, however bad the rival's line is`, () => {
    const stalls = [5000, 7000, 9000].map((at) => ({ kind: "stall", at, ms: 700 }));
    const duel = play(3, [STEADY, { roundTripMs: 400, jitterMs: 300, troubles: stalls }]);
    const [steady, shaky] = [0, 1].map((seat) => pressesOnTime(duel, seat));
    assert.ok(steady.made > 5);
    assert.equal(steady.onTime, steady.made);
    assert.ok(shaky.onTime < shaky.made);
  });

  Deno.test(`${name}: no crash is shown before it is certain, and each is heard once`, () => {
    const endingsOf = (state) => state.ending ?? state.crashes + state.clears;
    for (let seed = 1; seed <= 2; seed++) {
      const { referee, phones } = play(seed, [{ roundTripMs: 300 }, STEADY], ({ client }) => {
        assert.equal(endingsOf(client.scene().state), endingsOf(client.run.state));
      });
      const { state } = referee.run;
      const crashes = state.crashes ?? state.snakes.filter(({ crash }) => crash).length;
      for (const { heard } of phones) {
        assert.equal(heard.filter(({ event }) => event.kind === "crash").length, crashes);
      }
    }
  });

  Deno.test(`${name}: the rival only ever moves on, and catches up without a leap`, () => {
    const stalls = [4000, 6000].map((at) => ({ kind: "stall", at, ms: 1500 }));
    let before = 0;
    play(5, [{ ...STEADY, troubles: stalls }, STEADY], ({ client }, seat) => {
      if (seat === 1) return;
      assert.ok(client.run.ticks >= before && client.run.ticks <= before + 4);
      assert.ok(client.scene().delayed?.state === client.run.state || client.result());
      before = client.run.ticks;
    });
  });

  Deno.test(`${name}: two players who never move are started, and the duel ends`, () => {
    const source = () => ({ input: () => IDLE });
    const { referee } = simulateDuel({ game, mode, seed: 1, lines: [STEADY, STEADY], source })
      .play();
    assert.equal(referee.result().forfeit, false);
  });
}

Deno.test("a player's own point is heard at once and the rival's when certain, each only once", () => {
  let checked = 0;
  const duel = longDuel([], {
    lines: [{ ...STEADY, troubles: [{ kind: "stall", at: 5300, ms: 400 }] }, STEADY],
    onFrame({ client, heard }, seat) {
      if (seat === 1) return;
      for (const { tick, event } of heard.slice(checked)) {
        assert.equal(tick > client.run.ticks, event.seat === 0);
      }
      checked = heard.length;
    },
  }).play(8300);
  assert.ok(pressesOnTime(duel, 0).onTime < pressesOnTime(duel, 0).made, "one was rolled back");
  const count = (seat) => duel.phones[0].heard.filter(({ event }) => event.seat === seat).length;
  assert.deepEqual([count(0), count(1)], duel.referee.run.state.points);
  assert.equal(count(1), 10);
});

Deno.test("a held button stays held, and a late press is made once", () => {
  let step = 0;
  const input = () => FAST + (++step % 20 === 0 ? 3 : 0);
  const source = (seat) => seat === 0 ? { input } : { input: () => IDLE };
  const lines = [{ ...STEADY, troubles: [{ kind: "stall", at: 3700, ms: 600 }] }, STEADY];
  const duel = simulateDuel({ game: dodgeEm, mode: "versus", seed: 1, lines, source }).play(5500);
  const [track] = duel.referee.run.tracks;
  for (let at = 0; at < track.length; at += 2) {
    if (track[at] === FAST + 3) assert.ok(track[at + 1] <= 3, "three presses were held up at most");
    else assert.equal(track[at], FAST);
  }
  assert.ok(duel.phones[0].sent.filter(({ kind }) => kind === "press").length < 15);
});

Deno.test("the duel waits for a player who drops, and goes on after a countdown", () => {
  const duel = longDuel([{ kind: "reload", at: 5000, ms: 20_000 }]).play(5100);
  const { ticks } = duel.referee.run;
  const rival = duel.phones[1].client;
  duel.play(15_000);
  assert.deepEqual(rival.waitingFor(), { seat: 0, secondsLeft: 20, waitsLeft: WAITS - 1 });
  duel.play(26_500);
  assert.deepEqual(duel.phones.map(({ client }) => client.countdown()), [2, 2]);
  assert.equal(duel.referee.run.ticks, ticks);
  duel.play(29_000);
  assert.deepEqual(duel.phones.map(({ client }) => client.phase()), ["playing", "playing"]);
  assert.ok(duel.referee.run.ticks > ticks + 50);
});

Deno.test("a player who stays away for 30 s loses", () => {
  const duel = longDuel([{ kind: "cut", at: 5000, ms: 60_000 }]).play(5000 + WAIT_MS - 100);
  assert.equal(duel.referee.result(), undefined);
  const { winner, forfeit } = duel.play(5000 + WAIT_MS + 100).phones[1].client.result();
  assert.deepEqual({ winner, forfeit }, { winner: 1, forfeit: true });
});

Deno.test("a player who drops a fourth time loses", () => {
  const duel = longDuel([4000, 8000, 12_000, 16_000].map((at) => ({ kind: "cut", at, ms: 100 })));
  assert.equal(duel.play(15_900).referee.result(), undefined);
  assert.equal(duel.play(16_100).referee.result().winner, 1);
});

Deno.test("a stall shows as a weak connection on its own phone only, which stops guessing", () => {
  const duel = longDuel([{ kind: "stall", at: 5000, ms: 900 }]).play(5800);
  const [stalled, other] = duel.phones.map(({ client }) => client);
  assert.deepEqual([stalled.isWeak(), other.isWeak()], [true, false]);
  assert.equal(stalled.scene().state.ticks - stalled.run.ticks, MAX_GUESSED_STEPS);
  assert.equal(other.phase(), "playing");
});

Deno.test("a phone whose state has gone wrong reports it, and is mended from the log", () => {
  const duel = longDuel([]).play(5000);
  duel.phones[0].client.run.state.points[1] += 100;
  const { phones: [{ client, sent }], referee } = duel.play(7000);
  assert.equal(sent.filter(({ mismatch }) => mismatch).length, 1);
  referee.resign(1);
  duel.play();
  assert.deepEqual(client.scene().state, referee.run.state);
});

Deno.test("the referee refuses a press that is unknown, future-dated, surplus or a watcher's", () => {
  const setup = { game: "snake", mode: "two-players", revision: 1, seed: 1, origin: {} };
  const referee = createReferee(snake, setup, COUNTDOWN_MS, 0);
  const press = (seat, step, input) =>
    referee.receive(seat, { kind: "press", step, input, hold: false }, 0).refusal;
  assert.match(press(0, 0, 7), /no input 7/);
  assert.match(press(0, 9999, 1), /future/);
  assert.match(press(undefined, 0, 1), /two players/);
  assert.match(Array.from({ length: 200 }, () => press(0, 5, 1)).at(-1), /Too many/);
  assert.equal(press(1, 0, 1), undefined);
});

Deno.test("a stall of the server's own costs neither player a wait", () => {
  const setup = { game: "snake", mode: "two-players", revision: 1, seed: 1, origin: {} };
  const referee = createReferee(snake, setup, 0, 0);
  for (const seat of [0, 1]) referee.receive(seat, { kind: "ping", at: 0 }, 0);
  const [steps, { status }] = referee.advance(5000);
  assert.deepEqual(steps.inputs, [[IDLE, 15], [IDLE, 15]]);
  assert.deepEqual([status.absent, status.waitsLeft], [[], [WAITS, WAITS]]);
});
