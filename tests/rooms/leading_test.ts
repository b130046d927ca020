import assert from "node:assert/strict";
import { createWorld, DODGE_DUEL, provedScore, SNAKE, SNAKE_DUEL } from "./world.ts";

const GOOD = { style: "good" };
const names = ({ state }) => state.view.members.map(({ name }) => name);
const wins = ({ state }) => state.view.standings.map(({ name, wins }) => `${name} ${wins}`);

Deno.test("only a leader may lead, and a second tap does nothing more", async () => {
  const world = createWorld([SNAKE, SNAKE, SNAKE]);
  const maker = await world.visit("maker");
  assert.equal(await maker.ask("start"), "too-few-players");
  const ann = await world.join("ann", GOOD);
  for (const command of [["start"], ["skip"], ["again"], ["configure", {}], ["remove", "ann"]]) {
    assert.equal(await ann.ask(...command), "not-leader");
  }
  maker.session.skip();
  assert.equal(await maker.ask("skip"), undefined);
  assert.deepEqual(maker.state.view.results, [[]]);
  maker.session.start();
  assert.equal(await maker.ask("start"), undefined);
  await world.pass(15_000);
  assert.equal(await maker.ask("start"), "out-of-turn");
  assert.equal(await maker.ask("again"), "out-of-turn");
  maker.session.skip();
  await maker.ask("skip");
  assert.ok(await world.until(() => world.phase() === "between") < 500);
  const result = world.result("ann", 1);
  assert.ok(result.score > 0 && !result.late);
  assert.equal(result.score, provedScore(result));
});

Deno.test("the maker closes the room, hides typed names, and removes for good", async () => {
  const world = createWorld([SNAKE]);
  const [maker, ann] = [await world.join("maker"), await world.join("ann")];
  const bob = await world.visit("bob");
  assert.equal(await bob.ask("join", "b".repeat(21)), "bad-name");
  await bob.ask("join", "ann");
  assert.deepEqual(names(bob), ["maker", "ann", "ann 2"]);

  await maker.ask("configure", { closed: true, nicknames: true });
  assert.equal(await (await world.visit("cy")).ask("join"), "room-closed");
  assert.doesNotMatch(JSON.stringify([ann.state.view, world.answer()]), /"name":"ann/);

  await world.start();
  await maker.ask("configure", { closed: false, nicknames: false });
  await maker.ask("remove", "ann");
  await world.pass(100);
  assert.deepEqual([ann.state.connection, ann.state.error.code], ["refused", "removed"]);
  await world.until(() => world.phase() === "podium");
  assert.deepEqual(world.answer().rounds[0].results.map((r) => r.player).sort(), ["bob", "maker"]);
  world.restart();
  assert.equal((await world.visit("ann")).state.error.code, "removed");
});

Deno.test("a member leads while a maker who was connected is gone", async () => {
  const world = createWorld([SNAKE]);
  const [ann, bob] = [await world.join("ann"), await world.join("bob")];
  await world.pass(15_000);
  assert.deepEqual(ann.state.view.leaders, ["maker"]);
  const maker = await world.visit("maker");
  maker.lock();
  await world.pass(9000);
  assert.deepEqual(ann.state.view.leaders, ["maker"]);
  await world.pass(2000);
  assert.deepEqual(bob.state.view.leaders, ["maker", "ann"]);
  assert.equal(await ann.ask("remove", "maker"), "not-leader");
  ann.close();
  await world.pass(500);
  assert.equal(await bob.ask("start"), undefined);
  maker.unlock();
  await world.pass(500);
  assert.deepEqual(bob.state.view.leaders, ["maker"]);
});

Deno.test("Again keeps the people and counts the wins", async () => {
  const world = createWorld([{ ...SNAKE, seconds: 15 }]);
  const maker = await world.join("maker", GOOD);
  const ann = await world.join("ann", { style: "idle" });
  await world.start();
  await world.until(() => ann.state.view.phase === "podium");
  assert.deepEqual(wins(ann), ["maker 1", "ann 0"]);
  maker.session.again();
  assert.equal(await maker.ask("again"), undefined);
  assert.deepEqual([wins(maker), maker.state.view.results], [["maker 1", "ann 0"], []]);
  await world.until(() => maker.state.view.phase === "podium");
  await ann.ask("leave");
  assert.deepEqual([wins(ann), names(ann)], [["maker 2", "ann 0"], ["maker"]]);
});

Deno.test("a room holds 50 players, and a second window takes the place of the first", async () => {
  const world = createWorld([SNAKE]);
  const first = await world.join("p0");
  for (let n = 1; n < 50; n++) await world.join(`p${n}`);
  assert.equal(await (await world.visit("late")).ask("join"), "room-full");
  const [screen, second] = [await world.visit("p0", { big: true }), await world.visit("p0")];
  await world.start();
  assert.equal(first.state.error.code, "replaced");
  assert.deepEqual([screen.state.seat, second.state.seat], [undefined, 0]);
});

Deno.test("a duel starts when both have joined, and either asks for the rematch", async () => {
  for (const round of [SNAKE_DUEL, DODGE_DUEL]) {
    const world = createWorld([round]);
    const ann = await world.join("ann");
    assert.throws(() => world.room.start("maker", world.now()), { code: "too-few-players" });
    const bob = await world.join("bob", { delayMs: 60 });
    const cy = await world.visit("cy");
    assert.equal(await cy.ask("join"), "room-full");
    assert.equal(cy.state.view.phase, "playing");
    await world.until(() => cy.state.view.phase === "podium", 1_000_000);
    for (const [seat, phone] of [ann, bob].entries()) {
      const result = world.result(phone.name);
      assert.equal(result.replay, world.result("ann").replay);
      assert.equal(result.score, provedScore(result, seat));
      assert.equal(cy.state.view.results[0].find((r) => r.player === phone.name).seat, seat);
      assert.equal(result.place === 2, phone.driver.result().winner === 1 - seat);
    }
    assert.equal(await cy.ask("again"), "not-leader");
    assert.equal(await bob.ask("again"), undefined);
    assert.equal(bob.state.view.phase, "playing");
  }
});

Deno.test("a duel waits through a reload, and is lost by who stays away", async () => {
  const world = createWorld([DODGE_DUEL]);
  const [ann, bob] = [await world.join("ann", GOOD), await world.join("bob", GOOD)];
  await world.pass(7000);
  bob.reload();
  await world.pass(500);
  assert.deepEqual([ann.driver.phase(), bob.driver.phase()], ["countdown", "countdown"]);
  await world.pass(4000);
  bob.network.reachable = false;
  const waited = await world.until(() => ann.state.view.phase === "podium");
  assert.ok(waited > 30_000 && waited < 35_000);
  assert.deepEqual(wins(ann), ["ann 1", "bob 0"]);
  assert.equal(world.result("bob").forfeit, true);
  assert.equal(world.result("bob").score, provedScore(world.result("bob"), 1));
  assert.equal(await ann.ask("again"), "too-few-players");
  assert.equal(world.phase(), "podium");
});

Deno.test("a maker who hosts from a big screen keeps the controls, through a restart too", async () => {
  const world = createWorld([SNAKE]);
  const ann = await world.join("ann");
  (await world.visit("maker", { big: true })).lock();
  await world.pass(15_000);
  world.restart();
  await world.pass(15_000);
  assert.deepEqual(ann.state.view.leaders, ["maker"]);
});

Deno.test("everyone is told of a round that a restart cut off, until the next begins", async () => {
  const world = createWorld([SNAKE]);
  const ann = await world.join("ann");
  await world.start();
  assert.equal(ann.state.view.interrupted, false);
  world.restart();
  await world.until(() => ann.state.view.interrupted);
  await world.start();
  assert.equal(ann.state.view.interrupted, false);
});

/** A podium that the maker tops for now, while Ann's better run is awaited. */
async function awaitingAnn() {
  const world = createWorld([{ ...SNAKE, seconds: 15 }]);
  const maker = await world.join("maker", { style: "idle" });
  const ann = await world.join("ann", GOOD);
  await world.start();
  ann.network.reachable = false;
  await world.until(() => maker.state.view.phase === "podium");
  assert.deepEqual(wins(maker), ["maker 0", "ann 0"]);
  return { world, maker, ann };
}

Deno.test("Again waits for a result that is awaited, and the win goes to the right player", async () => {
  const { world, maker, ann } = await awaitingAnn();
  const again = maker.session.again();
  await world.pass(5000);
  assert.equal(world.phase(), "podium");
  ann.network.reachable = true;
  await world.until(() => maker.state.view.phase === "playing");
  await again;
  assert.deepEqual(wins(maker), ["maker 0", "ann 1"]);
});

Deno.test("Again drops an awaited result only when asked to", async () => {
  const { maker } = await awaitingAnn();
  assert.equal(await maker.ask("again", true), undefined);
  assert.deepEqual([maker.state.view.phase, wins(maker)], ["playing", ["maker 1", "ann 0"]]);
});

Deno.test("who is away or leaves earns nothing, and a removed winner's place goes to the next", async () => {
  const world = createWorld([{ ...SNAKE, seconds: 15 }]);
  const maker = await world.join("maker", { style: "idle" });
  await world.join("ann", GOOD);
  (await world.join("away")).close();
  const leaver = await world.join("leaver", GOOD);
  await world.start();
  await world.pass(4000);
  await leaver.ask("leave");
  await world.until(() => maker.state.view.phase === "podium");
  const rows = () => maker.state.view.results[0].map((r) => [r.player, r.place, r.points]);
  assert.deepEqual(rows(), [["ann", 1, 2], ["maker", 2, 1]]);
  await maker.ask("remove", "ann");
  assert.deepEqual(rows(), [["maker", 1, 1]]);
});

Deno.test("a tie of all who played is nobody's win, whoever else has joined", async () => {
  const world = createWorld([{ ...SNAKE, seconds: 15 }]);
  const maker = await world.join("maker", { style: "idle" });
  await world.join("ann", { style: "idle" });
  await world.start();
  await world.until(() => maker.state.view.phase === "podium");
  await world.join("bob");
  assert.deepEqual(wins(maker), ["maker 0", "ann 0", "bob 0"]);
});

Deno.test("one command frees the places of all who are away, and they may come back", async () => {
  const world = createWorld([SNAKE]);
  const ann = await world.join("ann");
  for (let n = 0; n < 49; n++) (await world.join(`junk${n}`)).close();
  const maker = await world.visit("maker");
  assert.equal(await ann.ask("clear"), "not-leader");
  await maker.ask("clear");
  assert.deepEqual(names(maker), ["ann"]);
  await world.join("junk0");
});
