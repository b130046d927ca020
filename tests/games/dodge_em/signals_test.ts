import assert from "node:assert/strict";
import { createRandom, pick } from "../../../src/engine/random.ts";
import {
  choices,
  copyOf,
  startingChoices,
  turnsSurvived,
} from "../../../src/games/dodge_em/players/forecast/choices.ts";
import { signalsOf } from "../../../src/games/dodge_em/players/forecast/signals.ts";
import { drive } from "../../../src/games/dodge_em/rules/arena.ts";
import { reachedTurn } from "../../../src/games/dodge_em/rules/car.ts";
import { FAST, PRESS } from "../../../src/games/dodge_em/rules/input.ts";
import { revisions } from "../../../src/games/dodge_em/rules/revisions.ts";
import { RIGHT } from "../../../src/games/dodge_em/rules/roadways.ts";
import { arenaOf, newRun, seeds, until } from "./driving.ts";

/** Well past what the warnings look at. */
const FAR_TURNS = 7;

const hasWayOut = (choice) => turnsSurvived(choice, FAR_TURNS) > FAR_TURNS;

/** Looks at every way to take each turn of random safe drives, through Endless's first 8 levels. */
function eachChoice(look) {
  for (const seed of seeds(16)) {
    const random = createRandom(seed);
    const { arena: parked } = revisions.endless[0].levels.start(seed, seed % 8 + 1);
    let { arena } = pick(random, startingChoices(parked).filter(hasWayOut));
    for (let turn = 0; turn < 12 && arena.result === "open"; turn++) {
      const options = choices(arena);
      for (const choice of options) {
        const set = copyOf(arena);
        set.player.pending = choice.shift;
        look(set, choice);
      }
      arena = pick(random, options.filter(hasWayOut)).arena;
    }
  }
}

Deno.test("the stretch is red exactly when the next turn leads to a crash that nothing avoids", () => {
  const seen = new Set();
  eachChoice((arena, choice) => {
    const urgent = signalsOf(arena).meeting?.urgent ?? false;
    assert.equal(urgent, !hasWayOut(choice));
    seen.add(urgent);
  });
  assert.equal(seen.size, 2);
});

Deno.test("the cars meet where the stretch shows, and blue cars cross as they signal", () => {
  let meetings = 0;
  eachChoice((arena) => {
    const { meeting, shifts } = signalsOf(arena);
    const crossed = [];
    if (!meeting) return;
    until(() => arena.result !== "open", () => {
      const events = drive(arena, 0);
      arena.opponents.forEach((car, at) => {
        if (reachedTurn(car)) crossed[at] ??= car.roadway - car.cameOn;
      });
      return events;
    });
    assert.deepEqual([arena.result, arena.player], ["crash", meeting.car]);
    assert.deepEqual(shifts, arena.opponents.map((_, at) => crossed[at] ?? 0));
    meetings++;
  });
  assert.ok(meetings > 100);
});

Deno.test("at double speed, the warning shows from the turn before, for 0.45 s at least", () => {
  const leads = [];
  for (const seed of seeds(40)) {
    const random = createRandom(seed);
    const { arena } = revisions.classic[0].levels.start(seed, seed % 4 + 1);
    let lead;
    while (arena.result === "open") {
      drive(arena, FAST + (arena.ticks === 0 ? PRESS.down : 0));
      if (reachedTurn(arena.player)) {
        if (lead > 0) leads.push(lead);
        arena.player.pending = pick(random, [0, 1, 1]);
        lead = 0;
      }
      if (signalsOf(arena).meeting?.urgent) lead++;
    }
  }
  assert.ok(leads.length > 20);
  assert.ok(Math.min(...leads) >= 27, `${Math.min(...leads)} ticks`);
});

Deno.test("a warning follows the player's press and speed at once", () => {
  const arena = arenaOf(2, [RIGHT]);
  const before = signalsOf(arena).meeting;
  drive(arena, FAST);
  assert.notDeepEqual(signalsOf(arena).meeting.car.x, before.car.x);
  assert.equal(signalsOf(arena).meeting.turns, 0);
  drive(arena, PRESS.down);
  assert.notEqual(signalsOf(arena).meeting?.turns, 0);
});

Deno.test("in versus the stretch guesses nothing of the rival's turns", () => {
  const { arena } = newRun("versus").state;
  drive(arena, PRESS.down, 0);
  assert.equal(signalsOf(arena).meeting, undefined);
});
