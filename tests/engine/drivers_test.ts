import assert from "node:assert/strict";
import { createLocalDriver } from "../../src/engine/local_driver.ts";
import { startPlayback } from "../../src/engine/playback.ts";
import { createReplayDriver } from "../../src/engine/replay_driver.ts";
import { advance, startRun } from "../../src/engine/run.ts";
import { playTrack, ReplayError } from "../../src/engine/track.ts";
import { setup, STOP, tally } from "./tally.ts";

const [plain] = tally.revisions.plain;

/** The tally game, with each tick's inputs as its event. It waits for any seat's move. */
const revisions = {
  plain: [{
    ...plain,
    waits: (state, inputs) => state.sum === 0 && inputs.every((input) => input === 0),
    step: (state, inputs) => [...plain.step(state, inputs), [...inputs]],
  }],
};

/** Passes frames of one tick's length, and gives what was heard. */
function pass(driver, frames) {
  const heard = [];
  for (let frame = 0; frame < frames; frame++) driver.advance(1 / 60, (event) => heard.push(event));
  return heard;
}

function local(track, options = {}) {
  const run = startRun(revisions, setup, 1);
  const driver = createLocalDriver({ run, sources: [playTrack(track)], ...options });
  const changes = [];
  driver.listen((change) => changes.push(change === "tick" ? run.ticks : driver.phase()));
  return { driver, run, changes };
}

Deno.test("a local game waits for a move, plays, and ends, and its listeners hear each step", () => {
  const { driver, changes } = local([0, 5, 1, 2, STOP, 1]);
  assert.deepEqual([pass(driver, 5), driver.phase()], [[], "ready"]);
  assert.deepEqual(pass(driver, 9), [
    { tick: 1, event: [1] },
    { tick: 2, event: [1] },
    { tick: 3, event: [STOP] },
  ]);
  assert.deepEqual(changes, [1, "playing", 2, 3, "over"]);
});

Deno.test("an interruption pauses a game that is under way, and no other", () => {
  const { driver, run } = local([1, 200, STOP, 1]);
  driver.interrupt();
  assert.equal(driver.phase(), "ready");
  pass(driver, 10);
  driver.interrupt();
  pass(driver, 100);
  assert.deepEqual([driver.phase(), run.ticks], ["paused", 10]);

  driver.resume();
  const counts = [15, 30, 30].map((frames) => (pass(driver, frames), driver.countdown()));
  assert.deepEqual([counts, run.ticks], [[3, 2, 1], 10]);
  pass(driver, 300);
  driver.interrupt();
  assert.deepEqual([driver.phase(), driver.countdown()], ["over", undefined]);
});

Deno.test("a run that is under way begins paused, with its ghosts caught up", () => {
  const run = startRun(revisions, setup, 1);
  for (let tick = 0; tick < 4; tick++) advance(run, [1]);
  const ghosts = [[2, 10], [3, 10], [1, 2]].map((track) =>
    startPlayback(revisions, { ...setup, tracks: [track] })
  );
  const driver = createLocalDriver({ run, sources: [playTrack([1, 9])], ghosts });
  assert.equal(driver.phase(), "paused");
  assert.deepEqual(driver.scene().ghosts.map(({ sum }) => sum), [8, 12]);
});

Deno.test("a run that waits for a move in its middle goes on with no countdown", () => {
  const lives = { plain: [{ ...plain, waits: ({ sum }, [input]) => sum === 4 && input === 0 }] };
  const phases = [3, 4].map((ticks) => {
    const run = startRun(lives, setup, 1);
    for (let tick = 0; tick < ticks; tick++) advance(run, [1]);
    const driver = createLocalDriver({ run, sources: [playTrack([0, 9])] });
    driver.resume();
    return driver.phase();
  });
  assert.deepEqual(phases, ["countdown", "ready"]);
});

Deno.test("at half speed a second is thirty ticks", () => {
  const { driver, run } = local([1, 200], { speed: 0.5 });
  pass(driver, 60);
  assert.equal(run.ticks, 30);
  driver.setSpeed(1);
  pass(driver, 60);
  assert.equal(run.ticks, 90);
});

Deno.test("a program in the other seat does not start without the person", () => {
  const run = startRun(revisions, setup, 2);
  const sources = [playTrack([0, 10, 1, 1]), { input: () => 2 }];
  const driver = createLocalDriver({ run, sources, seats: [0] });
  assert.deepEqual(pass(driver, 12).map(({ event }) => event), [[1, 2], [0, 2]]);
  assert.deepEqual(driver.seats, [0]);
});

Deno.test("a replay plays at any speed, seeks both ways in silence, and starts again", () => {
  const driver = createReplayDriver(revisions, { ...setup, tracks: [[1, 19, STOP, 1]] });
  const { setup: shown } = driver.scene();
  assert.deepEqual([pass(driver, 5), driver.phase(), driver.length], [[], "paused", 20]);
  driver.setPlaying(true);
  driver.speed = 2;
  driver.interrupt();
  assert.deepEqual(pass(driver, 2).map(({ tick }) => tick), [1, 2, 3, 4]);
  driver.seek(15);
  driver.seek(10);
  assert.deepEqual([driver.scene().state.sum, pass(driver, 1)[0].tick], [10, 11]);
  // The same setup is what keeps the backdrop from being painted again.
  assert.equal(driver.scene().setup, shown);
  pass(driver, 20);
  assert.equal(driver.phase(), "over");
  driver.setPlaying(true);
  assert.deepEqual([driver.run.ticks, driver.phase()], [0, "playing"]);
});

Deno.test("a replay that the rules refuse gets no driver", () => {
  const replay = { ...setup, tracks: [[STOP, 2]] };
  assert.throws(() => createReplayDriver(revisions, replay), ReplayError);
});
