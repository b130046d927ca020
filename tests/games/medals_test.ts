import assert from "node:assert/strict";
import { humanPlay } from "../../src/engine/autoplay.ts";
import { medalFor, MEDALS, nextMedal } from "../../src/engine/medals.ts";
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
          assert.equal(humanPlay(game, setup, skill).outcome.score, score, medal);
          assert.equal(medalFor(mode, revision, score), medal);
          assert.equal(medalFor(mode, revision, goals[medal].score - 1), MEDALS[at - 1] ?? null);
          assert.equal(nextMedal(mode, revision, score), MEDALS[at + 1]);
        }
        assert.equal(goals.ace.score, goals.ace.house.score);
      });
    }
  }
}
