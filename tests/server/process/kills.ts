/** Kills a server under a load of runs, again and again, and checks each start for losses. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";

const SENDERS = 8;
const HAND_ROW = "By hand\t700\n";

/** Gives how many runs were answered 201. Each is looked for at the next start and at the last. */
export async function killUnderLoad(where, kills) {
  const file = `${where.dataDir}/highscores.txt`;
  Deno.writeTextFileSync(file, HAND_ROW);
  const acknowledged = [];
  let seed = 0;

  async function start(expected) {
    const server = await runServer(where);
    try {
      for (const { id, replay } of expected) {
        assert.equal((await server.read(`/runs/${id}`)).replay, replay);
        // Many runs take longer than the allowance for reading them.
        if (expected.length > 5000) await sleep(5);
      }
      assert.equal(server.file(), await server.highscoreText());
      const { scores } = await server.read("/highscores/dodge-em/classic");
      assert.deepEqual(scores.filter(({ run }) => !run).map(({ name }) => name), ["By hand"]);
      return server;
    } catch (error) {
      await server.stop();
      throw error;
    }
  }

  let checked = 0;
  for (let kill = 0; kill < kills; kill++) {
    await using server = await start(acknowledged.slice(checked));
    checked = acknowledged.length;
    // Renaming a leader rewrites the file, so that kills land in its rewriting too.
    const leader = server.player("Leader");
    await leader.send(play(seed++, { skill: 5000 + kill * 5 }));
    const underWay = Promise.withResolvers();
    const send = async () => {
      const run = play(seed++);
      const { status, body } = await server.player(`P${seed}`).send(run);
      assert.equal(status, 201);
      if (acknowledged.push({ id: body.id, replay: run.replay }) > checked + 10) underWay.resolve();
    };
    const rename = () => leader.call("PATCH", "/me", { name: `Leader ${seed}` });
    const load = Promise.all([rename, ...Array(SENDERS).fill(send)].map(async (act) => {
      try {
        while (true) await act();
      } catch (error) {
        if (error instanceof assert.AssertionError) throw error;
      }
    }));
    await Promise.race([underWay.promise, load]);
    await sleep(kill * 37 % 100);
    await server.stop("SIGKILL");
    await load;
    const rows = Math.min(10, 2 + checked);
    assert.match(server.file(), new RegExp(`^([\\w ]+\\t\\d+\\n){${rows},10}$`));
  }
  await (await start(acknowledged)).stop();
  return acknowledged.length;
}
