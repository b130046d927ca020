import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { WebSocket } from "ws";
import { joinCommand } from "../../src/cli/join.ts";
import { roomsForHost } from "../../src/server/rooms/endpoints.ts";
import { KEEP_MS } from "../../src/protocol/room.ts";
import { LEASE_MS } from "../../src/server/rooms/rooms.ts";
import { renamePlayer, setPlayerHidden } from "../server/store/host_acts.ts";
import { assertProblem, eventually } from "../server/client.ts";
import { testOnBoth, testOnPostgres, testOnSqlite } from "../server/databases.ts";
import { startProxy } from "./proxy.ts";
import { makeRoom, serveRooms, visit } from "./server.ts";
import { METEOR, provedScore, SNAKE } from "./world.ts";

const ROUNDS = [METEOR, SNAKE].map((round) => ({ ...round, seconds: 5 }));

/** Passes the countdown. Someone who sends no step has no result. */
async function playOneStep(server, sessions) {
  await eventually(() => assert.ok(sessions.every(({ state }) => state.view.round)));
  server.clock.ahead += 5000;
  for (const session of sessions) {
    const { seed } = session.state.view.round.setup;
    session.line.send({ type: "inputs", seed, from: 0, track: "C" });
    // Its answer shows that the server has read the step.
    await session.join();
  }
}

testOnSqlite("the routes say what is wrong", async (where) => {
  await using server = await serveRooms(where);
  const [maker, other] = [server.player(), server.player()];
  const make = (rounds) => maker.call("POST", "/rooms", { rounds });
  assertProblem(await server.call("POST", "/rooms", { body: { rounds: ROUNDS } }), 401, /secret/i);
  assertProblem(await make([]), 400, /1 to 10 rounds/);
  assertProblem(await make([{ game: "snake", mode: "" }]), 400, /no mode snake\//);
  assertProblem(await make([{ ...SNAKE, seconds: 1 }]), 400, /seconds/);
  const code = await makeRoom(maker, [{ game: "snake", mode: "single" }]);
  assert.deepEqual(await server.read(`/rooms/${code.toLowerCase()}`), {
    code,
    phase: "lobby",
    members: [],
    rounds: [{ game: "snake", mode: "single", results: [] }],
  });
  assertProblem(await server.call("GET", "/rooms/nothing"), 404, /no room/);
  assertProblem(await other.call("POST", `/rooms/${code}/start`), 403, /runs this room/);
  assertProblem(await maker.call("POST", `/rooms/${code}/start`), 409, /Nobody has joined/);
  using lost = await visit(server.origin, "333333");
  assert.deepEqual([lost.state.connection, lost.state.error.code], ["refused", "no-room"]);

  for (let made = 1; made < 30; made++) await makeRoom(maker, ROUNDS);
  assertProblem(await make(ROUNDS), 429, /rooms from this player/);

  await server.store.write((sql) => sql("update rules set invitation = 'come', nicknames = 1"));
  assertProblem(await other.call("POST", "/rooms", { rounds: ROUNDS }), 403, /invitation/);
  using ann = await visit(server.origin, code, other);
  await assert.rejects(ann.join("Ann"), { code: "invitation-needed" });
  await ann.join("Ann", "come");
  assert.match(ann.state.view.members[0].name, /^\w+ \w+$/);
});

testOnBoth(
  "a restart keeps finished rounds, and the one cut off is played again",
  async (where) => {
    await using first = await serveRooms(where);
    await using proxy = await startProxy(first.origin, { delayMs: 5 });
    const maker = first.player();
    const code = await makeRoom(maker, ROUNDS);
    const phaseIs = (server, phase) =>
      eventually(async () => assert.equal((await server.read(`/rooms/${code}`)).phase, phase));
    using ann = await visit(proxy.origin, code, first.player());
    await ann.join("Ann");
    await maker.call("POST", `/rooms/${code}/start`);
    await playOneStep(first, [ann]);
    first.clock.ahead += 6000;
    await phaseIs(first, "between");
    await eventually(() => assert.equal(ann.state.view.results[0][0].late, undefined));
    await maker.call("POST", `/rooms/${code}/start`);
    const before = await first.read(`/rooms/${code}`);
    assert.equal(before.phase, "playing");
    await first[Symbol.asyncDispose]();

    await using second = await serveRooms(where, { clock: first.clock });
    proxy.retarget(second.origin);
    await eventually(() => assert.equal(ann.state.view.phase, "between"));
    await eventually(() => assert.equal(ann.state.view.interrupted, true));
    assert.deepEqual(await second.read(`/rooms/${code}`), { ...before, phase: "between" });
    assert.equal(before.rounds[0].results[0].score, provedScore(before.rounds[0].results[0]));
    await second.call("POST", `/rooms/${code}/start`, maker);
    await eventually(() => assert.deepEqual([ann.state.view.round?.index, ann.state.seat], [1, 0]));
  },
);

testOnPostgres("two servers never run one room twice", async (where) => {
  await using one = await serveRooms(where, { shared: true });
  await using two = await serveRooms(where, { shared: true, clock: one.clock });
  const maker = one.player();
  const code = await makeRoom(maker, ROUNDS);
  const opened = await Promise.allSettled([one, two].map(({ rooms }) => rooms.open(code)));
  assert.deepEqual(opened.map(({ reason }) => reason?.code).sort(), ["room-elsewhere", undefined]);
  const [runs, other] = opened[0].value ? [one, two] : [two, one];

  using ann = await visit(runs.origin, code, one.player());
  await ann.join("Ann");
  using bob = await visit(other.origin, code, one.player());
  assert.equal(bob.state.error.code, "room-elsewhere");
  assertProblem(await other.call("POST", `/rooms/${code}/start`, maker), 503, /Another server/);
  await ann.close();
  await runs[Symbol.asyncDispose]();
  await eventually(() => assert.deepEqual(bob.state.view?.members[0].name, "Ann"));

  // Its lease runs out, as it would for a server that had hung, and it stops the room by itself.
  const room = await other.rooms.open(code);
  one.clock.ahead += LEASE_MS;
  await eventually(async () => assert.notEqual(await other.rooms.open(code), room));
});

testOnSqlite("rooms follow what the host and the players do in the store", async (where) => {
  await using server = await serveRooms(where);
  const [maker, ...players] = Array.from({ length: 4 }, () => server.player());
  const [code, ending] = [await makeRoom(maker, ROUNDS), await makeRoom(maker, ROUNDS)];
  using ann = await visit(server.origin, code, players[0]);
  using bob = await visit(server.origin, code, players[1]);
  using cy = await visit(server.origin, code, players[2]);
  for (const session of [ann, bob, cy]) await session.join();
  await renamePlayer(server.store, ann.state.you, "Annie");
  await setPlayerHidden(server.store, bob.state.you, true);
  await players[2].call("DELETE", "/me");
  await eventually(() => assert.deepEqual(ann.state.view.members.map((m) => m.name), ["Annie"]));
  assert.deepEqual([bob.state.error.code, cy.state.error.code], ["removed", "removed"]);

  using screen = await visit(server.origin, ending, { big: true });
  await server.rooms.end(ending);
  await eventually(() => assert.equal(screen.state.error?.code, "room-ended"));
  const listed = await roomsForHost(server.store, server.rooms.now());
  assert.deepEqual(listed.map((room) => [room.code, room.phase, room.members]), [[
    code,
    "lobby",
    1,
  ]]);

  server.clock.ahead += KEEP_MS;
  await eventually(async () => {
    assert.deepEqual(await server.store.read((sql) => sql("select * from room_members")), []);
    assert.equal(ann.state.error?.code, "room-ended");
  });
});

testOnSqlite("too large a message is refused, whole or in pieces", async (where) => {
  await using server = await serveRooms(where);
  const code = await makeRoom(server.player(), ROUNDS);
  for (const sizes of [[33_000], Array(40).fill(1000)]) {
    const socket = new WebSocket(`${server.origin}/api/v1/rooms/${code}/socket`);
    await once(socket, "open");
    for (const size of sizes) socket.send(" ".repeat(size), { fin: false });
    assert.equal((await once(socket, "close"))[0], 1009);
  }
});

testOnSqlite("`swerve join` plays to the podium through a cut, and prints it", async (where) => {
  await using server = await serveRooms(where);
  await using proxy = await startProxy(server.origin, { delayMs: 20, jitterMs: 10 });
  const maker = server.player();
  const code = await makeRoom(maker, ROUNDS.slice(0, 1));
  const printed = joinCommand.run([`${proxy.origin}/room/${code.toLowerCase()}/`], {
    players: "3",
  });
  const room = await server.rooms.open(code);
  await eventually(() => assert.equal(room.stored.members.length, 3));
  await maker.call("POST", `/rooms/${code}/start`);
  server.clock.ahead += 8500;
  proxy.cut();
  proxy.restore();
  assert.match(await printed, /^(?:[123]\t\w+ \w+(?: \d)?\t[123](?:\n|$)){3}$/);
  const { results } = (await server.read(`/rooms/${code}`)).rounds[0];
  for (const result of results) assert.equal(result.score, provedScore(result));
  await assert.rejects(joinCommand.run([`${server.origin}/room/333333`], {}), /no room/);
  await assert.rejects(joinCommand.run([code], {}), /must be a room's link/);
});

testOnSqlite("a connection that stops reading is dropped", async (where) => {
  await using server = await serveRooms(where);
  const code = await makeRoom(server.player(), ROUNDS);
  const socket = new WebSocket(`${server.origin}/api/v1/rooms/${code}/socket`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", version: 1 }));
  await once(socket, "message");
  socket.pause();
  const room = await server.rooms.open(code);
  const [peer] = room.peers;
  // This is more than the system's buffers hold. Silence alone would take 8 s to close it.
  for (let sent = 0; sent < 200; sent++) peer.send(" ".repeat(100_000));
  await eventually(() => assert.equal(room.peers.length, 0), 5000);
  socket.terminate();
});

testOnSqlite("requests that are odd, but are no WebSocket's, get a plain answer", async (where) => {
  await using server = await serveRooms(where);
  const cases = [
    ["GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: h2c", 200],
    ["GET /healthz HTTP/1.0", 200],
    ["GET http://a/healthz HTTP/1.1\r\nHost: a", 200],
    ["GET /healthz HTTP/1.1\r\nHost: a/b", 400],
    ["GET /healthz HTTP/1.1\r\nHost: [", 400],
    ["GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket", 404],
  ];
  for (const [request, status] of cases) {
    const socket = connect(Number(new URL(server.origin).port), "127.0.0.1");
    socket.write(`${request}\r\n\r\n`);
    const [answer] = await once(socket, "data");
    socket.destroy();
    assert.match(`${answer}`, new RegExp(`^HTTP/1.1 ${status} `), request);
  }
});

testOnSqlite("a removed player's phone brings in no new player", async (where) => {
  await using server = await serveRooms(where);
  const maker = server.player();
  const code = await makeRoom(maker, ROUNDS);
  const on = (digit) =>
    visit(server.origin, code, { ...server.player(), device: digit.repeat(32) });
  using leader = await visit(server.origin, code, maker);
  using first = await on("a"), second = await on("a"), other = await on("b");
  await first.join();
  await leader.remove(first.state.you);
  await assert.rejects(second.join(), { code: "removed", message: /on this phone/ });
  await other.join();
});

testOnSqlite("joining again and again costs the address nothing", async (where) => {
  await using server = await serveRooms(where);
  const code = await makeRoom(server.player(), ROUNDS);
  using ann = await visit(server.origin, code, server.player());
  await ann.join();
  server.limits.addressWrites.charge("127.0.0.1", 1_000_000);
  await Promise.all([ann.leave(), ann.join()]);
  using bob = await visit(server.origin, code, server.player());
  await assert.rejects(bob.join(), { code: "limit" });
});

testOnBoth("a group keeps the podium of its room, with only its members on it", async (where) => {
  await using server = await serveRooms(where);
  const [maker, member, guest] = Array.from({ length: 3 }, () => server.player());
  const group = (await maker.call("POST", "/groups", { name: "Class" })).body.code;
  await member.call("POST", `/groups/${group}/members`);
  await maker.call("PATCH", `/groups/${group}`, { nicknames: true });
  const body = { rounds: ROUNDS.slice(0, 1), group };
  assertProblem(await guest.call("POST", "/rooms", body), 403, /Join the group/);
  const { code } = (await maker.call("POST", "/rooms", body)).body;
  const podium = () => server.read(`/groups/${group}/podium`);
  assert.deepEqual(await podium(), { at: null, standings: [] });

  using ann = await visit(server.origin, code, member);
  using bob = await visit(server.origin, code, guest);
  await Promise.all([ann.join(), bob.join()]);
  await renamePlayer(server.store, ann.state.you, "Annie");
  assert.equal(ann.state.view.nicknames, true);
  using leader = await visit(server.origin, code, maker);
  await assert.rejects(leader.configure({ nicknames: false }), /nicknames stay on/);
  await maker.call("POST", `/rooms/${code}/start`);
  await playOneStep(server, [ann, bob]);
  server.clock.ahead += 7000;
  await eventually(async () => assert.equal((await podium()).standings.length, 1));
  await server.rooms.end(code);
  const [{ name, ...row }] = (await podium()).standings;
  assert.deepEqual(row, { player: ann.state.you, place: 1, points: 2 });
  assert.notEqual(name, "Annie");
  await member.call("DELETE", "/me");
  assert.deepEqual((await podium()).standings, []);
});
