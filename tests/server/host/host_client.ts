/** Calls the routes behind the host's page, as a device with or without its cookie. */

import assert from "node:assert/strict";

/** `send` takes a path and the options of `fetch`. */
export function hostClient(send) {
  let cookie = "";
  async function call(path, body, headers) {
    const response = await send(`/api/host${path}`, {
      method: body ? "POST" : "GET",
      headers: { cookie, "content-type": "application/json", ...headers },
      body: body && JSON.stringify(body),
    });
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  /** The body of a call that must succeed. */
  async function ask(path, body) {
    const answer = await call(path, body);
    assert.equal(answer.status, 200, answer.body.detail);
    return answer.body;
  }
  return { call, ask, download: () => send("/api/host/backup", { headers: { cookie } }) };
}
