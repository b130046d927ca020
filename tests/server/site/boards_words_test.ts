import assert from "node:assert/strict";
import * as fc from "fast-check";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { challengeDay } from "../../../src/client/data/scores.ts";
import { streakOf } from "../../../src/client/data/streak.ts";
import { runEmoji } from "../../../src/client/share/run_emoji.ts";
import { findMode } from "../../../src/engine/modes.ts";
import { decodeReplay } from "../../../src/engine/replay.ts";
import { say } from "../../../src/engine/words.ts";
import { games } from "../../../src/games/rules.ts";
import { boardPath, parseBoardAddress } from "../../../src/pages/boards/board_address.ts";
import {
  gapOf,
  gapWords,
  loadStandings,
  namesakeMarks,
} from "../../../src/pages/boards/standings.ts";
import { Rows } from "../../../src/pages/boards/rows.tsx";
import { playedRun } from "./boards_crowd.ts";

function canonical(address) {
  const url = new URL(address, "http://arcade.test");
  const found = parseBoardAddress(games, url.pathname.split("/").slice(2), url.searchParams);
  return found && boardPath(found);
}

Deno.test("a board's address keeps what chooses the board, and nothing else", () => {
  for (
    const [given, kept] of [
      ["/board/snake/single?fbclid=1&period=all", "/board/snake/single"],
      [
        "/board/snake/just-eat?group=a%26b&period=week",
        "/board/snake/just-eat?period=week&group=a%26b",
      ],
      ["/board/snake/single?daily=2027-01-31&period=week", "/board/snake/single?daily=2027-01-31"],
      ["/board/snake/single?daily=2027-02-30", undefined],
      ["/board/snake/just-eat?daily=2027-01-31", undefined],
      ["/board/snake/single?period=year", undefined],
      ["/board/snake/two-players", undefined],
      ["/board/pong/classic", undefined],
    ]
  ) assert.equal(canonical(given), kept, given);
});

Deno.test("ranks are written as people say them", () => {
  assert.equal(
    [1, 2, 3, 4, 10, 11, 12, 13, 21, 101, 111, 1002].map((place) => say.ordinal({ place })).join(
      " ",
    ),
    "1st 2nd 3rd 4th 10th 11th 12th 13th 21st 101st 111th 1002nd",
  );
});

Deno.test("the gap is to the player above, or the leader's to the one below", () => {
  const entries = [[90, 600], [89, 600], [89, 690], [89, 690]]
    .map(([score, ticks], at) => ({ rank: at + 1, player: "abcd"[at], score, ticks }));
  function gap(ranking, viewer, rows = entries) {
    const found = gapOf(ranking, { entries: rows, around: [] }, viewer);
    return found && gapWords(found, found.rival?.player).replace(/\.$/, "");
  }
  assert.equal(gap("points-then-time", "a"), "You are 1st, 1 point ahead of b");
  assert.equal(gap("points-then-time", "b"), "You are 2nd, 1 point behind a");
  assert.equal(gap("points-then-time", "c"), "You are 3rd, level on points and 1.50 s behind b");
  assert.equal(gap("points-then-time", "d"), "You are 4th, level with c");
  assert.equal(gap("points", "c"), "You are 3rd, level with b");
  assert.equal(gap("time", "b"), "You are 2nd, 0.02 s behind a");
  assert.equal(gap("points", "a", entries.slice(0, 1)), "You are 1st");
  assert.equal(gap("points", "z"), undefined);
});

Deno.test("no two players on a page look the same, and a name of one's own has no mark", () => {
  const looks = { Sam: "sam", sam: "sam", "Ｓam": "sam", "S\u200bam": "sam", Ann: "ann", Bo: "bo" };
  const person = fc.record({
    player: fc.stringMatching(/^[ab]{7}$/),
    name: fc.constantFrom(...Object.keys(looks)),
  });
  fc.assert(
    fc.property(fc.uniqueArray(person, { selector: ({ player }) => player }), (people) => {
      // A player may be both on the page and in the viewer's neighbourhood.
      const marks = namesakeMarks([...people, ...people]);
      const shown = people.map(({ player, name }) => looks[name] + marks.get(player));
      assert.equal(new Set(shown).size, people.length);
      for (const { player, name } of people) {
        const alike = people.filter((other) => looks[other.name] === looks[name]);
        assert.equal(marks.has(player), alike.length > 1);
      }
    }),
    { seed: 1 },
  );
});

Deno.test("a streak counts days running, and lasts until a whole day is missed", () => {
  const days = new Set(["2027-02-25", "2027-02-27", "2027-02-28", "2027-02-28", "2027-03-01"]);
  assert.equal(streakOf(days, "2027-03-01"), 3);
  assert.equal(streakOf(days, "2027-03-02"), 3);
  assert.equal(streakOf(days, "2027-03-03"), 0);
  assert.equal(streakOf(new Set(), "2027-03-01"), 0);
  assert.equal(challengeDay({ origin: { kind: "fresh" } }), undefined);
});

Deno.test("on the first page, every player sees two neighbours on each side, once", async () => {
  const gameMode = findMode(games, { game: "snake" });
  const all = Array.from({ length: 20 }, (_, at) => (
    { rank: at + 1, player: `p${at + 1}`, name: `N${at}`, score: 99 - at, ticks: 1, run: "r" }
  ));
  function read(path) {
    const query = new URL(path, "http://arcade.test").searchParams;
    const from = Math.max(0, all.findIndex(({ player }) => player === query.get("around")) - 2);
    return { entries: all.slice(from, from + Number(query.get("limit"))), next: "more" };
  }
  for (const { rank, player: viewer } of all) {
    const standings = await loadStandings(read, gameMode, { query: {}, limit: 10, viewer });
    const html = render(h(Rows, { gameMode, standings, viewer }));
    assert.deepEqual(
      [...html.matchAll(/data-rank="(\d+)"/g)].map(([, shown]) => Number(shown)),
      all.map((entry) => entry.rank).filter((other) => other <= 10 || Math.abs(other - rank) <= 2),
    );
  }
});

Deno.test("a run's emoji show the points of each stretch, and how it ended", () => {
  const points = { 1: 3, 301: 1, 901: 2 };
  const rules = (ending) => ({
    accepts: () => true,
    start: () => ({ tick: 0, score: 0 }),
    waits: () => false,
    step: (state) => (state.score += points[++state.tick] ?? 0, []),
    score: ({ score }) => score,
    outcome: ({ tick, score }) => tick === 1200 ? { score, ending } : undefined,
  });
  const replay = { mode: "m", revision: 1, tracks: [[0, 700, 1, 10, 2, 10, 0, 480]] };
  assert.equal(runEmoji({ m: [rules("crashed")] }, replay, "points"), "🟩🟨⬜🟩💥");
  assert.equal(runEmoji({ m: [rules("won")] }, replay, "time"), "🟨⬜🟩⬜🏁");
});

Deno.test("every game's daily run makes a short row of emoji", () => {
  for (const { about: { id, modes: [mode] }, revisions } of games) {
    const { replay } = playedRun(`${id}/${mode.id}`, { daily: "2027-01-31", effort: 4000 });
    const row = runEmoji(revisions, decodeReplay(replay), mode.ranking);
    assert.match(row, /^[🟩🟨⬜]{2,10}[💥🏁]$/u);
    assert.ok(row.includes("🟩"), row);
  }
});
