/** What ghosts, nine fields and a rollback add to a frame on the slow phone. */

import * as esbuild from "esbuild";
import { leanKaboom } from "../../src/build/lean_kaboom.ts";
import { autoplay, playOut } from "../../src/engine/autoplay.ts";
import { replayOf } from "../../src/engine/run.ts";
import { games } from "../../src/games/rules.ts";
import { openArcade } from "../browser/arcade.ts";
import { DUELS } from "../duel/players.ts";
import { slowPhone } from "./phone.ts";
import { median, reportAtMost } from "./report.ts";

const WARM_UP_FRAMES = 30;
const FRAMES = 90;
const ROUNDS = 3;

/** Half a minute into a round, and ten seconds into a duel. */
const ROUND_TICK = 1800;
const DUEL_TICK = 600;

/** A duel's client runs ahead of the frames that are timed. */
const SPARE_TICKS = WARM_UP_FRAMES + FRAMES + 60;

/** The first runs that last long enough. */
function lasting(count, from, play) {
  const replays = [];
  for (let seed = 1; replays.length < count; seed++) {
    const run = play(seed);
    if (run.ticks > from + SPARE_TICKS) replays.push(replayOf(run));
  }
  return { replays, from };
}

function roundOf(game) {
  const mode = game.about.modes[0].id;
  const revision = game.revisions[mode].length;
  const setup = { game: game.about.id, mode, revision, seed: 1, origin: { kind: "race" } };
  const play = (seed) =>
    playOut(game.revisions, setup, [game.human({ ...setup, seat: 0, seed, skill: "expert" })]);
  return {
    name: game.about.id,
    ...lasting(9, ROUND_TICK, play),
    kinds: ["alone", "ghosts", "nine"],
  };
}

function duelOf({ game, mode }) {
  const play = (seed) => autoplay(game, mode, seed);
  return { name: game.about.id, ...lasting(1, DUEL_TICK, play), kinds: ["steady", "rollback"] };
}

const trials = [...games.map(roundOf), ...DUELS.map(duelOf)];
const { outputFiles } = await esbuild.build({
  entryPoints: ["tests/bench/duel_frames_page.tsx"],
  bundle: true,
  minify: true,
  write: false,
  jsx: "automatic",
  jsxImportSource: "preact",
  plugins: [leanKaboom],
});
await esbuild.stop();

const arcade = await openArcade();
try {
  const { page } = await slowPhone(arcade, { clock: "fake", offline: false });
  await page.goto(`${arcade.host.origin}/licences.txt`);
  await page.evaluate(() => document.head.append(document.createElement("style")));
  await page.evaluate(outputFiles[0].text);
  const means = new Map();
  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, replays, from, kinds } of trials) {
      for (const kind of kinds) {
        const plan = { kind, replays, from, frames: WARM_UP_FRAMES + FRAMES };
        const times = await page.evaluate((plan) => globalThis.timeFrames(plan), plan);
        const mean = times.slice(WARM_UP_FRAMES).reduce((sum, ms) => sum + ms) / FRAMES;
        means.set(`${name} ${kind}`, [...means.get(`${name} ${kind}`) ?? [], mean]);
      }
    }
  }

  console.log(`A frame's script time: mean of ${FRAMES} frames, median of ${ROUNDS} rounds`);
  for (
    const [what, kind, base, most] of [
      ["Three ghosts", "ghosts", "alone", 1.3],
      ["Nine fields", "nine", "alone", 5],
      ["The deepest rollback", "rollback", "steady", 1.5],
    ]
  ) {
    for (const { name } of trials.filter(({ kinds }) => kinds.includes(kind))) {
      const [ms, baseMs] = [kind, base].map((one) => median(means.get(`${name} ${one}`)));
      const detail = `${ms.toFixed(2)} ms against ${baseMs.toFixed(2)}`;
      reportAtMost(`${what}, ${name}`, ms / baseMs, { most }, detail);
    }
  }
} finally {
  await arcade.close();
}
