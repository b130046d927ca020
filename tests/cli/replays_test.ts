import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { autoplay } from "../../src/engine/autoplay.ts";
import { games } from "../../src/games/rules.ts";
import { tempFolder } from "../server/databases.ts";
import { play } from "../server/replays.ts";
import { fails, succeeds } from "./swerve.ts";

Deno.test("verify proves what autoplay prints, from a file in the folder where it is typed", async () => {
  using folder = tempFolder();
  const replay = await succeeds(["autoplay", "dodge-em", "classic", "--seed", "7"]);
  assert.match(replay, /^1\.dodge-em\.classic\.\d+\.7\.fresh\.[\w-]+\n$/);
  const run = autoplay(games.find(({ about }) => about.id === "dodge-em"), "classic", 7);
  for (const bytes of [Buffer.from(replay), Buffer.from(`\ufeff${replay}`, "utf16le")]) {
    Deno.writeFileSync(`${folder.path}/run.txt`, bytes);
    assert.deepEqual(JSON.parse(await succeeds(["verify", "run.txt"], { cwd: folder.path })), {
      game: "dodge-em",
      mode: "classic",
      score: run.outcome.score,
      ticks: run.ticks,
      ending: "won",
    });
  }
});

Deno.test("verify takes a shared link as it takes the replay in it", async () => {
  using folder = tempFolder();
  const file = `${folder.path}/run.txt`;
  const replay = await succeeds(["autoplay", "dodge-em", "classic", "--seed", "1"]);
  await Deno.writeTextFile(file, replay);
  const plain = await succeeds(["verify", file]);
  await Deno.writeTextFile(file, `https://arcade.example.org/watch#${replay}`);
  assert.equal(await succeeds(["verify", file]), plain);
});

Deno.test("verify says why a replay is invalid, with status 1", async () => {
  using folder = tempFolder();
  const file = `${folder.path}/run.txt`;
  await fails(["verify", file], 1, /no file/);
  Deno.writeTextFileSync(file, `${play(1).replay}A`);
  await fails(["verify", file], 1, /past the end/);
  Deno.truncateSync(file, 3_000_000);
  await fails(["verify", file], 1, /at most 2 MiB/);
});

Deno.test("a wrong command line gets its cause and the usage, with status 2", async () => {
  await fails(["fly"], 2, /no command "fly"[^]*verify FILE/);
  await fails(["autoplay", "snake"], 2, /MODE is missing/);
  await fails(["autoplay", "snake", "solo"], 2, /modes are: single/);
  await fails(["autoplay", "snake", "single", "--seed", "4294967296"], 2, /--seed must be/);
  await fails(["autoplay", "snake", "single", "--sead=1"], 2, /no option --sead/);
});
