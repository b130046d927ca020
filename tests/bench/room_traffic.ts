/** What one phone sends and gets in a room of 50, for as long as it plays. */

import { setTimeout as sleep } from "node:timers/promises";
import { meteorEvader } from "../../src/games/meteor_evader/game.ts";
import { openSession } from "../../src/live/session.ts";
import { simulatePlayer } from "../../src/live/simulated_player.ts";
import { MAX_PLAYERS, ROUND_SECONDS } from "../../src/protocol/room.ts";
import { startProxy } from "../rooms/proxy.ts";
import { tempFolder } from "../server/databases.ts";
import { runServer } from "../server/server_process.ts";
import { reportAtMost } from "./report.ts";
import { fillRoom, join, newSecret, shakyPilot } from "./room_crowd.ts";

using folder = tempFolder();
await using server = await runServer({ dataDir: folder.path });
await using proxy = await startProxy(server.origin);
const room = await fillRoom(server.origin, {
  seconds: ROUND_SECONDS.usual,
  players: MAX_PLAYERS - 1,
});
const session = openSession({ origin: proxy.origin, code: room.code, secret: newSecret() });
await join(session);
const games = [{ ...meteorEvader, human: shakyPilot }];
const player = simulatePlayer(session, { games, skill: "expert", seed: 0, showGhosts: true });
await room.start();
await sleep(room.screen.state.view.round.startsAt - room.screen.now());

const [began, before] = [performance.now(), { ...proxy.bytes }];
do {
  await sleep(16);
  player.frame(0.016);
} while (player.driver.phase() !== "over" && room.playing() > 1);
const seconds = (performance.now() - began) / 1000;
console.log(`A phone with three ghosts in a room of 50, over ${Math.round(seconds)} s`);
for (const [way, what] of [["up", "Sent"], ["down", "Received"]]) {
  const rate = (proxy.bytes[way] - before[way]) / 1000 / seconds;
  reportAtMost(what, rate, { most: 3, unit: " kB a second" });
}
session.close();
room.close();
