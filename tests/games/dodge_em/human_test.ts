import assert from "node:assert/strict";
import { playOut } from "../../../src/engine/autoplay.ts";
import { PRESS_GAP_MS, SKILL_NAMES } from "../../../src/engine/human.ts";
import { advance } from "../../../src/engine/run.ts";
import { playTrack } from "../../../src/engine/track.ts";
import { dodgeEm } from "../../../src/games/dodge_em/game.ts";
import { pressOf } from "../../../src/games/dodge_em/rules/input.ts";
import { percent, trial } from "../trials.ts";
import { newRun, seeds } from "./driving.ts";
import { clearsLevel3, coachedRuns, unwarnedRuns, warnedRuns, wins } from "./targets.ts";

function duel(seed, skills, see = (state) => state) {
  const { setup } = newRun("versus", seed);
  const seats = skills.map((skill, seat) => dodgeEm.human({ ...setup, seat, skill }));
  const sources = seats.map((human) => ({ input: (state) => human.input(see(state)) }));
  return playOut(dodgeEm.revisions, setup, sources);
}

Deno.test("the warnings take the human-like player past level 3", () => {
  assert.equal(percent(unwarnedRuns(10), clearsLevel3), 0);
  assert.ok(percent(warnedRuns(10), clearsLevel3) >= 30);
});

Deno.test("a player who only obeys the coach wins in practice, at each speed", () => {
  for (const speed of [0.5, 0.75, 1]) assert.ok(coachedRuns(2, speed).every(wins), `${speed}`);
});

Deno.test("its presses are inputs of the game, and never come in a rush", () => {
  for (const skill of SKILL_NAMES) {
    const [run] = trial(dodgeEm, "versus", { seeds: 1, skill });
    for (const source of run.tracks.map(playTrack)) {
      const inputs = Array.from({ length: run.ticks }, () => source.input());
      assert.ok(inputs.every(run.rules.accepts));
      const presses = inputs.flatMap((input, tick) => pressOf(input) ? [tick] : []);
      const gaps = presses.slice(1).map((tick, at) => tick - presses[at]);
      assert.ok(gaps.length > 5 && Math.min(...gaps) * 1000 / 60 >= PRESS_GAP_MS);
    }
  }
});

Deno.test("in versus the better player wins, from either seat", () => {
  for (const seed of seeds(2)) {
    assert.equal(duel(seed, ["beginner", "casual"]).outcome.winner, 1);
    assert.equal(duel(seed, ["expert", "beginner"]).outcome.winner, 0);
  }
});

Deno.test("it plays the same when every state is a restored copy", () => {
  const skills = ["expert", "expert"];
  assert.deepEqual(duel(1, skills, structuredClone).tracks, duel(1, skills).tracks);
});

Deno.test("events name the seat of the car that they happened to", () => {
  const { tracks, setup } = duel(1, ["casual", "casual"]);
  const run = newRun("versus", setup.seed);
  const sources = tracks.map(playTrack);
  const boxes = [0, 0];
  while (!run.outcome) {
    const inputs = sources.map((source) => source.input());
    for (const { kind, seat } of advance(run, inputs)) {
      if (kind === "box") boxes[seat]++;
      if (kind === "cleared") boxes[seat] += 100;
      if (kind === "boost") assert.ok(inputs[seat] !== pressOf(inputs[seat]));
    }
  }
  assert.deepEqual(boxes, [0, 1].map((seat) => run.rules.score(run.state, seat)));
});
