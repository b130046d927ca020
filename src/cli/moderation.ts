/** The commands with which a host finds players, runs and groups, and hides, renames or deletes them. */

import type { ActRequest, Search, SearchMatch } from "../protocol/host.ts";
import { notedOrigin } from "../server/http/address.ts";
import { readSettings } from "../server/process/settings.ts";
import { act } from "../server/store/host.ts";
import { findFirst, narrows } from "../server/store/host_search.ts";
import { type CliCommand, type Options, table, UsageError, utc, wholeNumber } from "./command.ts";
import { withStore } from "./opening.ts";

const DEFAULT_ROWS = 20;
const MAX_ROWS = 10_000;
const KINDS = ["players", "runs", "groups", "courses"] as const;
const SEARCH_OPTIONS = { name: "TEXT", from: "TIME", to: "TIME" };
const UNIT_MS = { m: 60_000, h: 3_600_000, d: 86_400_000 };

/** What cannot be undone. */
const FINAL: readonly ActRequest["action"][] = ["rename", "delete"];

const DONE = {
  hide: "Hid",
  restore: "Restored",
  rename: "Renamed",
  unlock: "Unlocked",
  delete: "Deleted",
};

/** The name comes last, where its width and direction cannot upset the columns. */
function matchCells(match: SearchMatch): string[] {
  const { at, id, hidden, playerHidden, locked, result, player, members, groups, name } = match;
  const notes = [
    result && `${result.score} in ${result.title}`,
    player && `by ${player}`,
    members !== undefined && `${counted(members, "members")}, ${match.path}`,
    groups && `made ${counted(groups, "groups")}`,
    hidden && "hidden",
    playerHidden && "player hidden",
    locked && "renamed",
  ];
  return [at ? utc(at) : "-", id, notes.filter(Boolean).join(", ") || "-", name];
}

/** A time as the lists print it, which is UTC unless it names a zone; or a while ago. */
function readTime(flag: string, text?: string): number | undefined {
  if (text === undefined) return undefined;
  const [, count, unit] = /^(\d{1,5}) ?([mhd])$/.exec(text) ?? [];
  if (count) return Date.now() - Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS];
  const [, day, clock = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::[\d.]+)?)(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? [];
  const time = Date.parse(`${day}T${clock}${zone}`);
  if (day && !Number.isNaN(time)) return time;
  throw new UsageError(
    `--${flag} must be like "2031-02-03 14:30", in UTC, or like 10m, 2h or 3d for that long ago.`,
  );
}

function readSearch(word: string, { name, from, to, hidden }: Options): Search {
  const kind = KINDS.find((kind) => kind === word);
  if (!kind) throw new UsageError(`KIND must be players, runs, groups or courses, not "${word}".`);
  return {
    kind,
    text: name,
    from: readTime("from", from),
    to: readTime("to", to),
    hidden: !!hidden,
  };
}

function readLimit({ limit = String(DEFAULT_ROWS) }: Options): number {
  return wholeNumber("limit", limit, 1, MAX_ROWS);
}

function counted(count: number, kind: string): string {
  return `${count} ${count === 1 ? kind.slice(0, -1) : kind}`;
}

/** Such as `delete players --name junk`. */
function actOnMany(action: ActRequest["action"], summary: string): CliCommand {
  return {
    // `restore` is the command that brings a backup back.
    name: action === "restore" ? "unhide" : action,
    operands: ["KIND"],
    options: { id: "ID,ID", ...SEARCH_OPTIONS, ...action === "rename" && { as: "NAME" } },
    switches: FINAL.includes(action) ? ["hidden", "yes"] : [],
    summary,
    store: true,
    run([kind], options): Promise<string> {
      const search = readSearch(kind, options);
      const ids = options.id?.split(",").map((id) => id.trim());
      if (ids && Object.keys(SEARCH_OPTIONS).concat("hidden").some((flag) => flag in options)) {
        throw new UsageError("Give --id or a search, not both.");
      }
      if (!ids && !narrows(search)) throw new UsageError("Say which: give --id, or a search.");
      return withStore(async (store) => {
        if (FINAL.includes(action) && !ids && !options.yes) {
          const { total } = await findFirst(store, search, 1);
          const them = counted(total ?? 0, kind);
          const too = action === "delete" && kind === "players"
            ? ", with their runs and the groups that they made"
            : "";
          throw new UsageError(`That would ${action} ${them} for good${too}. To go on, add --yes.`);
        }
        const { count, stillHidden, groups } = await act(store, {
          ...search,
          ids,
          action,
          name: options.as,
        });
        return [
          `${DONE[action]} ${counted(count, kind)}.`,
          groups && `That took with it ${counted(groups, "groups")} that they had made.`,
          stillHidden && `Still hidden with their players: ${counted(stillHidden, kind)}.`,
        ].filter(Boolean).join(" ");
      });
    },
  };
}

export const moderationCommands: readonly CliCommand[] = [
  {
    name: "find",
    operands: ["KIND"],
    options: { ...SEARCH_OPTIONS, limit: "N" },
    switches: ["hidden"],
    summary: "List players, runs, groups or courses: by part of a name, or by when they came.",
    store: true,
    async run([kind], options): Promise<string> {
      const search = readSearch(kind, options);
      const limit = readLimit(options);
      // A group's address is listed, with the arcade's path.
      await notedOrigin(readSettings());
      const { rows, total } = await withStore((store) => findFirst(store, search, limit));
      if (rows.length === 0) return `No ${kind} were found.`;
      const list = table([["TIME (UTC)", "ID", "NOTES", "NAME"], ...rows.map(matchCells)]);
      return total === null ? list : `${list}\n\n${counted(total, kind)} in all.`;
    },
  },
  actOnMany("hide", "Hide players, runs or courses from everyone."),
  actOnMany("restore", "Show hidden players, runs or courses again."),
  actOnMany(
    "rename",
    "Rename groups, or players until `unlock`. Without --as, players get nicknames.",
  ),
  actOnMany("unlock", "Let renamed players choose their names again."),
  actOnMany("delete", "Delete players, runs or groups for good."),
];
