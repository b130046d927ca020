/** Reading the top ten, against a bare `Deno.serve`. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { apiClient } from "../server/client.ts";
import { tempFolder } from "../server/databases.ts";
import { play } from "../server/replays.ts";
import { median, report, whole } from "./report.ts";
import { startLogged } from "./server_start.ts";

const LEAST_RATIO = 0.6;
/** One round's ratio varies by a fifth, with wrk on the same cores. */
const ROUNDS = 21;
const WRK = ["--threads", "1", "--connections", "32", "--duration", "2s"];

/** It sends the same bytes, and does nothing else. */
const BARE = `const body = Deno.args[0];
const headers = { "content-type": "application/json" };
Deno.serve(
  { hostname: "127.0.0.1", port: 0, onListen: ({ port }) => console.log("http://127.0.0.1:" + port) },
  () => new Response(body, { headers }),
);`;

async function rate(url) {
  const { stdout } = await new Deno.Command("wrk", { args: [...WRK, url] }).output();
  const text = new TextDecoder().decode(stdout);
  assert.doesNotMatch(text, /Non-2xx|Socket errors/);
  return Number(text.match(/Requests\/sec:\s*([\d.]+)/)[1]);
}

using folder = tempFolder();
await using server = await startLogged(folder.path);
const api = apiClient((path, init) => fetch(server.origin + path, init));
for (let n = 0; n < 30; n++) await api.player().send(play(n, { skill: n * 50 }));
const script = join(folder.path, "bare.js");
Deno.writeTextFileSync(script, BARE);

console.log(`Reading the top ten: wrk ${WRK.join(" ")}, median of ${ROUNDS} rounds`);
for (const route of ["highscores", "boards"]) {
  const path = `/${route}/dodge-em/classic`;
  await using bare = await startLogged(folder.path, [script, JSON.stringify(await api.read(path))]);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [ours, theirs] = [
      await rate(`${server.origin}/api/v1${path}`),
      await rate(`${bare.origin}/api/v1${path}`),
    ];
    rounds.push({ ours, theirs, ratio: ours / theirs });
  }
  const [ours, theirs, ratio] = ["ours", "theirs", "ratio"]
    .map((key) => median(rounds.map((round) => round[key])));
  const figure = `${whole(ours)} a second, against ${whole(theirs)}: ${ratio.toFixed(2)}×`;
  report(path, figure, `at least ${LEAST_RATIO}×`, ratio >= LEAST_RATIO);
}
