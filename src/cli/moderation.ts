/** The commands with which a host sees what is sent, and hides or renames it. */

import { scoreDigits } from "../engine/about.ts";
import { findMode } from "../engine/modes.ts";
import { games } from "../games/rules.ts";
import { normalizeName } from "../protocol/name.ts";
import * as host from "../server/store/host.ts";
import type { Store } from "../server/store/store.ts";
import { type Command, wholeNumber } from "./command.ts";
import { withStore } from "./opening.ts";

const DEFAULT_RUNS = 20;
const MAX_RUNS = 10_000;
const HEADINGS = ["TIME (UTC)", "RUN", "GAME", "ORIGIN", "SCORE", "HIDDEN", "PLAYER", "NAME"];

/** The name comes last, where its width and direction cannot upset the columns. */
function cells(run: host.RecentRun): string[] {
  const ranking = findMode(games, run)?.mode.ranking;
  return [
    new Date(run.at).toISOString().slice(0, 16).replace("T", " "),
    run.id,
    `${run.game}/${run.mode}`,
    run.origin,
    scoreDigits(ranking, run.score),
    run.hidden ?? "-",
    run.player,
    run.name,
  ];
}

function table(rows: readonly string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((cell, at) => cell.padEnd(widths[at])).join("  ").trimEnd())
    .join("\n");
}

/** The two commands that hide one kind of thing and bring it back. */
function hiding(
  thing: "player" | "run",
  set: (store: Store, id: string, hidden: boolean) => Promise<void>,
  summary: string,
): Command[] {
  return [true, false].map((hidden) => ({
    name: `${hidden ? "hide" : "restore"}-${thing}`,
    operands: [thing.toUpperCase()],
    summary: hidden ? summary : `Show a hidden ${thing} again.`,
    store: true,
    async run([id]): Promise<string> {
      await withStore((store) => set(store, id, hidden));
      return `The ${thing} ${id} is ${hidden ? "hidden" : "restored"}.`;
    },
  }));
}

export const moderationCommands: readonly Command[] = [
  {
    name: "runs",
    operands: [],
    options: { limit: "N" },
    summary: `List the newest runs, ${DEFAULT_RUNS} by default, with their ids and their players'.`,
    store: true,
    async run(_, { limit = String(DEFAULT_RUNS) }): Promise<string> {
      const count = wholeNumber("limit", limit, 1, MAX_RUNS);
      const runs = await withStore((store) => host.recentRuns(store, count));
      return runs.length === 0 ? "There are no runs yet." : table([HEADINGS, ...runs.map(cells)]);
    },
  },
  ...hiding("player", host.setPlayerHidden, "Take a player and all their runs off every board."),
  {
    name: "rename-player",
    operands: ["PLAYER", "NAME"],
    summary: "Give a player another name.",
    store: true,
    async run([id, name]): Promise<string> {
      await withStore((store) => host.renamePlayer(store, id, name));
      return `The player ${id} is now called ${normalizeName(name)}`;
    },
  },
  ...hiding("run", host.setRunHidden, "Take one run off every board."),
];
