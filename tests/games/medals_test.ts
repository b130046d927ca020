import assert from "node:assert/strict";
import { humanPlay } from "../../src/engine/autoplay.ts";
import { deedsOf, medalFor, MEDALS, nextMedal } from "../../src/engine/medals.ts";
import { newestRevision } from "../../src/engine/modes.ts";
import { games } from "../../src/games/rules.ts";

for (const game of games) {
  const { about, revisions } = game;

  Deno.test(`each mode of ${about.title} names the newest revision of its rules`, () => {
    for (const mode of about.modes) {
      assert.equal(newestRevision(mode), revisions[mode.id].length, mode.id);
    }
  });

  for (const mode of about.modes) {
    for (const [key, goals] of Object.entries(mode.medals ?? {})) {
      const revision = Number(key);
      Deno.test(`the house's runs hold their scores and medals: ${about.id}/${mode.id} ${key}`, () => {
        for (const [at, medal] of MEDALS.entries()) {
          const { skill, seed, score } = goals[medal].house;
          const setup = { game: about.id, mode: mode.id, revision, seed, origin: { kind: "race" } };
          const run = deedsOf(humanPlay(game, setup, skill));
          assert.equal(run.score, score, medal);
          assert.equal(medalFor(mode, revision, run), medal);
          assert.equal(nextMedal(mode, revision, run), MEDALS[at + 1]);
          const { feat } = goals[medal];
          if (feat?.ticks) assert.equal(run.ticks, feat.ticks);
          const short = { ...run, score: goals[medal].score - 1 };
          if (!feat) assert.equal(medalFor(mode, revision, short), MEDALS[at - 1] ?? null);
        }
        assert.equal(goals.ace.score, goals.ace.house.score);
      });
    }
  }
}

Deno.test("Dodge 'Em's medals are for a level, a win, a flawless one, and one in the house's time", () => {
  const [classic, endless] = games[0].about.modes;
  const { ticks } = classic.medals[1].ace.feat;
  const flawless = { score: 784, cleared: 4, badge: "no-crash" };
  const table = [
    [{ score: 250, cleared: 0 }, null],
    [{ score: 196, cleared: 1 }, "bronze"],
    [{ score: 850, cleared: 3 }, "bronze"],
    [{ score: 900, cleared: 4 }, "silver"],
    [{ ...flawless, ticks: ticks + 1 }, "gold"],
    [{ ...flawless, ticks }, "ace"],
    // Runs that a release stored say nothing of their levels.
    [{ score: 811 }, "silver"],
    [{ score: 784, badge: "no-crash", ticks: ticks + 1 }, "gold"],
  ];
  for (const [run, medal] of table) assert.equal(medalFor(classic, 1, { ticks: 1, ...run }), medal);
  assert.equal(medalFor(endless, 1, { score: 196, cleared: 1, ticks: 1 }), "bronze");
});
