/** One room and its phones, with real sessions and real logic on a faked clock and network. */

import assert from "node:assert/strict";
import { decodeReplay } from "../../src/engine/replay.ts";
import { inputsOf } from "../../src/engine/round.ts";
import { verifyPartial } from "../../src/engine/verify.ts";
import { games } from "../../src/games/rules.ts";
import { openSession } from "../../src/live/session.ts";
import { simulatePlayer } from "../../src/live/simulated_player.ts";
import { hash } from "../../src/server/codes.ts";
import { converse } from "../../src/server/rooms/conversation.ts";
import { openRoom } from "../../src/server/rooms/room.ts";
import { answerOf } from "../../src/server/rooms/views.ts";

const STEP_MS = 20;
const START = Date.UTC(2027, 0, 1);

export const METEOR = { game: "meteor-evader", mode: "classic", seconds: 60 };
export const SNAKE = { game: "snake", mode: "single", seconds: 60 };
export const DODGE = { game: "dodge-em", mode: "classic", seconds: 60 };
export const SNAKE_DUEL = { game: "snake", mode: "two-players", seconds: 60 };
export const DODGE_DUEL = { game: "dodge-em", mode: "versus", seconds: 60 };

/** The games, with these in place of their human-like players. */
function playedBy(source, onCourse = () => ({ input: () => 0 })) {
  return games.map((game) => ({
    ...game,
    human: (options) => source(game, options),
    courses: game.courses && { ...game.courses, human: onCourse },
  }));
}

/** Plays a course's route, tick for tick. */
function followRoute({ route }) {
  const inputs = inputsOf(route, Infinity);
  return { input: ({ ticks }) => inputs[ticks] };
}

const STYLES = {
  idle: playedBy(() => ({ input: () => 0 })),
  /** It outlasts a round of a minute. */
  good: playedBy((game, { mode, seat, seed }) => game.autoplay(mode, seat, seed), followRoute),
  /** Each game takes the inputs 0 to 3. */
  careless: playedBy((_, { seed }) => ({
    input() {
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      return seed % 11 === 0 ? seed >>> 30 : 0;
    },
  })),
};

/** A player's id is their name, and the maker's is `maker`. */
export function createWorld(rounds, { seed = 1 } = {}) {
  let time = START;
  const timers = new Set();
  const links = new Set();
  const phones = new Set();
  const names = new Map();
  const newSeed = () => seed = (Math.imul(seed, 747796405) + 2891336453) >>> 0;
  const made = {
    code: "CDFGHJ",
    maker: "maker",
    made: time,
    expires: Infinity,
    rounds,
    playing: false,
    closed: false,
    nicknames: false,
    makerCame: "never",
    members: [],
    results: [],
  };
  let room = openRoom(made, time, newSeed);

  function secretOf(name) {
    const secret = hash(name);
    names.set(hash(secret), name);
    return secret;
  }

  /** A socket. `network` may change at any time. */
  function connect(network, listener) {
    const link = { network, up: [], down: [], dead: false };
    const post = (queue, deliver) => queue.push({ due: time + network.delayMs, deliver });
    const conversation = converse({
      send(text) {
        network.bytes += text.length;
        post(link.down, () => listener.heard(text));
      },
      close: () => post(link.down, link.cut),
    }, {
      now: () => time,
      room: () => Promise.resolve(room),
      identify: (key) => Promise.resolve(names.get(key)),
      register: (key, name) => Promise.resolve({ player: names.get(key), name: name ?? "Someone" }),
    });
    link.checkAlive = conversation.checkAlive;
    link.checkAt = time + 8000;
    link.cut = () => {
      links.delete(link);
      conversation.closed();
      if (!link.dead) listener.closed();
    };
    links.add(link);
    network.handshakes++;
    post(link.down, listener.opened);
    return {
      send: (text) => post(link.up, () => conversation.hear(text)),
      close: () => post(link.up, link.cut),
    };
  }

  function carry(link) {
    link.dead ||= !link.network.reachable;
    if (time >= link.checkAt) {
      link.checkAt = time + 8000;
      link.checkAlive();
    }
    if (link.dead || time < link.network.stalledUntil) return;
    for (const queue of [link.up, link.down]) {
      while (queue[0]?.due <= time && links.has(link)) queue.shift().deliver();
    }
  }

  async function step() {
    time += STEP_MS;
    for (const link of [...links]) carry(link);
    // A hello and a join wait for promises that are already resolved.
    for (let turn = 0; turn < 4; turn++) await undefined;
    room.advance(time);
    for (const phone of phones) if (!phone.locked) phone.player.frame(STEP_MS / 1000);
    for (const timer of [...timers]) {
      if (time < timer.due) continue;
      timer.due = time + timer.ms;
      timer.action();
    }
  }

  async function pass(ms) {
    for (const end = time + ms; time < end;) await step();
  }

  /** Gives the time that it took. */
  async function until(condition, mostMs = 200_000) {
    const from = time;
    while (!condition()) {
      assert.ok(time - from < mostMs, `This never held: ${condition}`);
      await step();
    }
    return time - from;
  }

  async function outcome(command) {
    let answer;
    command.then(() => answer = {}, (error) => answer = error);
    await until(() => answer);
    return answer.code;
  }

  function newNetwork(delayMs = 20) {
    return { delayMs, reachable: true, stalledUntil: 0, handshakes: 0, bytes: 0 };
  }

  function newPlatform(network) {
    const loadedAt = time;
    return {
      now: () => time - loadedAt,
      random: () => newSeed() / 2 ** 32,
      connect: (_, listener) => connect(network, listener),
      probe: (_, tell) => void Promise.resolve(network.reachable).then(tell),
      every(ms, action) {
        const timer = { ms, action, due: time + ms };
        timers.add(timer);
        return () => timers.delete(timer);
      },
    };
  }

  /** A device that has the room's page open. */
  function open(name, { style = "careless", big, delayMs } = {}) {
    const network = newNetwork(delayMs);
    const phone = {
      name,
      network,
      locked: false,
      get state() {
        return phone.session.state;
      },
      get driver() {
        return phone.player.driver;
      },
      reload() {
        phone.session?.close();
        const [secret, platform] = [name && secretOf(name), newPlatform(network)];
        phone.locked = false;
        phone.session = openSession({ origin: "http://a", code: "", secret, big, platform });
        const options = { games: STYLES[style], seed: newSeed(), showGhosts: true };
        phone.player = simulatePlayer(phone.session, options);
      },
      lock() {
        phone.locked = true;
        phone.session.suspend();
      },
      unlock() {
        phone.locked = false;
        phone.session.wake();
      },
      stall: (ms) => network.stalledUntil = time + ms,
      /** Lets time pass until the command is answered. Gives the code of its error, if any. */
      ask: (command, ...values) => outcome(phone.session[command](...values)),
      close() {
        phone.session.close();
        phones.delete(phone);
      },
    };
    phone.reload();
    phones.add(phone);
    return phone;
  }

  async function visit(name, options) {
    const phone = open(name, options);
    await until(() => phone.state.connection !== "connecting");
    return phone;
  }

  return {
    now: () => time,
    get room() {
      return room;
    },
    pass,
    until,
    visit,
    async join(name, options) {
      const phone = await visit(name, options);
      assert.equal(await phone.ask("join", name), undefined);
      return phone;
    },
    /** A connection that says whatever the test likes. It is welcomed first, if it has a name. */
    async raw(name) {
      const heard = [];
      const raw = { heard, closed: false };
      const socket = connect(newNetwork(), {
        opened() {},
        heard: (text) => heard.push(JSON.parse(text)),
        closed: () => raw.closed = true,
      });
      raw.send = (message) =>
        socket.send(typeof message === "string" ? message : JSON.stringify(message));
      raw.errors = () => heard.filter(({ type }) => type === "error").map(({ code }) => code);
      if (name) {
        raw.send({ type: "hello", version: 1, secret: secretOf(name) });
        await until(() => heard.length > 0);
      }
      return raw;
    },
    /** Starts the next round as the maker does over HTTP, and lets the countdown pass. */
    async start() {
      room.start("maker", time);
      await pass(5000);
    },
    restart() {
      const saved = structuredClone(room.stored);
      // The store does not keep this, since no late inputs reach the next server.
      for (const result of saved.results.flat()) delete result.late;
      for (const link of [...links]) link.cut();
      room = openRoom(saved, time, newSeed);
    },
    answer: () => answerOf(room.stored),
    phase: () => answerOf(room.stored).phase,
    /** A player's result in a round. */
    result: (player, round = 0) => room.stored.results[round]?.find((one) => one.player === player),
  };
}

/** The score that a result's replay proves, for a seat. */
export function provedScore({ replay }, seat = 0) {
  const run = verifyPartial(games, decodeReplay(replay));
  return run.rules.score(run.state, seat);
}
