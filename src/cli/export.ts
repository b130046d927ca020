/** The command that writes a whole board as CSV. */

import { formatSeconds, scoreDigits } from "../engine/about.ts";
import { isDay } from "../engine/daily.ts";
import { PERIODS } from "../protocol/periods.ts";
import { findModeRevision } from "../server/modes.ts";
import { readBoard } from "../server/store/boards.ts";
import { idIn } from "../server/store/host_search.ts";
import type { Scope } from "../server/store/scopes.ts";
import { type CliCommand, type Options, UsageError, wholeNumber } from "./command.ts";
import { findMode } from "./modes.ts";
import { withStore } from "./opening.ts";

const PAGE_ROWS = 500;

/** Without this mark Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Quoted; and after an apostrophe, if a spreadsheet would run it as a formula. */
function textCell(text: string): string {
  const formula = /^[\s\p{Cf}]*[=+\-@＝＋－＠]/u.test(text);
  return `"${formula ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

function scopeOf({ period, daily }: Options): Scope {
  if (daily !== undefined) {
    if (period !== undefined) throw new UsageError("Give --period or --daily, not both.");
    if (!isDay(daily)) throw new UsageError(`--daily must be a date, as 2027-01-31.`);
    return { daily };
  }
  const known = PERIODS.find((word) => word === (period ?? "all"));
  if (!known) throw new UsageError(`--period must be one of ${PERIODS.join(", ")}.`);
  return { period: known, at: Date.now() };
}

export const exportCommand: CliCommand = {
  name: "export",
  operands: ["GAME", "MODE"],
  options: { period: PERIODS.join("|"), daily: "DATE", group: "LINK", revision: "N" },
  summary: "Print a whole board as CSV.",
  store: true,
  run([gameId, modeId], options): Promise<string> {
    const { game, mode } = findMode(gameId, modeId);
    const newest = game.revisions[mode.id].length;
    const revision = wholeNumber("revision", options.revision ?? String(newest), 1, newest);
    const rules = findModeRevision(gameId, modeId, revision);
    const scope = scopeOf(options);
    const group = options.group && idIn(options.group);
    return withStore((store) =>
      store.read(async (sql) => {
        const lines = [`${BYTE_ORDER_MARK}rank,name,score,seconds,player,run`];
        let cursor: string | undefined;
        do {
          const request = { group, cursor, limit: PAGE_ROWS };
          const { entries, next } = await readBoard(sql, rules, scope, request);
          for (const { rank, name, score, ticks, player, run } of entries) {
            const figures = [scoreDigits(rules.ranking, score), formatSeconds(ticks)];
            lines.push([rank, textCell(name), ...figures, player, run].join(","));
          }
          cursor = next ?? undefined;
        } while (cursor);
        return lines.join("\n");
      })
    );
  },
};
