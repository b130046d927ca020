/** Calls the API as a client would, in the process or over HTTP. */

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

/** `send` takes a path and the options of `fetch`. */
export function apiClient(send) {
  async function call(method, path, { secret, body, headers } = {}) {
    const response = await send(`/api/v1${path}`, {
      method,
      headers: { ...(secret && { authorization: `Bearer ${secret}` }), ...headers },
      body: body?.constructor === Object ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  async function read(path) {
    const { status, body } = await call("GET", path);
    assert.equal(status, 200, body.detail);
    return body;
  }

  function player(name, headers) {
    const secret = randomBytes(16).toString("hex");
    const own = (method, path, body) => call(method, path, { secret, body, headers });
    return {
      secret,
      call: own,
      send: ({ replay }) => own("POST", "/runs", { name, replay }),
      id: async () => (await own("GET", "/me")).body.player,
    };
  }

  return {
    call,
    read,
    player,
    /** The names on a board of Dodge 'Em, best first. */
    names: async (query = "") =>
      (await read(`/boards/dodge-em/classic?${query}`)).entries.map(({ name }) => name),
    /** The high scores of Dodge 'Em, as highscores.txt should hold them. */
    highscoreText: async () =>
      (await read("/highscores/dodge-em/classic")).scores
        .map(({ name, score }) => `${name ?? ""}\t${score}\n`).join(""),
  };
}

/** Asserts that an answer is a problem with that status, and a detail that names the cause. */
export function assertProblem({ status, headers, body }, expected, cause) {
  assert.equal(status, expected, JSON.stringify(body));
  assert.equal(headers.get("content-type"), "application/problem+json");
  assert.equal(body.status, expected);
  assert.match(body.detail, cause);
}

/** Tries the assertions until they hold. */
export async function eventually(assertions, patienceMs = 20_000) {
  for (const deadline = Date.now() + patienceMs;; await sleep(20)) {
    try {
      return await assertions();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
