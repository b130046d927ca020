/** Fills a real server's boards with players, runs and groups, through its API. */

import assert from "node:assert/strict";
import { dailySeed } from "../../../src/engine/daily.ts";
import { encodeReplay } from "../../../src/engine/replay.ts";
import { IDLE } from "../../../src/engine/rules.ts";
import { advance, replayOf, startRun } from "../../../src/engine/run.ts";
import { games } from "../../../src/games/rules.ts";
import { hash } from "../../../src/server/codes.ts";

export const HARD_NAMES = [
  "WWWWWWWWWWWWWWWWWWWW",
  "عبد الرحمن بن خالد",
  "王小明和他的好朋友们",
  "👩‍👩‍👧‍👦🏳️‍🌈 Zoë 🎉",
  `<b>Bo</b>"'&`,
];

export const today = () => new Date().toISOString().slice(0, 10);

/** A finished run: the game's program plays for `effort` ticks, and then lets go. */
export function playedRun(board, { seed = 1, effort = 0, daily, race, revision } = {}) {
  const [id, mode] = board.split("/");
  const game = games.find(({ about }) => about.id === id);
  const origin = daily ? { kind: "daily", day: daily } : { kind: race ? "race" : "fresh" };
  const setup = { game: id, mode, revision: revision ?? game.revisions[mode].length, origin };
  const run = startRun(game.revisions, { ...setup, seed: daily ? dailySeed(id, daily) : seed }, 1);
  const program = game.autoplay(mode, 0, seed);
  while (!run.outcome) {
    const plays = run.ticks < effort || run.rules.waits(run.state, [IDLE]);
    advance(run, [plays ? program.input(run.state) : IDLE]);
  }
  return { ...run.outcome, ticks: run.ticks, replay: encodeReplay(replayOf(run)) };
}

/** A player who talks to the API. `key` parts two of one name. */
export function playerAt(host, name, key = name) {
  const secret = hash(key);
  async function ask(method, path, body) {
    const response = await fetch(`${host.origin}/api/v1${path}`, {
      method,
      headers: { Authorization: `Bearer ${secret}` },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }
  return {
    name,
    secret,
    ask,
    /** Plays and sends a run, and gives its receipt with its replay. */
    async play(board, options) {
      const { replay } = playedRun(board, options);
      return { ...await ask("POST", "/runs", { name, replay }), replay };
    },
    /** Makes a group that these players join, and gives its code. */
    async makeGroup(name, members = []) {
      const { code } = await ask("POST", "/groups", { name });
      for (const member of members) await member.ask("POST", `/groups/${code}/members`);
      return code;
    },
  };
}

/** Players with one run each on a board, in the order of their names. */
export async function crowd(host, board, names) {
  const players = [];
  for (const [at, name] of names.entries()) {
    const player = playerAt(host, name, `${at} ${name}`);
    const effort = 300 + 40 * (names.length - at);
    players.push({ ...player, run: await player.play(board, { seed: 100 + at, effort }) });
  }
  return players;
}

/** `Rival 1`, `Rival 2` and so on. */
export function plainNames(count) {
  return Array.from({ length: count }, (_, at) => `Rival ${at + 1}`);
}
