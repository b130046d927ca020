import assert from "node:assert/strict";
import { gesturesOf } from "../../src/client/rooms/gestures.ts";
import { encodeCourse } from "../../src/engine/course/code.ts";
import { aceOf, courseSetup, routeReplay } from "../../src/engine/course/courses.ts";
import { decodeReplay } from "../../src/engine/replay.ts";
import {
  inputsOf,
  MIN_TRY_STEPS,
  playStep,
  RESTART,
  roundScore,
  startRoundRun,
} from "../../src/engine/round.ts";
import { decodeTrack, encodeTrack } from "../../src/engine/track.ts";
import { verify } from "../../src/engine/verify.ts";
import { catalog } from "../../src/games/catalog.ts";
import { games } from "../../src/games/rules.ts";
import { planRound } from "../../src/server/rooms/plan.ts";
import { createWorld } from "./world.ts";

const WITH_COURSES = games.filter(({ courses }) => courses);
const firstCourse = ({ about }, seconds) =>
  planRound({ game: about.id, mode: "course", tour: 1, seconds });

Deno.test("in a round of a course each try starts afresh, and the best clear counts", () => {
  assert.ok(WITH_COURSES.length > 0);
  for (const { courses: { rules, tour: [solved] } } of WITH_COURSES) {
    const played = startRoundRun({ course: [rules] }, courseSetup(solved.course));
    const play = (inputs) => inputs.forEach((input) => playStep(played, input));
    const route = inputsOf(decodeTrack(solved.route), Infinity);
    play(Array(600).fill(0));
    assert.equal(played.run.ticks, 0);
    play([...route.slice(0, -1), RESTART]);
    assert.deepEqual([roundScore(played), played.run.ticks], [0, 0]);
    play([...route, 0, 0, RESTART, ...route.slice(0, MIN_TRY_STEPS - 2)]);
    assert.equal(roundScore(played), aceOf(solved));
    const { run } = played;
    play([RESTART]);
    assert.equal(played.run, run);
  }
});

Deno.test("a room plays a course to the clock's end, and each time is a clear that verifies", async () => {
  for (const game of WITH_COURSES) {
    const world = createWorld([firstCourse(game, 60)]);
    const ann = await world.join("ann", { style: "good" });
    const bob = await world.join("bob", { style: "idle" });
    await world.start();
    const tries = new Set();
    await world.until(() => tries.add(ann.driver.run) && world.phase() === "podium");
    assert.ok(tries.size > 1, game.about.id);
    const { score, replay } = world.result("ann");
    const { ending, ticks } = verify(games, decodeReplay(replay));
    assert.deepEqual([ending, ticks, ann.driver.best().ticks], ["won", score, score]);
    await world.pass(100);
    assert.deepEqual(
      bob.state.view.results[0].map((row) => [row.player, row.score, row.points]),
      [["ann", score, 2], ["bob", 0, 0]],
    );
  }
});

Deno.test("two equal runs on a course share the first place, though one comes late", async () => {
  const [game] = WITH_COURSES;
  const [solved] = game.courses.tour;
  const world = createWorld([firstCourse(game, Math.ceil(aceOf(solved) / 60) + 1)]);
  for (const name of ["ann", "bob"]) (await world.join(name)).close();
  const phones = [await world.raw("ann"), await world.raw("bob")];
  const screen = await world.visit(undefined, { big: true });
  await world.start();
  const { seed } = screen.state.view.round.setup;
  while (world.phase() === "playing") {
    for (const phone of phones) phone.send({ type: "ping", sent: 0 });
    await world.pass(1000);
  }
  for (const phone of phones) {
    const track = encodeTrack(routeReplay(solved).tracks[0]);
    phone.send({ type: "inputs", seed, from: 0, track, last: true });
    await world.pass(1000);
  }
  assert.deepEqual(screen.state.view.results[0].map(({ points }) => points), [2, 2]);
});

Deno.test("a round names its course by number or by code, and a bad one is refused", () => {
  const [{ about, courses }] = WITH_COURSES;
  const code = encodeCourse(courses.tour[1].course);
  const plan = (more) => planRound({ game: about.id, mode: "course", seconds: 60, ...more });
  assert.deepEqual(plan({ tour: 2 }), plan({ course: code }));
  assert.throws(() => plan({}), { status: 400, message: /needs its code/ });
  assert.throws(() => plan({ tour: 99 }), { status: 400 });
  assert.throws(() => plan({ course: code.slice(0, -4) }), { status: 400, message: /cut short/ });
});

Deno.test("a player who copies the lobby's thumb clears the course", async () => {
  let swiped = 0;
  for (const { loadCourses } of catalog.filter(({ about }) => about.hasCourses)) {
    const { rules, screen, tour: [solved] } = (await loadCourses()).default;
    const { controls } = screen(solved.course);
    if (controls.touch !== "swipe") continue;
    const played = startRoundRun({ course: [rules] }, courseSetup(solved.course));
    const controller = controls.controller(0);
    let down = false;
    for (const { swipe, acts } of gesturesOf(controls, { course: [rules] }, routeReplay(solved))) {
      if (acts !== down) controller.handle({ kind: acts ? "press" : "release", control: "action" });
      if (swipe) controller.handle({ kind: "swipe", direction: swipe });
      if (swipe) controller.handle({ kind: "lift" });
      down = acts;
      playStep(played, controller.input(played.run.state));
    }
    assert.equal(roundScore(played), aceOf(solved), solved.course.game);
    swiped++;
  }
  assert.ok(swiped > 0);
});
