/** The server in this process, with real sockets and a real store, on a clock that can skip ahead. */

import assert from "node:assert/strict";
import { openSession } from "../../src/live/session.ts";
import { createApi } from "../../src/server/api/api.ts";
import { startLimits } from "../../src/server/http/limits.ts";
import { listen } from "../../src/server/http/listener.ts";
import { logWritten } from "../../src/server/process/log.ts";
import { roomEndpoints } from "../../src/server/rooms/endpoints.ts";
import { openRooms } from "../../src/server/rooms/rooms.ts";
import { roomSockets } from "../../src/server/rooms/sockets.ts";
import { readSettings } from "../../src/server/process/settings.ts";
import { openStore } from "../../src/server/store/store.ts";
import { apiClient, eventually } from "../server/client.ts";

/** Servers that share a `clock` skip together: add to its `ahead`. */
export async function serveRooms(where, { shared = false, clock = { ahead: 0 } } = {}) {
  const settings = readSettings(new Map([["HOST", "127.0.0.1"], ["PORT", "0"]]));
  const services = { store: await openStore(where), limits: startLimits() };
  const { store } = services;
  const now = () => Date.now() + clock.ahead;
  const rooms = openRooms(store, { shared, now });
  const { app } = createApi(services, settings, roomEndpoints(rooms));
  const handler = Object.assign((request, info) => app.fetch(request, info), { poll() {} });
  const { port, stop } = await listen(settings, handler, roomSockets(rooms, services, settings));
  const origin = `http://127.0.0.1:${port}`;
  let stopped;
  return {
    ...apiClient((path, init) => fetch(origin + path, init)),
    origin,
    store,
    limits: services.limits,
    rooms,
    clock,
    [Symbol.asyncDispose]: () =>
      stopped ??= stop().then(rooms.close).then(store.close).then(logWritten),
  };
}

/** Gives the new room's code. */
export async function makeRoom(maker, rounds) {
  const { status, body } = await maker.call("POST", "/rooms", { rounds });
  assert.equal(status, 201, body.detail);
  return body.code;
}

/** A session that has had the server's first answer. It closes when its `using` block ends. */
export async function visit(origin, code, { secret, big, device } = {}) {
  const session = openSession({ origin, code, secret, big, device });
  await eventually(() => assert.notEqual(session.state.connection, "connecting"));
  return Object.assign(session, { [Symbol.dispose]: session.close });
}
