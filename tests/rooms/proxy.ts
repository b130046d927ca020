/** A TCP proxy on 127.0.0.1 that delays, stalls and cuts, as a bad network does. Order is kept. */

import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * `target` is the server's origin. `delayMs` is for each way, and `jitterMs` is added to it at
 * random. Give each phone a proxy of its own to treat them differently.
 */
export async function startProxy(target, { delayMs = 0, jitterMs = 0 } = {}) {
  const sockets = new Set();
  let port = Number(new URL(target).port);
  let stalledUntil = 0;
  let state = "up";
  const bytes = { up: 0, down: 0 };

  function carry(from, to, way) {
    const queue = [];
    let timer;
    let lost = false;
    function deliver() {
      timer = undefined;
      while (queue.length > 0 && !to.destroyed) {
        const wait = Math.max(queue[0].due, stalledUntil) - performance.now();
        if (wait > 0) return timer = setTimeout(deliver, wait);
        const { chunk } = queue.shift();
        if (chunk) to.write(chunk);
        else to.end(() => to.destroy());
      }
    }
    function hold(chunk) {
      // A stream that has lost bytes never carries any again, and looks open all the same.
      lost ||= state === "silent";
      if (lost) return;
      bytes[way] += chunk?.length ?? 0;
      queue.push({ chunk, due: performance.now() + delayMs + Math.random() * jitterMs });
      if (!timer) deliver();
    }
    sockets.add(from);
    from.setNoDelay().on("data", hold).on("error", () => {}).on("close", () => {
      sockets.delete(from);
      hold(null);
    });
    to.on("close", () => clearTimeout(timer));
  }

  function closeAll() {
    for (const socket of sockets) socket.destroy();
  }

  const server = createServer((client) => {
    if (state === "cut") return client.destroy();
    const upstream = connect(port, "127.0.0.1");
    carry(client, upstream, "up");
    carry(upstream, client, "down");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** What it has carried toward the server, and back. */
    bytes,
    setDelay(delay, jitter = 0) {
      delayMs = delay;
      jitterMs = jitter;
    },
    /** Holds everything back for a while, and then delivers it, as after a lost packet. */
    stall(ms) {
      stalledUntil = performance.now() + ms;
    },
    /** Closes every connection, and refuses new ones until `restore`. */
    cut() {
      state = "cut";
      closeAll();
    },
    /** Drops everything and closes nothing, until `restore`: a phone that is out of range. */
    silence() {
      state = "silent";
    },
    restore() {
      state = "up";
    },
    /** New connections go to another server, as after a restart on another port. */
    retarget(origin) {
      port = Number(new URL(origin).port);
    },
    async [Symbol.asyncDispose]() {
      server.close();
      closeAll();
      await once(server, "close");
    },
  };
}
