/** The command that writes a whole board as CSV. */

import { formatSeconds, scoreDigits } from "../engine/about.ts";
import { isDay } from "../engine/daily.ts";
import { COURSE_MODE } from "../engine/modes.ts";
import { type BareCell, type Cell, toCsv } from "../protocol/csv.ts";
import { PERIODS } from "../protocol/periods.ts";
import { findModeRevision, type ModeRevision } from "../server/modes.ts";
import { mostPlayedRevision, readBoard } from "../server/store/boards.ts";
import type { Sql } from "../server/store/database.ts";
import { idIn } from "../server/store/host_search.ts";
import type { Scope } from "../server/store/scopes.ts";
import { type CliCommand, type Options, UsageError } from "./command.ts";
import { findGame, findMode, readRevision } from "./modes.ts";
import { withStore } from "./opening.ts";

const PAGE_ROWS = 500;

const HEADINGS = ["rank", "name", "score", "seconds", "player", "run"];

const bare = (text: string): BareCell => ({ bare: text });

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

function rulesOf(
  gameId: string,
  modeId: string,
  options: Options,
): ReturnType<typeof findModeRevision> {
  if (modeId === COURSE_MODE.id && findGame(gameId).courses) {
    if (options.daily === undefined) throw new UsageError("The mode course needs --daily DATE.");
    return findModeRevision(gameId, modeId);
  }
  const { game, mode } = findMode(gameId, modeId);
  return findModeRevision(gameId, modeId, readRevision(game, mode, options));
}

/** An empty sheet would hide that the day's challenge was played as a course. */
async function refuseIfCourse(
  sql: Sql,
  { game, mode }: ModeRevision,
  daily: string,
): Promise<void> {
  if (mode === COURSE_MODE.id || !findGame(game).courses) return;
  const rules = findModeRevision(game, COURSE_MODE.id);
  if ((await readBoard(sql, rules, { daily }, { limit: 1 })).entries.length === 0) return;
  throw new UsageError(`That day's challenge was a course: export ${game} course --daily ${daily}`);
}

export const exportCommand: CliCommand = {
  name: "export",
  operands: ["GAME", "MODE"],
  options: { period: PERIODS.join("|"), daily: "DATE", group: "LINK", revision: "N" },
  summary: "Print a whole board as CSV.",
  store: true,
  run([gameId, modeId], options): Promise<string> {
    const asked = rulesOf(gameId, modeId, options);
    const { daily, revision } = options;
    const scope = scopeOf(options);
    const group = options.group && idIn(options.group);
    return withStore((store) =>
      store.read(async (sql) => {
        const rules = daily === undefined || revision !== undefined
          ? asked
          : await mostPlayedRevision(sql, asked, daily);
        const rows: Cell[][] = [HEADINGS.map(bare)];
        let cursor: string | undefined;
        do {
          const request = { group, cursor, limit: PAGE_ROWS };
          const { entries, next } = await readBoard(sql, rules, scope, request);
          for (const { rank, name, score, ticks, player, run } of entries) {
            const figures = [scoreDigits(asked.ranking, score), formatSeconds(ticks)];
            rows.push([rank, name, ...[...figures, player, run].map(bare)]);
          }
          cursor = next ?? undefined;
        } while (cursor);
        if (daily && rows.length === 1) await refuseIfCourse(sql, asked, daily);
        return toCsv(rows);
      })
    );
  },
};
