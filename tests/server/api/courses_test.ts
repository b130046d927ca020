import assert from "node:assert/strict";
import * as v from "valibot";
import { playOut } from "../../../src/engine/autoplay.ts";
import { encodeCourse } from "../../../src/engine/course/code.ts";
import {
  aceOf,
  courseSetup,
  dailyCourse,
  routeReplay,
} from "../../../src/engine/course/courses.ts";
import { courseId } from "../../../src/engine/course/id.ts";
import { encodeReplay } from "../../../src/engine/replay.ts";
import { replayOf } from "../../../src/engine/run.ts";
import { meteorEvader } from "../../../src/games/meteor_evader/game.ts";
import { moveInput } from "../../../src/games/meteor_evader/rules/input.ts";
import { Progress } from "../../../src/protocol/answers.ts";
import { CourseRecord, GroupCourses } from "../../../src/protocol/courses.ts";
import { dayOf } from "../../../src/protocol/periods.ts";
import { MAX_COURSES_EACH } from "../../../src/server/store/courses.ts";
import { MAX_GROUP_COURSES } from "../../../src/server/store/group_courses.ts";
import { act } from "../../../src/server/store/host.ts";
import { testApi } from "../arcade.ts";
import { assertProblem } from "../client.ts";
import { straightCourse, straightRun } from "../course_runs.ts";

const { courses } = meteorEvader;
const board = (api, query) => api.read(`/boards/meteor-evader/course?${query}`);
const rows = ({ entries }) => entries.map(({ name, medal }) => `${name} ${medal}`);
const idOf = (course) => courseId(encodeCourse(course));
const publish = (player, { replay }) => player.call("POST", "/courses", { replay });

testApi(
  "any cleared course has a board, quickest first, and equal runs both count",
  async (api) => {
    const [slow, quick] = [straightRun(0, 3), straightRun(0, 6)];
    const id = idOf(straightCourse(0));
    const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => api.player(name));
    const { status, body } = await ann.send(slow);
    assert.deepEqual([status, body.course, body.standing.bestRank], [201, id, 1]);
    for (const player of [bob, cy]) assert.equal((await player.send(quick)).status, 201);
    assert.equal((await cy.send(quick)).status, 200);
    await ann.send(straightRun(1, 6));
    assert.deepEqual(rows(await board(api, `course=${id}`)), [
      "Bob bronze",
      "Cy bronze",
      "Ann bronze",
    ]);
    const { maker, ace } = v.parse(CourseRecord, await api.read(`/courses/${id}`));
    assert.deepEqual([maker, ace], [null, null]);

    const progress = v.parse(Progress, (await ann.call("GET", "/me/progress")).body);
    assert.deepEqual(
      progress.courses.map(({ course }) => course).sort(),
      [id, idOf(straightCourse(1))].sort(),
    );
    assert.deepEqual([progress.bests, progress.days], [[], []]);
  },
);

testApi("a try that does not clear its course is refused, as is a damaged course", async (api) => {
  const setup = courseSetup(straightCourse(0));
  const away = playOut({ course: [courses.rules] }, setup, [{ input: () => moveInput(6, 0) }]);
  const ann = api.player("Ann");
  assertProblem(await ann.send({ replay: encodeReplay(replayOf(away)) }), 422, /clears its course/);
  const replay = straightRun(0, 6).replay.replace(setup.course, setup.course.slice(0, -4));
  assertProblem(await ann.send({ replay }), 422, /cut short/);
  assertProblem(
    await api.call("GET", `/courses/${idOf(straightCourse(0))}`),
    404,
    /no such course/,
  );
  assertProblem(await api.call("GET", "/boards/meteor-evader/course"), 400, /course=ID/);
});

testApi("the first to publish is the maker and fixes the ace, which outlives them", async (api) => {
  const [ann, bob] = ["Ann", "Bob"].map((name) => api.player(name));
  const [fair, quick] = [straightRun(0, 5), straightRun(0, 6)];
  await bob.send(straightRun(0, 2));
  await ann.send(fair);
  const id = idOf(straightCourse(0));
  assert.deepEqual(rows(await board(api, `course=${id}`)), ["Ann bronze", "Bob bronze"]);
  const made = await publish(ann, fair);
  const record = { maker: await ann.id(), name: "Ann", ace: fair.ticks, replay: fair.replay };
  assert.equal(made.status, 201);
  assert.partialDeepStrictEqual(made.body, { id, ...record });
  assert.deepEqual(rows(await board(api, `course=${id}`)), ["Ann ace", "Bob bronze"]);
  const again = await publish(bob, quick);
  assert.equal(again.status, 200);
  assert.partialDeepStrictEqual(again.body, record);
  assert.equal((await ann.call("GET", "/me/export")).body.made_courses[0].course, id);

  await ann.call("DELETE", "/me");
  await publish(bob, quick);
  const left = { maker: null, name: null, ace: fair.ticks, replay: null };
  assert.partialDeepStrictEqual(await api.read(`/courses/${id}`), left);
  assert.deepEqual(rows(await board(api, `course=${id}`)), ["Bob ace"]);
});

testApi("the Tour's courses and the dailies have the house's ace, and no maker", async (api) => {
  const day = dayOf(Date.now());
  const [first] = courses.tour;
  const daily = dailyCourse(courses, day);
  const ann = api.player("Ann");
  assert.deepEqual(rows(await board(api, `course=${idOf(first.course)}`)), []);
  await ann.call("PATCH", "/me", { name: "Ann" });
  for (const [solved, tour] of [[first, 1], [daily, null]]) {
    const { body } = await publish(ann, { replay: encodeReplay(routeReplay(solved)) });
    assert.partialDeepStrictEqual(body, { maker: null, ace: aceOf(solved), tour });
  }
  assert.deepEqual(rows(await board(api, `daily=${day}`)), []);

  const origin = { kind: "daily", day };
  assert.equal((await ann.send({ replay: encodeReplay(routeReplay(daily, origin)) })).status, 201);
  assert.deepEqual(rows(await board(api, `daily=${day}`)), ["Ann ace"]);
  assert.deepEqual((await ann.call("GET", "/me/progress")).body.days, [day]);
  const other = await ann.send({ replay: encodeReplay(routeReplay(first, origin)) });
  assertProblem(other, 422, /not the challenge/);
});

async function club(api) {
  const [owner, ann, bob] = ["Owner", "Ann", "Bob"].map((name) => api.player(name));
  for (const [player, speed] of [[ann, 4], [bob, 6]]) await player.send(straightRun(0, speed));
  await publish(ann, straightRun(0, 4));
  const { code } = (await owner.call("POST", "/groups", { name: "Club" })).body;
  await ann.call("POST", `/groups/${code}/members`);
  return {
    owner,
    ann,
    bob,
    code,
    path: `/groups/${code}/courses`,
    course: idOf(straightCourse(0)),
  };
}

testApi("members add courses to a group, and see who holds each", async (api) => {
  const { owner, ann, bob, code, path, course } = await club(api);
  assertProblem(await bob.call("POST", path, { course }), 403, /Join the group/);
  assert.equal((await ann.call("POST", path, { course })).status, 200);
  const listed = async (player) =>
    v.parse(GroupCourses, await api.read(`${path}?player=${await player.id()}`)).courses
      .map(({ name, holder, clears, ticks }) => [name, holder.name, clears, ticks]);
  assert.deepEqual(await listed(owner), [["Ann", "Ann", 1, null]]);
  await bob.call("POST", `/groups/${code}/members`);
  assert.deepEqual(await listed(ann), [["Ann", "Bob", 2, straightRun(0, 4).ticks]]);
  assert.deepEqual(rows(await board(api, `course=${course}&group=${code}`)), [
    "Bob ace",
    "Ann ace",
  ]);

  await owner.call("PATCH", `/groups/${code}`, { nicknames: true });
  assert.doesNotMatch(
    JSON.stringify([await api.read(path), await api.read(`/courses/${course}`)]),
    /"(Ann|Bob)"/,
  );
  assertProblem(await bob.call("DELETE", `${path}/${course}`), 403, /take it out/);
  assert.equal((await owner.call("DELETE", `${path}/${course}`)).status, 204);
  assertProblem(await ann.call("PATCH", path, { makerOnly: true }), 403, /Only the group/);
  await owner.call("PATCH", path, { makerOnly: true });
  assertProblem(await ann.call("POST", path, { course }), 403, /can add courses/);
  assert.deepEqual(await api.read(path), { makerOnly: true, courses: [] });
});

testApi("a group holds a stated number of courses", async (api) => {
  const { ann, path } = await club(api);
  for (let number = 0; number <= MAX_GROUP_COURSES; number++) {
    const { course } = (await api.player().send(straightRun(number, 6))).body;
    const added = await ann.call("POST", path, { course });
    if (number < MAX_GROUP_COURSES) assert.equal(added.status, 200);
    else assertProblem(added, 409, /30 courses/);
  }
});

testApi(
  "a course that the host hides is gone with its board, its runs and its listings",
  async (api) => {
    const { ann, path, course } = await club(api);
    await ann.call("POST", path, { course });
    const [{ run }] = (await board(api, `course=${course}`)).entries;
    const paths = [
      `/courses/${course}`,
      `/boards/meteor-evader/course?course=${course}`,
      `/runs/${run}`,
    ];
    const seen = async () => [
      ...await Promise.all(paths.map(async (path) => (await api.call("GET", path)).status)),
      (await api.read(path)).courses.length,
    ];
    await act(api.store, { kind: "courses", text: "ann", action: "hide" });
    assert.deepEqual(await seen(), [404, 404, 404, 0]);
    await act(api.store, { kind: "courses", ids: [course], action: "restore" });
    assert.deepEqual(await seen(), [200, 200, 200, 1]);
  },
);

testApi("only its maker takes a course down, and only publishing brings it back", async (api) => {
  const { ann, bob, path, course } = await club(api);
  await ann.call("POST", path, { course });
  const [{ run }] = (await board(api, `course=${course}`)).entries;
  const seen = async () => [
    (await api.call("GET", `/courses/${course}`)).status,
    (await api.call("GET", `/runs/${run}`)).status,
    (await api.read(path)).courses.length,
    (await ann.call("GET", "/me/courses")).body.courses.length,
  ];
  const takeDown = async (player) =>
    assert.equal((await player.call("DELETE", `/me/courses/${course}`)).status, 204);
  const asHost = (action) => act(api.store, { kind: "courses", ids: [course], action });
  for (const other of [bob, api.player()]) await takeDown(other);
  assert.deepEqual(await seen(), [200, 200, 1, 1]);

  await takeDown(ann);
  assert.deepEqual(await seen(), [404, 404, 0, 0]);
  assert.equal((await bob.send(straightRun(0, 5))).status, 201);
  await asHost("restore");
  assert.deepEqual(await seen(), [404, 404, 0, 0]);
  const again = straightRun(0, 3);
  assert.equal((await publish(ann, again)).body.ace, again.ticks);
  assert.deepEqual(await seen(), [200, 200, 0, 1]);

  await asHost("hide");
  await takeDown(ann);
  assertProblem(await publish(ann, again), 404, /no such course/);
});

testApi("taking a course down frees a place among a player's", async (api) => {
  const { ann, course } = await club(api);
  const maker = await ann.id();
  await api.store.write(async (sql) => {
    for (let n = 1; n < MAX_COURSES_EACH; n++) {
      await sql("insert into made_courses values (?, ?, '')", `${n}`, maker);
    }
  });
  assertProblem(await publish(ann, straightRun(1, 6)), 409, /200 courses/);
  await ann.call("DELETE", `/me/courses/${course}`);
  assert.equal((await publish(ann, straightRun(1, 6))).status, 201);
});
