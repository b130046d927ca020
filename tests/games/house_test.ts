import assert from "node:assert/strict";
import { createLocalDriver } from "../../src/engine/local_driver.ts";
import { allModes, newestRevision } from "../../src/engine/modes.ts";
import { IDLE, MAX_INPUT } from "../../src/engine/rules.ts";
import { startRun } from "../../src/engine/run.ts";
import { games } from "../../src/games/rules.ts";

const INPUTS = Array.from({ length: MAX_INPUT + 1 }, (_, input) => input);

/** Presses nothing, but for a move that the game waits for from this very player. */
function idler(rules) {
  const starts = INPUTS.filter(rules.accepts);
  return { input: (state) => starts.find((input) => !rules.waits(state, [input, IDLE])) ?? IDLE };
}

for (const { game: about, mode } of allModes(games).filter(({ mode }) => mode.players === 2)) {
  Deno.test(`${about.id}/${mode.id} against the house ends, though the person is idle`, () => {
    const { revisions, human } = games.find((game) => game.about === about);
    for (const [seed, skill] of ["beginner", "expert"].entries()) {
      const revision = newestRevision(mode);
      const setup = { game: about.id, mode: mode.id, revision, seed, origin: { kind: "fresh" } };
      const run = startRun(revisions, setup, 2);
      const sources = [idler(run.rules), human({ ...setup, seat: 1, skill })];
      const driver = createLocalDriver({ run, sources, seats: [0] });
      while (driver.phase() !== "over") {
        const before = run.ticks;
        driver.advance(5, () => {});
        assert.ok(run.ticks > before, `It stands still at tick ${before}.`);
      }
    }
  });
}
