import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { Group } from "../../../src/protocol/answers.ts";
import { isNickname, nicknameOf } from "../../../src/server/store/nickname.ts";
import { MAX_GROUPS_EACH, MAX_MEMBERS } from "../../../src/server/store/groups.ts";
import { testApi } from "../arcade.ts";
import { assertProblem } from "../client.ts";
import { play } from "../replays.ts";

const [poor, fair, good] = [0, 1500, 4000].map((skill, seed) => play(seed, { skill }));

/** A teacher's group, which Ann and Bob joined after playing. Cy played best, and is not in it. */
async function classroom(api) {
  const [teacher, ann, bob, cy] = [undefined, "Ann", "Bob", "Cy"].map((name) => api.player(name));
  await Promise.all([ann.send(fair), bob.send(poor), cy.send(good)]);
  const made = await teacher.call("POST", "/groups", { name: "Class 4" });
  assert.equal(made.status, 201);
  const { code } = v.parse(Group, made.body);
  for (const pupil of [ann, bob, bob]) await pupil.call("POST", `/groups/${code}/members`);
  return { teacher, ann, bob, cy, code, path: `/groups/${code}` };
}

testApi("joining a group brings earlier bests, ranked among the members", async (api) => {
  const { teacher, ann, code, path } = await classroom(api);
  const group = await api.read(path);
  assert.match(code, /^[0-9a-z]{20}$/);
  assert.equal(group.maker, await teacher.id());
  assert.deepEqual(group.members.map(({ name }) => name), ["Ann", "Bob"]);
  const { entries } = await api.read(`/boards/dodge-em/classic?group=${code}`);
  assert.deepEqual(entries.map(({ rank, name }) => [rank, name]), [[1, "Ann"], [2, "Bob"]]);
  for (const who of [teacher, ann]) {
    assert.deepEqual((await who.call("GET", "/me")).body.groups, [{ code, name: "Class 4" }]);
  }
});

testApi("a member can leave, and only the maker can remove another", async (api) => {
  const { teacher, ann, bob, code, path } = await classroom(api);
  assertProblem(await ann.call("DELETE", `${path}/members/${await bob.id()}`), 403, /owner/);
  assert.equal((await ann.call("DELETE", `${path}/members/${await ann.id()}`)).status, 204);
  assert.deepEqual(await api.names(`group=${code}`), ["Bob"]);
  await teacher.call("DELETE", `${path}/members/${await bob.id()}`);
  assert.deepEqual(await api.names(`group=${code}`), []);
});

testApi("only the maker can change the link, which ends the old one, or delete", async (api) => {
  const { teacher, ann, cy, code, path } = await classroom(api);
  assertProblem(await ann.call("PATCH", path, { newLink: true }), 403, /owner/);
  assertProblem(await ann.call("DELETE", path), 403, /owner/);
  const { body } = await teacher.call("PATCH", path, { newLink: true, name: "Class 5" });
  assert.equal(body.name, "Class 5");
  assertProblem(await cy.call("POST", `${path}/members`), 404, /no such group/);
  assertProblem(await api.call("GET", `/boards/snake/single?group=${code}`), 404, /no such group/);
  assert.deepEqual(await api.names(`group=${body.code}`), ["Ann", "Bob"]);

  assert.equal((await teacher.call("DELETE", `/groups/${body.code}`)).status, 204);
  assert.deepEqual((await ann.call("GET", "/me")).body.groups, []);
  assert.deepEqual(await api.names(), ["Cy", "Ann", "Bob"]);
});

testApi("a group can count only runs from now on, and all of them again", async (api) => {
  const { teacher, ann, code, path } = await classroom(api);
  await sleep(2);
  assert.ok(v.parse(Group, (await teacher.call("PATCH", path, { fromNow: true })).body).since);
  assert.deepEqual(await api.names(`group=${code}`), []);
  const worse = play(9);
  await ann.send(worse);
  const { entries } = await api.read(`/boards/dodge-em/classic?group=${code}`);
  assert.deepEqual(entries.map(({ name, score }) => [name, score]), [["Ann", worse.score]]);
  await teacher.call("PATCH", path, { fromNow: false });
  assert.deepEqual(await api.names(`group=${code}`), ["Ann", "Bob"]);
});

testApi("a group's members and a player's groups have limits", async (api) => {
  const maker = api.player();
  const make = () => maker.call("POST", "/groups", { name: "Us" });
  const [{ body }] = await Promise.all(Array.from({ length: MAX_GROUPS_EACH }, make));
  assertProblem(await make(), 409, /50 groups/);

  const join = (who) => who.call("POST", `/groups/${body.code}/members`);
  assert.equal((await join(maker)).status, 200);
  await api.store.write(async (sql) => {
    const [{ id }] = await sql("select id from groups where code = ?", body.code);
    for (let n = 2; n < MAX_MEMBERS; n++) {
      await sql("insert into members values (?, ?, 0)", id, `${n}`);
    }
  });
  assert.equal((await join(api.player())).status, 200);
  assertProblem(await join(api.player()), 409, /full/);
  assert.equal((await join(maker)).status, 200);
});

testApi("a removed member stays out, whatever the link, until the maker relents", async (api) => {
  const { teacher, ann, bob, path } = await classroom(api);
  const id = await bob.id();
  await teacher.call("DELETE", `${path}/members/${id}`);
  assert.equal((await bob.call("POST", `${path}/members`)).body.code, "removed");
  const { code } = (await teacher.call("PATCH", path, { newLink: true })).body;
  assertProblem(await bob.call("POST", `/groups/${code}/members`), 403, /removed/);
  const removed = async (who) => (await who.call("GET", `/me/groups/${code}`)).body.removed;
  assert.deepEqual([await removed(teacher), await removed(ann)], [
    [{ player: id, name: "Bob" }],
    [],
  ]);

  assertProblem(await bob.call("DELETE", `/groups/${code}/removed/${id}`), 403, /owner/);
  await teacher.call("DELETE", `/groups/${code}/removed/${id}`);
  assert.equal((await bob.call("POST", `/groups/${code}/members`)).status, 200);
  await bob.call("DELETE", `/groups/${code}/members/${id}`);
  assert.equal((await bob.call("POST", `/groups/${code}/members`)).status, 200);
});

testApi("only the maker and the members can follow an old link to the new one", async (api) => {
  const { teacher, ann, bob, cy, code, path } = await classroom(api);
  await teacher.call("DELETE", `${path}/members/${await bob.id()}`);
  const second = (await teacher.call("PATCH", path, { newLink: true })).body.code;
  const third = (await teacher.call("PATCH", `/groups/${second}`, { newLink: true })).body.code;
  for (const who of [teacher, ann]) {
    assert.equal((await who.call("GET", `/me/groups/${code}`)).body.code, third);
  }
  for (const who of [bob, cy]) {
    assertProblem(await who.call("GET", `/me/groups/${code}`), 404, /no such group/);
  }
});

testApi("a group can be closed to newcomers, and show nicknames only", async (api) => {
  const { teacher, ann, cy, code, path } = await classroom(api);
  async function namesBehindRows() {
    const { entries } = await api.read(`/boards/dodge-em/classic?group=${code}`);
    return await Promise.all(entries.map(async ({ run }) => (await api.read(`/runs/${run}`)).name));
  }
  assert.deepEqual(await namesBehindRows(), ["Ann", "Bob"]);
  await teacher.call("PATCH", path, { closed: true, nicknames: true });
  assert.equal((await cy.call("POST", `${path}/members`)).body.code, "group-closed");
  const { members } = (await ann.call("POST", `${path}/members`)).body;
  const shown = await api.names(`group=${code}`);
  assert.deepEqual(shown.map(isNickname), [true, true]);
  assert.deepEqual(await namesBehindRows(), shown);
  assert.deepEqual(members.map(({ name }) => name).sort(), shown.sort());
  await teacher.call("PATCH", path, { closed: false, nicknames: false });
  await cy.call("POST", `${path}/members`);
  assert.deepEqual(await api.names(`group=${code}`), ["Cy", "Ann", "Bob"]);
  assert.deepEqual(await namesBehindRows(), ["Cy", "Ann", "Bob"]);
});

testApi(
  "a nicknames-only group's members have those in public, while they are in it",
  async (api) => {
    const { teacher, ann, bob, cy, path } = await classroom(api);
    const [annId, bobId, cyId] = await Promise.all([ann, bob, cy].map((who) => who.id()));
    async function inPublic(...names) {
      assert.deepEqual(await api.names(), names);
      assert.deepEqual(api.file().match(/^[^\t\n]+/gm), names);
      assert.equal(await api.highscoreText(), api.file());
      assert.equal((await bob.send(poor)).body.standing.above.name, names[1]);
    }
    await inPublic("Cy", "Ann", "Bob");
    await teacher.call("PATCH", path, { nicknames: true });
    await inPublic("Cy", nicknameOf(annId), nicknameOf(bobId));
    await cy.call("POST", `${path}/members`);
    await bob.call("DELETE", `${path}/members/${bobId}`);
    await inPublic(nicknameOf(cyId), nicknameOf(annId), "Bob");
    await teacher.call("DELETE", path);
    await inPublic("Cy", "Ann", "Bob");
  },
);

testApi(
  "a contest leaves out a run played before it, and a look back leaves it be",
  async (api) => {
    const { teacher, ann, bob, code, path } = await classroom(api);
    await sleep(2);
    const { since } = (await teacher.call("PATCH", path, { fromNow: true })).body;
    await bob.call("POST", "/runs", { replay: play(8, { skill: 4000 }).replay, age: 3600 });
    const { body } = await ann.call("POST", "/runs", { replay: play(9).replay, age: 0 });
    assert.deepEqual(body.groups, [{ code, name: "Class 4", rank: 1, of: 1 }]);
    assert.deepEqual(await api.names(`group=${code}`), ["Ann"]);
    assert.deepEqual(await api.names(`group=${code}&older=true`), ["Bob", "Ann"]);
    assert.equal((await api.read(path)).since, since);
  },
);

testApi("a group says what most of its members are playing", async (api) => {
  const { teacher, ann, bob, cy, path } = await classroom(api);
  await cy.call("POST", `${path}/members`);
  const playing = async () => (await api.read(path)).playing;
  await ann.send(play(1, { board: "snake/single" }));
  assert.deepEqual(await playing(), { game: "dodge-em", mode: "classic", daily: null });
  await bob.send(play(2, { board: "snake/single" }));
  assert.deepEqual(await playing(), { game: "snake", mode: "single", daily: null });

  await teacher.call("PATCH", path, { fromNow: true });
  assert.equal(await playing(), null);
  await cy.send(play(3, { board: "meteor-evader/classic" }));
  assert.deepEqual(await playing(), { game: "meteor-evader", mode: "classic", daily: null });
});
