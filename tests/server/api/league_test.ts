import assert from "node:assert/strict";
import { mock } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { Contest, League } from "../../../src/protocol/league.ts";
import { News } from "../../../src/protocol/news.ts";
import { addDays, DAY_MS, dayOf } from "../../../src/protocol/periods.ts";
import { hash } from "../../../src/server/codes.ts";
import { hideCourse } from "../../../src/server/store/courses.ts";
import { hidePlayer } from "../../../src/server/store/players.ts";
import { changeInBulk } from "../../../src/server/store/relisting.ts";
import { testApi } from "../arcade.ts";
import { straightRun } from "../course_runs.ts";
import { dailyClear, madeClear } from "../daily_runs.ts";
import { putRun } from "../store/made_runs.ts";

const MONDAY = "2027-01-04";
const GAMES = ["snake", "meteor-evader"];

/** `set(day)` moves the server's clock to noon, so many days after the first Monday. */
function fakeClock() {
  let offset = 0;
  const real = Date.now;
  const faked = mock.method(Date, "now", () => real() + offset);
  const set = (day) => offset = Date.parse(MONDAY) + (day + 0.5) * DAY_MS - real();
  set(0);
  return { set, [Symbol.dispose]: () => faked.mock.restore() };
}

async function playerOf(api, name) {
  const player = api.player(name);
  const { body } = await player.call("PATCH", "/me", { name });
  const put = (sql, run) => putRun(sql, hash(player.secret), run);
  const play = (run) => api.store.write((sql) => put(sql, run));
  const news = async () => v.parse(News, (await player.call("GET", "/me/news")).body);
  return { ...player, id: body.player, name, put, play, news };
}

async function groupOf(api, names) {
  const members = [];
  for (const name of names) members.push(await playerOf(api, name));
  const { body: { code } } = await members[0].call("POST", "/groups", { name: "Us" });
  for (const member of members) await member.call("POST", `/groups/${code}/members`);
  return { path: `/groups/${code}`, members };
}

const hide = (api, { id }) => changeInBulk(api.store, [id], (sql) => hidePlayer(sql, id, true));
const pointsOf = ({ table }) => Object.fromEntries(table.map((row) => [row.name, row.points]));

function plainSum(runs, members, week) {
  const best = (member, game, day) =>
    Math.min(
      ...runs.filter((run) => run.member === member && run.game === game && run.day === day)
        .map(({ ticks }) => ticks),
    );
  const sums = {};
  for (const member of members) {
    const days = [0, 1, 2, 3, 4, 5, 6].map((weekday) => {
      let points = 0;
      for (const game of GAMES) {
        const [own, ...all] = [member, ...members].map((one) =>
          best(one, game, week * 7 + weekday)
        );
        if (own < Infinity) points += 1 + all.filter((one) => one > own && one < Infinity).length;
      }
      return points;
    });
    const sum = days.sort((a, b) => b - a).slice(0, 5).reduce((a, b) => a + b);
    if (sum > 0) sums[member.name] = sum;
  }
  return sums;
}

testApi("a group of 30 plays three weeks, and each table is the plain sum", async (api) => {
  using clock = fakeClock();
  const { path, members: first } = await groupOf(api, [...Array(27).keys()].map((n) => `P${n}`));
  const everyone = [...first];
  for (const name of ["Early", "Monday", "Tuesday"]) everyone.push(await playerOf(api, name));
  const members = new Set(first);
  const plan = await fc.sample(
    fc.record({
      member: fc.constantFrom(...everyone),
      game: fc.constantFrom(...GAMES),
      day: fc.constantFrom(...Array(21).keys()),
      ticks: fc.constantFrom(300, 310, 320, 330, 340, 350),
      late: fc.constantFrom(0, 0, 0, 1, 2, 5),
    }),
    { seed: 27, numRuns: 600, unbiased: true },
  );
  const join = (member) => members.add(member) && member.call("POST", `${path}/members`);
  const remove = (member) =>
    members.delete(member) && first[0].call("DELETE", `${path}/members/${member.id}`);
  const [arrived, finals] = [[], []];
  const deleted = first[5];
  const events = {
    2: () => join(everyone[27]),
    4: () => remove(first[3]),
    7: () => join(everyone[28]),
    // On these two Tuesdays, a change of members is the first that the server hears.
    8: () => join(everyone[29]),
    15: () => remove(first[4]),
    17() {
      members.delete(deleted);
      for (const table of finals) delete table[deleted.name];
      return deleted.call("DELETE", "/me");
    },
  };
  for (let day = 0; day <= 26; day++) {
    clock.set(day);
    if (day % 7 === 1 && day > 1) finals.push(plainSum(arrived, [...members], finals.length));
    await events[day]?.();
    const runs = plan.filter((run) => run.day + run.late === day)
      .filter(({ member }) => member !== deleted || day < 17);
    arrived.push(...runs);
    await api.store.write(async (sql) => {
      for (const run of runs) {
        await run.member.put(sql, madeClear(run.game, addDays(MONDAY, run.day), run.ticks));
      }
    });
    const league = v.parse(League, await api.read(`${path}/league`));
    const week = Math.floor(day / 7);
    assert.equal(league.week, addDays(MONDAY, week * 7));
    assert.deepEqual(pointsOf(league), plainSum(arrived, [...members], week), `day ${day}`);
    assert.equal(league.closing !== null, day > 0 && day % 7 === 0);
    assert.equal(league.weeks.length, finals.length);
    for (const [at, { week, winners }] of league.weeks.toReversed().entries()) {
      const past = await api.read(`${path}/league?week=${week}`);
      assert.deepEqual(pointsOf(past), finals[at], `week ${at} on day ${day}`);
      for (const { rank, points } of past.table) {
        assert.equal(rank, 1 + Object.values(finals[at]).filter((one) => one > points).length);
      }
      assert.deepEqual(winners, past.table.filter(({ rank }) => rank === 1));
    }
  }
  assert.ok(plan.some(({ day, late }) => day % 7 + late > 7), "Some runs missed their week.");
  assert.ok(finals[1].P4 > 0, "One who was removed later stays in a finished week.");
});

testApi("a week that nobody looked at closes as it stood, and follows hiding", async (api) => {
  using clock = fakeClock();
  const { path, members: [ann, bob, cy] } = await groupOf(api, ["Ann", "=Bob", "Cy"]);
  await ann.play(madeClear("snake", MONDAY, 300));
  await bob.play(madeClear("snake", MONDAY, 400));
  assert.equal((await cy.send(dailyClear("meteor-evader", MONDAY))).status, 201);
  assert.equal((await bob.news()).place.rank, 2);
  clock.set(9);
  const [week] = (await cy.news()).news;
  assert.deepEqual([week.kind, week.week, week.winners[0].name], ["week", MONDAY, "Ann"]);
  clock.set(100);
  assert.deepEqual((await cy.news()).news, []);
  await hide(api, ann);
  const { weeks } = await api.read(`${path}/league`);
  assert.deepEqual(weeks[0].winners.map(({ name }) => name).sort(), ["=Bob", "Cy"]);

  const sheet = await api.app.request(`/api/v1${path}/league.csv`);
  assert.match(sheet.headers.get("content-type"), /^text\/csv/);
  const [head, ...rows] = (await sheet.text()).split("\n");
  assert.equal(head, "\ufeffweek,status,rank,name,points,player");
  assert.deepEqual(rows.sort(), [
    `${MONDAY},final,1,"'=Bob",1,"${bob.id}"`,
    `${MONDAY},final,1,"Cy",1,"${cy.id}"`,
  ]);
  await cy.call("DELETE", `${path}/members/${cy.id}`);
  assert.equal((await api.read(`${path}/league?week=${MONDAY}`)).table.length, 2);
});

testApi("an ended contest keeps its tables, under the group's rule for names", async (api) => {
  using clock = fakeClock();
  const { path, members: [ann, bob] } = await groupOf(api, ["Ann", "Bob"]);
  await ann.play({ score: 99 });
  clock.set(1);
  await ann.call("PATCH", path, { fromNow: true });
  await ann.play({ score: 10 });
  await bob.play({ score: 20 });
  await ann.call("PATCH", path, { fromNow: false });
  await ann.play({ score: 500 });
  const { contests: [{ id }] } = await api.read(`${path}/league`);
  const rows = async () =>
    v.parse(Contest, await api.read(`${path}/contests/${id}`)).boards
      .flatMap(({ entries }) => entries.map(({ rank, name, score }) => `${rank} ${name} ${score}`));
  const sheet = async () =>
    await (await api.app.request(`/api/v1${path}/contests/${id}/tables.csv`)).text();
  assert.deepEqual(await rows(), ["1 Bob 20", "2 Ann 10"]);
  assert.match(await sheet(), /\ndodge-em,classic,,1,"Bob",20,1.67,/);
  await hide(api, bob);
  assert.deepEqual(await rows(), ["1 Ann 10"]);
  await ann.call("PATCH", path, { nicknames: true });
  assert.doesNotMatch(await rows() + await sheet(), /Ann/);
  assert.equal((await ann.call("GET", `${path}/contests/x`)).body.code, "no-contest");
});

testApi("news comes from groups, racers and one's courses, and from no stranger", async (api) => {
  using clock = fakeClock();
  const { path, members: [ann, bob] } = await groupOf(api, ["Ann", "Bob"]);
  const [stranger, racer] = [await playerOf(api, "Stranger"), await playerOf(api, "Racer")];
  const told = async (player) =>
    (await player.news()).news.map(({ kind, name = "" }) => `${kind} ${name}`.trim());
  await bob.play({ score: 30, seed: 1 });
  clock.set(0.1);
  await ann.play({ score: 25, seed: 2 });
  await stranger.play({ score: 90, seed: 3 });
  assert.deepEqual(await told(ann), [], "Bob was ahead all along.");
  const { id } = await bob.play({ score: 42, seed: 4 });
  const [{ run, score, yours }] = (await ann.news()).news;
  assert.deepEqual([run, score, yours.score], [id, 42, 25]);

  clock.set(1);
  await racer.play({ score: 26, seed: 2, origin: "race" });
  assert.deepEqual(await told(ann), ["beaten Racer", "beaten Bob"]);
  await racer.call("PATCH", "/me", { listed: false });
  await ann.play({ score: 50, seed: 5 });
  assert.deepEqual([await told(ann), await told(bob)], [[], ["beaten Ann"]]);

  clock.set(2);
  const { body: course } = await ann.call("POST", "/courses", straightRun(0, 4));
  await ann.call("POST", `${path}/courses`, { course: course.id });
  assert.deepEqual(await told(bob), ["course", "beaten Ann"]);
  await stranger.send(straightRun(0, 3));
  assert.deepEqual(await told(ann), ["cleared Stranger"]);
  await bob.send(straightRun(0, 6));
  assert.deepEqual([await told(ann), await told(bob)], [["beaten Bob"], ["beaten Ann"]]);

  await ann.call("PATCH", path, { nicknames: true });
  const board = await api.read(`/boards/meteor-evader/course?course=${course.id}`);
  assert.doesNotMatch(JSON.stringify([await ann.news(), await bob.news(), board]), /Ann|Bob/);
  await hide(api, bob);
  assert.deepEqual(await told(ann), ["cleared Stranger"]);
  await api.store.write((sql) => hideCourse(sql, course.id, true));
  assert.deepEqual(await told(ann), []);
});

testApi("a day that was only tried counts on the player's other devices", async (api) => {
  const ann = await playerOf(api, "Ann");
  const today = dayOf(Date.now());
  await ann.call("POST", "/me/days", { days: [today, today, addDays(today, 2), "1999-01-01"] });
  assert.deepEqual((await ann.call("GET", "/me/progress")).body.days, [today]);
});
