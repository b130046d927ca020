import assert from "node:assert/strict";
import * as v from "valibot";
import { humanPlay } from "../../../src/engine/autoplay.ts";
import { encodeReplay } from "../../../src/engine/replay.ts";
import { replayOf } from "../../../src/engine/run.ts";
import { dailySeed } from "../../../src/engine/daily.ts";
import { findMode } from "../../../src/engine/modes.ts";
import { games } from "../../../src/games/rules.ts";
import { Board, Highscores, Receipt, RunRecord, Time } from "../../../src/protocol/answers.ts";
import { DAY_MS, dayOf } from "../../../src/protocol/periods.ts";
import { hash } from "../../../src/server/codes.ts";
import { MAX_CHANCE_PRESSES } from "../../../src/server/store/runs.ts";
import { testApi } from "../arcade.ts";
import { assertProblem } from "../client.ts";
import { play, pressing } from "../replays.ts";
import { CLASSIC, putRun } from "../store/made_runs.ts";

const [poor, fair, good] = [0, 1500, 4000].map((skill, seed) => play(seed, { skill }));

testApi("a run gets the score that its replay earns, and can be read back", async (api) => {
  const ann = api.player("Ann");
  const { status, body } = await ann.send(fair);
  assert.equal(status, 201);
  assert.deepEqual(v.parse(Receipt, body), {
    id: body.id,
    score: fair.score,
    ticks: fair.ticks,
    rank: 1,
    standing: { board: "all", runRank: 1, bestRank: 1, above: null },
    groups: [],
  });
  const record = await api.read(`/runs/${body.id}`);
  assert.deepEqual(v.parse(RunRecord, record), record);
  assert.deepEqual(record, {
    id: body.id,
    player: await ann.id(),
    name: "Ann",
    game: "dodge-em",
    mode: "classic",
    revision: 1,
    cleared: 1,
    ...fair,
  });
  assertProblem(await api.call("GET", "/runs/nothing"), 404, /no such run/);
});

testApi("a run sent again is kept once, and a copy from another player is refused", async (api) => {
  const ann = api.player("Ann");
  const answers = await Promise.all([ann.send(fair), ann.send(fair), ann.send(fair)]);
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 201]);
  assert.equal(new Set(answers.map(({ body }) => body.id)).size, 1);

  const bob = api.player("Bob");
  for (const replay of [fair.replay, ` ${fair.replay}\n`, fair.replay.replace("fresh", "race")]) {
    assertProblem(await bob.send({ replay }), 409, /Another player/);
  }
  assert.equal((await bob.call("GET", "/me")).status, 404);
  assert.equal(await api.highscoreText(), `Ann\t${fair.score}\n`);
});

testApi("high scores list runs, and a board lists each player's best", async (api) => {
  const [ann, bob] = [api.player("Ann"), api.player("Bob")];
  assert.equal((await bob.send(fair)).body.rank, 1);
  assert.equal((await ann.send(poor)).body.rank, 2);
  assert.equal((await ann.send(good)).body.rank, 1);
  const { scores } = v.parse(Highscores, await api.read("/highscores/dodge-em/classic"));
  assert.deepEqual(scores.map(({ rank, name, score }) => [rank, name, score]), [
    [1, "Ann", good.score],
    [2, "Bob", fair.score],
    [3, "Ann", poor.score],
  ]);
  assert.equal(api.file(), await api.highscoreText());
  for (const period of ["all", "month", "week", "day"]) {
    assert.deepEqual(await api.names(`period=${period}`), ["Ann", "Bob"]);
  }
  const first = v.parse(Board, await api.read("/boards/dodge-em/classic?limit=1"));
  assert.deepEqual(await api.names(`cursor=${first.next}`), ["Bob"]);
  assert.deepEqual((await api.read("/boards/snake/single")).entries, []);
});

testApi(
  "a win with no crash carries its badge, and Meteor Evader scores its ticks",
  async (api) => {
    const ann = api.player("Ann");
    await ann.send(play(1, { skill: Infinity }));
    assert.equal((await api.read("/boards/dodge-em/classic")).entries[0].badge, "no-crash");
    const { body } = await ann.send(play(1, { board: "meteor-evader/classic" }));
    assert.equal(body.score, body.ticks);
  },
);

testApi("a replay that proves no one-player result is refused, with the reason", async (api) => {
  const ann = api.player("Ann");
  const cases = [
    ["hello", /not a replay/],
    [poor.replay.replace(/[^.]*$/, ""), /unfinished/],
    [`${poor.replay}A`, /past the end/],
    [play(1, { board: "snake/two-players" }).replay, /two-player/],
    [poor.replay.replace("classic.1", "classic.9"), /no revision 9/],
    [poor.replay.replace("dodge-em", "constructor"), /no game/],
  ];
  for (const [replay, cause] of cases) assertProblem(await ann.send({ replay }), 422, cause);
  assert.deepEqual(await api.names(), []);
});

testApi("a malformed request is refused, with the field at fault", async (api) => {
  const { secret, call } = api.player();
  const { replay } = poor;
  assertProblem(await api.call("POST", "/runs", { body: { replay } }), 401, /Bearer/);
  assertProblem(await api.call("GET", "/me", { secret: secret.slice(1) }), 401, /32 hex/);
  assertProblem(await call("POST", "/runs", "{"), 400, /not JSON/);
  assertProblem(await call("POST", "/runs", "null"), 400, /JSON object/);
  assertProblem(await call("POST", "/runs", {}), 400, /replay: It is missing/);
  for (const name of ["", "\u200b", "a\tb", "a\0b", "\ud800", "x".repeat(21), 7]) {
    assertProblem(await call("POST", "/runs", { name, replay }), 400, /^name: /);
  }
  for (const query of ["period=year", "limit=0", "limit=101", "daily=2027-02-30", "cursor=x"]) {
    const cause = new RegExp(`^${query.split("=")[0]}: `);
    assertProblem(await api.call("GET", `/boards/snake/single?${query}`), 400, cause);
  }
  assertProblem(await api.call("GET", "/boards/snake/single?seed=1&daily=2027-01-01"), 400, /both/);
  assertProblem(await api.call("GET", "/runs/a%00b"), 400, /null/);
  for (const path of ["chess/classic", "snake/two-players", "snake/single?revision=9"]) {
    assertProblem(await api.call("GET", `/boards/${path}`), 404, /no (high scores|revision)/);
  }
  assertProblem(await api.call("GET", "/nothing"), 404, /no such route/);
});

testApi(
  "names stay whole text, name only a new player, and are made up if left out",
  async (api) => {
    const names = ["'); drop table --", "<b>$1 ?</b>", "مريم", "李雷", "👩‍👩‍👧‍👦".repeat(10)];
    for (const [seed, name] of names.entries()) await api.player(name).send(play(seed));
    assert.deepEqual((await api.names()).sort(), names.toSorted());

    const nameless = api.player();
    await nameless.send(fair);
    await nameless.call("POST", "/runs", { name: "Late", replay: good.replay });
    assert.match((await api.names())[0], /^[A-Z][a-z]+ [A-Z][a-z]+$/);
  },
);

testApi("a race ranks with the runs of its seed, and not on the main board", async (api) => {
  await api.player("Ann").send(play(7));
  const { body } = await api.player("Bob").send(play(7, { skill: 1500, origin: "race" }));
  assert.equal(body.rank, null);
  assert.deepEqual(await api.names("seed=7"), ["Bob", "Ann"]);
  assert.deepEqual(await api.names(), ["Ann"]);
  assert.doesNotMatch(api.file(), /Bob/);
});

testApi("a daily run counts for its own day, unless that is closed or to come", async (api) => {
  const day = (offset) => dayOf(Date.now() + offset * DAY_MS);
  const ann = api.player("Ann");
  assert.equal((await ann.send(play(0, { origin: day(-3) }))).status, 201);
  assert.deepEqual(await api.names(`daily=${day(-3)}`), ["Ann"]);
  assert.deepEqual(await api.names(`daily=${day(0)}`), []);
  assert.deepEqual(await api.names("period=day"), []);
  assertProblem(await ann.send(play(0, { origin: day(2) })), 422, /to come/);
  assertProblem(await ann.send(play(0, { origin: day(-8) })), 422, /closed/);
});

testApi("a board answers 304 until what it shows changes, to any site", async (api) => {
  const poll = (etag) =>
    api.call("GET", "/boards/dodge-em/classic", { headers: { "if-none-match": etag } });
  const { headers } = await poll('"none"');
  assert.equal(headers.get("access-control-allow-origin"), "*");
  await api.player("Ann").send(play(1, { board: "meteor-evader/classic" }));
  assert.equal((await poll(headers.get("etag"))).status, 304);
  assert.equal((await poll(`W/${headers.get("etag")}`)).status, 304);
  await api.player("Bob").send(poor);
  assert.equal((await poll(headers.get("etag"))).body.entries[0].name, "Bob");

  const preflight = await api.call("OPTIONS", "/boards/dodge-em/classic");
  assert.equal(preflight.headers.get("access-control-allow-headers"), "if-none-match");
  assert.equal((await api.call("OPTIONS", "/runs")).status, 404);
});

testApi(
  "a run's answer tells its own rank from its player's best, and who is next",
  async (api) => {
    const ann = api.player("Ann");
    await api.player("Bob").send(good);
    await api.player("Cy").send(play(5, { skill: 700 }));
    const standing = async (run) => {
      const { board, runRank, bestRank, above } = (await ann.send(run)).body.standing;
      return [board, runRank, bestRank, above?.name];
    };
    assert.deepEqual(await standing(fair), ["all", 2, 2, "Bob"]);
    assert.deepEqual(await standing(poor), ["all", 3, 2, "Bob"]);
    assert.deepEqual(await standing(play(5, { origin: "race" })), ["seed", 2, 2, "Cy"]);
    const daily = play(0, { origin: dayOf(Date.now() - DAY_MS) });
    assert.deepEqual(await standing(daily), ["daily", 1, 1, undefined]);
  },
);

testApi("a run for a day to come is told when to come back, by the server's clock", async (api) => {
  const { now } = v.parse(Time, await api.read("/time"));
  const day = dayOf(Date.parse(now) + 2 * DAY_MS);
  const { body, headers } = await api.player().send(play(0, { origin: day }));
  assert.equal(body.code, "too-early");
  const back = Date.now() + headers.get("retry-after") * 1000;
  assert.ok(back >= Date.parse(day) && back < Date.parse(day) + 60_000);
});

testApi("a race on a challenge's seed counts for it, if it was run on its day", async (api) => {
  const day = dayOf(Date.now() - DAY_MS);
  const race = (skill) => play(dailySeed("dodge-em", day), { skill, origin: "race" }).replay;
  const age = (Date.now() - Date.parse(`${day}T12:00Z`)) / 1000;
  await api.player().call("POST", "/runs", { name: "Ann", replay: race(600), age });
  await api.player().call("POST", "/runs", { name: "Bob", replay: race(1500), age: age + 86_400 });
  assert.deepEqual(await api.names(`daily=${day}`), ["Ann"]);
});

testApi("the same few presses on a shared seed are both kept, but no more", async (api) => {
  const day = dayOf(Date.now() - DAY_MS);
  const [ann, bob] = [api.player("Ann"), api.player("Bob")];
  const few = pressing(MAX_CHANCE_PRESSES, day);
  const [first, second] = [await ann.send(few), await bob.send(few)];
  assert.deepEqual([first.status, second.status], [201, 201]);
  assert.equal(first.body.id, hash(few.replay.replace(day, "fresh")).slice(0, 16));
  const { entries } = await api.read(`/boards/meteor-evader/classic?daily=${day}`);
  assert.deepEqual(entries.map(({ name }) => name), ["Ann", "Bob"]);

  for (const run of [pressing(MAX_CHANCE_PRESSES + 1, day), pressing(1, "fresh")]) {
    await ann.send(run);
    assert.equal((await bob.send(run)).body.code, "copied-run");
  }
  await ann.call("DELETE", "/me");
  const again = await bob.send(few);
  assert.deepEqual([again.status, again.body.id], [200, second.body.id]);
});

testApi("earlier rules keep their boards, high scores and past challenges", async (api) => {
  const newest = (await api.read("/boards/snake/single")).revision;
  const day = dayOf(Date.now() - DAY_MS);
  await api.store.write(async (sql) => {
    const old = { game: "snake", mode: "single", revision: 1, score: 7 };
    await putRun(sql, "Ann", old);
    await putRun(sql, "Ann", { ...old, origin: day });
  });
  const summary = async (query) => {
    const { revision, entries, earlier } = await api.read(`/boards/snake/single?${query}`);
    return [revision, entries.map(({ medal }) => medal), earlier];
  };
  assert.deepEqual(await summary(""), [newest, [], [1]]);
  assert.deepEqual(await summary("revision=1"), [1, [null], [1]]);
  assert.deepEqual(await summary(`daily=${day}`), [1, [null], [1]]);
  assert.deepEqual(await summary(`daily=${day}&revision=${newest}`), [newest, [], [1]]);
  assert.deepEqual((await api.read("/highscores/snake/single")).scores, []);
  assert.equal((await api.read("/highscores/snake/single?revision=1")).scores[0].score, 7);
});

testApi("a board's entries carry their medals", async (api) => {
  const { medals } = findMode(games, CLASSIC).mode;
  await api.store.write(async (sql) => {
    await putRun(sql, "Ann", { score: medals[1].silver.score });
    await putRun(sql, "Bob", { score: medals[1].bronze.score - 1 });
  });
  const { entries } = await api.read("/boards/dodge-em/classic");
  assert.deepEqual(entries.map(({ medal }) => medal), ["silver", null]);
});

testApi(
  "a medal that takes a feat follows from the run, and reaches its player's devices",
  async (api) => {
    const ann = api.player("Ann");
    const [flawless, crashing] = [3, 1].map((seed) => {
      const setup = {
        game: "dodge-em",
        mode: "classic",
        revision: 1,
        seed,
        origin: { kind: "fresh" },
      };
      return { replay: encodeReplay(replayOf(humanPlay(games[0], setup, "casual"))) };
    });
    await ann.send(flawless);
    const { body } = await ann.send(crashing);
    assert.equal((await api.read("/boards/dodge-em/classic")).entries[0].medal, "silver");
    assert.equal((await api.read(`/runs/${body.id}`)).cleared, 4);
    const { scores } = await api.read("/highscores/dodge-em/classic");
    assert.deepEqual(scores.map(({ medal }) => medal), ["silver", "gold"]);
    const [{ best, feat }] =
      (await api.call("GET", "/me/progress", { secret: ann.secret })).body.bests;
    assert.deepEqual([best.score, feat.score, feat.medal], [811, 784, "gold"]);
  },
);
