import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createWorld, DODGE, METEOR, provedScore, SNAKE, SNAKE_DUEL } from "./world.ts";

const NAMES = ["maker", "ann", "bob", "cy"];
const RUNS = Number(Deno.env.get("ROOM_RUNS") ?? 25);
const PLANS = [[METEOR, SNAKE, DODGE], [SNAKE, METEOR], [SNAKE_DUEL, METEOR]]
  .map((rounds) => rounds.map((round) => ({ ...round, seconds: 8 })));

/** What someone does. A refusal is as good an outcome as any. */
const ACTS = {
  join: (phone) => phone.session.join(phone.name),
  leave: (phone) => phone.session.leave(),
  start: (phone) => phone.session.start(),
  skip: (phone) => phone.session.skip(),
  again: (phone) => phone.session.again(),
  remove: (phone, other) => phone.session.remove(other.name),
  drop: (phone) => void (phone.network.reachable = false),
  return: (phone) => void (phone.network.reachable = true),
  stall: (phone) => void phone.stall(2000),
  reload: (phone) => phone.reload(),
  lock: (phone) => phone.lock(),
  unlock: (phone) => phone.unlock(),
};

const someone = fc.nat(NAMES.length - 1);
const events = fc.array(
  fc.record({
    act: fc.constantFrom(...Object.keys(ACTS), "start", "start", "return", "restart", "delete"),
    who: fc.oneof(fc.constant(0), someone),
    whom: someone,
    thenMs: fc.constantFrom(0, 40, 300, 2000, 6000),
  }),
  { minLength: 10, maxLength: 30 },
);

function checkResults({ results, rounds }) {
  for (const [index, rows] of results.entries()) {
    assert.equal(new Set(rows.map(({ player }) => player)).size, rows.length);
    for (const row of rows) {
      if (rounds[index].mode === SNAKE_DUEL.mode) {
        assert.ok([0, 1].some((seat) => provedScore(row, seat) === row.score));
        continue;
      }
      assert.equal(row.score, provedScore(row));
      for (const other of rows) {
        if (row.points === 0 || other.points === 0) {
          assert.equal(Math.sign(row.points - other.points), Math.sign(other.place - row.place));
          continue;
        }
        assert.equal(Math.sign(row.score - other.score), Math.sign(other.place - row.place));
        assert.equal(row.place + row.points, other.place + other.points);
      }
    }
  }
}

async function playOut(rounds, seed, happenings) {
  const world = createWorld(rounds, { seed });
  const phones = [];
  for (const name of NAMES) phones.push(await world.visit(name, { delayMs: 20 * phones.length }));
  for (const phone of phones.slice(0, 3)) await phone.ask("join", phone.name);
  const screen = await world.visit(undefined, { big: true });
  const removed = new Set();
  const faults = [];

  for (const { act, who, whom, thenMs } of happenings) {
    const before = world.answer();
    if (act === "restart") {
      world.restart();
      assert.deepEqual({ ...world.answer(), phase: "" }, { ...before, phase: "" });
    } else if (act === "delete") {
      if (who > 0) world.room.updatePlayer(NAMES[who], undefined, world.now());
      if (who > 0) removed.delete(NAMES[who]);
    } else {
      ACTS[act](phones[who], phones[whom])?.catch(({ code }) => faults.push(code));
    }
    await world.pass(thenMs);
    const { members, results } = world.room.stored;
    for (const { player, status } of members) if (status === "removed") removed.add(player);
    const shown = JSON.stringify(world.answer());
    for (const player of removed) assert.ok(!shown.includes(`"player":"${player}"`));
    assert.ok(results.length <= rounds.length);
    checkResults(world.room.stored);
  }

  // Whatever has happened, the room still gets to its podium, and all see the same one.
  for (const phone of phones) {
    phone.network.reachable = true;
    phone.unlock();
  }
  await world.pass(2500);
  await world.until(() => world.phase() !== "playing", 1_000_000);
  await phones[0].ask("join");
  while (world.phase() !== "podium") {
    if (await phones[0].ask("start")) await phones[0].ask("skip");
    await world.until(() => world.phase() !== "playing", 1_000_000);
  }
  await world.until(() => !world.room.stored.results.flat().some(({ late }) => late), 32_000);
  await world.pass(500);
  checkResults(world.room.stored);
  for (const { name, state } of phones) {
    if (state.connection === "open") assert.deepEqual(state.view, screen.state.view);
    else {assert.ok(world.room.stored.members.some((m) =>
        m.player === name && m.status === "removed"
      ));}
  }
  const results = world.answer().rounds.flatMap((round) => round.results);
  for (const { player, points } of screen.state.view.standings) {
    const own = results.filter((result) => result.player === player);
    assert.equal(points, own.reduce((sum, result) => sum + result.points, 0));
  }
  assert.ok(!faults.includes("fault") && !faults.includes("bad-message"), `${faults}`);
}

Deno.test("through joins, drops, removals and restarts, all see one podium that replays prove", () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...PLANS), fc.nat(), events, playOut),
    { seed: 16, numRuns: RUNS, endOnFailure: true },
  ));
