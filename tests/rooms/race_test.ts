import assert from "node:assert/strict";
import { allModes } from "../../src/engine/modes.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { encodeLog, MAX_WAIT_STEPS, playStep, startRoundRun } from "../../src/engine/round.ts";
import { replayOf } from "../../src/engine/run.ts";
import { games } from "../../src/games/rules.ts";
import { watcherDriver } from "../../src/live/drivers.ts";
import { leadingSeat, nearestRivals } from "../../src/live/rivals.ts";
import { createWorld, DODGE, METEOR, provedScore, SNAKE } from "./world.ts";

const GOOD = { style: "good" };
const IDLE = { style: "idle" };
const ownReplay = ({ driver }) => encodeReplay(replayOf(driver.run));
const revisionsOf = ({ game }) => games.find(({ about }) => about.id === game).revisions;

Deno.test("who does not move is started after 3 s, in every mode and revision", () => {
  for (const { game, mode } of allModes(games).filter(({ mode }) => mode.players === 1)) {
    const revisions = revisionsOf({ game: game.id });
    for (let revision = 1; revision <= revisions[mode.id].length; revision++) {
      const played = startRoundRun(revisions, { game: game.id, mode: mode.id, revision, seed: 7 });
      while (played.steps < MAX_WAIT_STEPS) playStep(played, 0);
      assert.equal(played.run.ticks, 0);
      for (let step = 0; step < 20; step++) playStep(played, 0);
      assert.equal(played.run.ticks, 20, `${game.id}/${mode.id}`);
    }
  }
});

Deno.test("each result is the run that its phone played, and places give points", async () => {
  const world = createWorld([{ ...SNAKE, seconds: 15 }, { ...DODGE, seconds: 15 }]);
  const phones = [
    await world.join("ann", { ...GOOD, delayMs: 200 }),
    await world.join("bob", IDLE),
    await world.join("cy", IDLE),
  ];
  for (const round of [0, 1]) {
    await world.start();
    assert.deepEqual(world.answer().rounds[round].results, []);
    await world.until(() => world.phase() !== "playing");
    for (const phone of phones) {
      const result = world.result(phone.name, round);
      assert.equal(result.replay, ownReplay(phone));
      assert.equal(result.score, provedScore(result));
      assert.match(result.replay, /\.race\./);
      assert.equal(result.late, undefined);
    }
  }
  await world.pass(1000);
  for (const { state } of phones) {
    assert.equal(state.view.phase, "podium");
    assert.deepEqual(
      state.view.standings.map(({ name, place, points, wins }) => [name, place, points, wins]),
      [["ann", 1, 6, 1], ["bob", 2, 4, 0], ["cy", 2, 4, 0]],
    );
  }
});

Deno.test("a phone with no network for 38 s plays on to the clock's end, whatever its rival does", async () => {
  for (const rival of ["careless", "idle"]) {
    const world = createWorld([SNAKE]);
    const ann = await world.join("ann", GOOD);
    await world.join("bob", { style: rival });
    await world.start();
    await world.pass(2000);
    ann.network.reachable = false;
    await world.pass(38_000);
    assert.deepEqual([ann.state.connection, world.phase()], ["lost", "playing"]);
    ann.network.reachable = true;
    await world.until(() => world.phase() === "podium");
    assert.equal(world.result("ann").replay, ownReplay(ann));
    assert.ok(ann.driver.run.ticks > 59 * 60);
  }
});

Deno.test("a run that comes within the grace counts, and one after it changes nothing", async () => {
  for (const [afterMs, counts] of [[25_000, true], [32_000, false]]) {
    const world = createWorld([{ ...SNAKE, seconds: 20 }]);
    const ann = await world.join("ann", GOOD);
    await world.join("bob", IDLE);
    await world.start();
    await world.pass(1000);
    ann.network.reachable = false;
    await world.until(() => world.phase() === "podium");
    const { late, ...provisional } = world.result("ann");
    assert.ok(late && provisional.replay !== ownReplay(ann));
    await world.pass(afterMs);
    ann.network.reachable = true;
    await world.until(() => ann.state.connection === "open");
    await world.pass(500);
    if (counts) assert.equal(world.result("ann").replay, ownReplay(ann));
    else assert.deepEqual(world.result("ann"), provisional);
  }
});

Deno.test("a phone that has closed the page is neither waited for nor awaited", async () => {
  const world = createWorld([SNAKE]);
  const ann = await world.join("ann", GOOD);
  await world.join("bob", IDLE);
  await world.start();
  await world.pass(1000);
  ann.close();
  assert.ok(await world.until(() => world.phase() === "podium") < 15_000);
  assert.equal(world.result("ann").late, undefined);
});

Deno.test("a locked phone's run is waited for while it is alive", async () => {
  const world = createWorld([DODGE]);
  const [ann, bob] = [await world.join("ann", GOOD), await world.join("bob", IDLE)];
  await world.start();
  await world.until(() => bob.driver.phase() === "over");
  ann.lock();
  await world.pass(6500);
  ann.unlock();
  await world.pass(100);
  assert.equal(world.phase(), "playing");
});

Deno.test("through an outage one handshake fails, and the phone is back soon after it", async () => {
  const world = createWorld([SNAKE]);
  const ann = await world.join("ann");
  ann.network.reachable = false;
  await world.pass(60_000);
  assert.equal(ann.network.handshakes, 2);
  ann.network.reachable = true;
  assert.ok(await world.until(() => ann.state.connection === "open") < 2500);
});

Deno.test("a run that comes late and repeats a rival's takes no place, even a little changed", async () => {
  for (const changed of [false, true]) {
    const world = createWorld([{ ...SNAKE, seconds: 15 }]);
    const ann = await world.join("ann", GOOD);
    await world.join("bob", IDLE);
    (await world.join("mal")).close();
    const mal = await world.raw("mal");
    await world.start();
    const { seed } = ann.state.view.round.setup;
    while (world.phase() === "playing") {
      mal.send({ type: "ping", sent: 0 });
      await world.pass(1000);
    }
    const log = structuredClone(ann.session.line.inputs().own);
    if (changed) log.inputs[log.length - 2] ^= 1;
    mal.send({ type: "inputs", seed, from: 0, track: encodeLog(log, 0), last: true });
    await world.pass(500);
    assert.equal(world.result("mal").score, world.result("ann").score);
    assert.deepEqual(
      ann.state.view.results[0].map(({ player, points, copied }) => [player, points, copied]),
      [["ann", 3, undefined], ["bob", 2, undefined], ["mal", 0, true]],
    );
  }
});

Deno.test("a late run that is as idle as a rival's is no copy", async () => {
  const world = createWorld([{ ...SNAKE, seconds: 10 }]);
  const ann = await world.join("ann", IDLE);
  await world.join("bob", IDLE);
  await world.start();
  ann.stall(12_000);
  await world.until(() => world.result("ann") && !world.result("ann").late);
  assert.deepEqual(world.room.stored.results[0].map(({ place }) => place), [1, 1]);
});

Deno.test("a round outlasts a gap in most of the room's network", async () => {
  const world = createWorld([SNAKE]);
  await world.join("ann", IDLE);
  const others = [await world.join("bob", GOOD), await world.join("cy", GOOD)];
  await world.start();
  await world.until(() => others[0].state.live.some(({ out }) => out));
  for (const phone of others) phone.network.reachable = false;
  await world.pass(15_000);
  assert.equal(world.phase(), "playing");
});

Deno.test("after a reload or a locked screen the missed steps are idle", async () => {
  const world = createWorld([{ ...DODGE, seconds: 8 }]);
  const ann = await world.join("ann", GOOD);
  await world.start();
  await world.pass(400);
  ann.reload();
  await world.pass(400);
  assert.equal(ann.driver.phase(), "playing");
  ann.lock();
  await world.pass(1000);
  const { ticks } = ann.driver.run;
  ann.unlock();
  await world.pass(20);
  assert.ok(ann.driver.run.ticks >= ticks + 60);
  const [input, held] = ann.driver.run.tracks[0].slice(-2);
  assert.ok(input === 0 && held >= 60);
  await world.until(() => world.phase() === "podium");
  assert.equal(world.result("ann").replay, ownReplay(ann));
});

Deno.test("who comes late watches, and plays from the next round", async () => {
  const world = createWorld([{ ...SNAKE, seconds: 15 }, METEOR]);
  const ann = await world.join("ann", GOOD);
  await world.start();
  await world.pass(9000);
  const [bob, screen] = [await world.join("bob"), await world.visit(undefined, { big: true })];
  assert.equal(bob.state.seat, undefined);
  const watchers = [bob, screen].map(({ session, state }) =>
    watcherDriver(session, revisionsOf(SNAKE), leadingSeat(state.live))
  );
  async function watch(ms) {
    for (let passed = 0; passed < ms; passed += 20) {
      await world.pass(20);
      for (const watcher of watchers) watcher.advance(0.02, () => {});
    }
  }
  await watch(2000);
  for (const { run } of watchers) assert.ok(ann.driver.run.ticks - run.ticks < 40);
  await watch(6000);
  for (const { run } of watchers) assert.deepEqual(run.state, ann.driver.run.state);
  assert.deepEqual(world.answer().rounds[0].results.map(({ player }) => player), ["ann"]);
  await world.start();
  assert.equal(bob.state.seat, 1);
});

Deno.test("a phone shows three rivals as ghosts, a moment behind", async () => {
  const world = createWorld([METEOR]);
  const phones = [];
  for (const name of "abcde") phones.push(await world.join(name, GOOD));
  await world.start();
  await world.pass(3000);
  const { state, ghosts } = phones[0].driver.scene();
  assert.equal(ghosts.length, 3);
  for (const { ticks } of ghosts) assert.ok(ticks < state.ticks && ticks > state.ticks - 40);
});

Deno.test("the nearest rivals change one at a time, and leave when they are out", () => {
  const live = [50, 10, 90, 20, 49, 51].map((score, seat) => ({ seat, score }));
  assert.deepEqual(nearestRivals(live, 0, []), [4, 5, 3]);
  assert.deepEqual(nearestRivals(live, 0, [1, 2, 3]), [3, 1, 4]);
  live[4].out = true;
  assert.deepEqual(nearestRivals(live, 0, [4, 5, 3]), [5, 3, 1]);
});
