/** Rooms of 50 phones and a big screen in a round of Meteor Evader, whose inputs are the densest. */

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { playStep, startRoundRun, stepsIn } from "../../src/engine/round.ts";
import { meteorEvader } from "../../src/games/meteor_evader/game.ts";
import { moveInput, moveX, moveY, TOP_SPEED } from "../../src/games/meteor_evader/rules/input.ts";
import { WEB_PLATFORM } from "../../src/live/connection.ts";
import { openSession } from "../../src/live/session.ts";
import { MAX_PLAYERS, roundSteps } from "../../src/protocol/room.ts";
import { apiClient, eventually } from "../server/client.ts";

export const newSecret = () => randomBytes(16).toString("hex");

/** The game's own program with a shaking thumb, so that nearly every step has a new input. */
export function shakyPilot({ mode, seed }) {
  const pilot = meteorEvader.autoplay(mode, 0, seed);
  const shake = (speed) =>
    Math.max(-TOP_SPEED, Math.min(TOP_SPEED, speed + Math.floor(Math.random() * 3) - 1));
  return {
    input(state) {
      const input = pilot.input(state);
      return moveInput(shake(moveX(input)), shake(moveY(input)));
    },
  };
}

/** The inputs of a run that lasts the whole round, or of the longest of a few tries. */
function record(round) {
  let best = [];
  for (let tries = 0; tries < 5 && best.length < roundSteps(round); tries++) {
    const played = startRoundRun(meteorEvader.revisions, round.setup);
    const pilot = shakyPilot(round.setup);
    const inputs = [];
    while (inputs.length < roundSteps(round) && !played.run.outcome) {
      inputs.push(pilot.input(played.run.state));
      playStep(played, inputs.at(-1));
    }
    if (inputs.length > best.length) best = inputs;
  }
  return best;
}

/** A real session that follows three rivals. Its inputs are recorded, to spare the sender. */
function openPhone(origin, code, recorded) {
  function press() {
    const inputs = session.line.inputs();
    if (!inputs?.own) return;
    const { own, round } = inputs;
    const due = Math.min(Math.floor(stepsIn(session.now() - round.startsAt)), recorded().length);
    while (own.length < due) own.inputs[own.length] = recorded()[own.length++];
    for (const next of [1, 2, 3]) inputs.read((session.state.seat + next) % round.players.length);
  }
  const every = (ms, send) =>
    WEB_PLATFORM.every(ms, () => {
      press();
      send();
    });
  const platform = { ...WEB_PLATFORM, every };
  const session = openSession({ origin, code, secret: newSecret(), platform });
  return session;
}

export async function join(session) {
  await eventually(() => assert.equal(session.state.connection, "open"));
  await session.join();
}

/** `onScreen` is called with the big screen's session after each message that it gets. */
export async function fillRoom(origin, { seconds, players = MAX_PLAYERS, onScreen }) {
  const maker = apiClient((path, init) => fetch(origin + path, init)).player();
  const rounds = [{ game: "meteor-evader", mode: "classic", seconds }];
  const { code } = (await maker.call("POST", "/rooms", { rounds })).body;
  const connect = (url, listener) =>
    WEB_PLATFORM.connect(url, {
      ...listener,
      heard(text) {
        listener.heard(text);
        onScreen?.(screen);
      },
    });
  const screen = openSession({ origin, code, big: true, platform: { ...WEB_PLATFORM, connect } });
  let recorded = [];
  const phones = [];
  // Real phones do not send in step, so each begins at a moment of its own.
  while (phones.length < players) {
    phones.push(openPhone(origin, code, () => recorded));
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  await Promise.all(phones.map(join));
  return {
    code,
    screen,
    async start() {
      await maker.call("POST", `/rooms/${code}/start`);
      await eventually(() => assert.ok(screen.state.view.round));
      recorded = record(screen.state.view.round);
    },
    playing: () => screen.state.live.filter(({ out, silent }) => !out && !silent).length,
    close: () => [screen, ...phones].forEach((session) => session.close()),
  };
}
