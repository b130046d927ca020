/** Kills a loaded server 100 times, and fails on any loss. */

import { killUnderLoad } from "../server/process/kills.ts";

const KILLS = 100;

const dataDir = await Deno.makeTempDir({ prefix: "swerve-" });
const runs = await killUnderLoad({ dataDir }, KILLS);
await Deno.remove(dataDir, { recursive: true });
console.log(`${KILLS} kills: all ${runs} runs answered 201 were there, and highscores.txt agreed.`);
