/** Keeps checked runs, and enters them on the boards that take them. */

import type { Ranking } from "../../engine/about.ts";
import { isDay } from "../../engine/daily.ts";
import type { Receipt, RunRecord } from "../../protocol/answers.ts";
import { DAILY_OPEN_DAYS, dayOf, firstOpenDay } from "../../protocol/periods.ts";
import { because as hostBecause } from "../../protocol/host_reasons.ts";
import { because } from "../../protocol/reasons.ts";
import { hash } from "../codes.ts";
import { Refusal } from "../failures.ts";
import type { ModeRevision } from "../modes.ts";
import { addBest, type PlacedRun, removeBest } from "./bests.ts";
import { type Topic, topics, within } from "./changes.ts";
import { keepCourse, type PlayedCourse } from "./courses.ts";
import type { Sql } from "./database.ts";
import { enter, leave, placeOn, rankOf } from "./entries.ts";
import { HIGHSCORE_ROWS } from "./highscores.ts";
import { deletedByHost } from "./host_rules.ts";
import { publicName } from "./groups.ts";
import { closeWeeksBefore } from "./league_closing.ts";
import { unpackReplay } from "./packing.ts";
import { type StoredFeats, withFeats } from "./feats.ts";
import { placeOf } from "./places.ts";
import { PLACED_RUN, queueRelisting } from "./relisting.ts";
import { boardName, boardsOf, scopesOf, scopeStart } from "./scopes.ts";

/** On a shared seed, two beginners can make this many presses alike without one copying. */
export const MAX_CHANCE_PRESSES = 5;

/** A run whose replay has been played through. */
export interface CheckedRun extends ModeRevision {
  /** It follows from the rules, seed and inputs, so a copy has the same. */
  readonly id: string;
  readonly seed: number;
  /** `fresh`, `race` or a daily challenge's day. */
  readonly origin: string;
  readonly ranking: Ranking;
  readonly score: number;
  readonly ticks: number;
  readonly presses: number;
  readonly badge: string | null;
  /** Levels cleared, in a mode whose medals ask. */
  readonly cleared: number | null;
  /** As `packReplay` gives it. */
  readonly replay: string;
  /** A course's run has the origin `race`, unless it is a day's challenge. */
  readonly course?: PlayedCourse;
}

interface Owner {
  readonly id: string;
  readonly listed: number;
  readonly hidden: number;
}

type KeptRun = PlacedRun & { readonly id: string; readonly ranked: number };

/** A run that is in the store, whether since now or since earlier. */
export interface AddedRun {
  readonly isNew: boolean;
  readonly placed: PlacedRun;
  readonly receipt: Pick<Receipt, "id" | "score" | "ticks" | "rank" | "course">;
  readonly changed: Topic[];
}

function refuseOutOfSeason(origin: string, now: number): void {
  if (origin === "fresh" || origin === "race") return;
  if (origin > dayOf(now)) {
    throw new Refusal(422, because.tooEarly({ day: origin }), {
      code: "too-early",
      retrySeconds: Math.ceil((Date.parse(origin) - now) / 1000),
    });
  }
  if (origin < firstOpenDay(now)) {
    throw new Refusal(422, because.tooLate({ day: origin, days: DAILY_OPEN_DAYS }), {
      code: "too-late",
    });
  }
}

/** The owner's copy of the run, or else the id that theirs gets. Throws a 409 if it is another's. */
async function findCopy(sql: Sql, owner: Owner, run: CheckedRun): Promise<KeptRun | string> {
  const ownId = hash(`${run.id} ${owner.id}`).slice(0, run.id.length);
  const copies = await sql<KeptRun>(
    `select id, ranked, ${PLACED_RUN} from runs where id in (?, ?)`,
    run.id,
    ownId,
  );
  const own = copies.find(({ player }) => player === owner.id);
  if (own) return own;
  if (copies.length === 0) return run.id;
  // Nothing in a course is random, so two players can honestly make the very same run.
  if (run.course) return ownId;
  if (run.origin !== "fresh" && run.presses <= MAX_CHANCE_PRESSES) return ownId;
  throw new Refusal(409, because.copiedRun(), {
    code: "copied-run",
  });
}

/** What the run changes in its player's groups, given when they last played a better one. */
async function groupChanges(sql: Sql, run: PlacedRun, bettered: number): Promise<Topic[]> {
  const groups = await sql<{ id: string; since: number | null }>(
    "select id, since from members join groups on id = group_id where player = ?",
    run.player,
  );
  return groups.flatMap(({ id, since }) => [
    topics.playing(id),
    ...scopesOf(run)
      .filter((scope) => "seed" in scope || bettered < Math.max(since ?? 0, scopeStart(scope)))
      .map((scope) => within(topics.groupBoard(id, boardName(run, scope)), { first: run.place })),
  ]);
}

async function insertRun(
  sql: Sql,
  owner: Owner,
  run: CheckedRun & Pick<PlacedRun, "at" | "played">,
): Promise<{ kept: KeptRun; changed: Topic[] }> {
  if (isDay(run.origin)) await closeWeeksBefore(sql, owner.id, run.origin, run.at);
  if (run.course) await keepCourse(sql, run.course, run.origin, run.at);
  const [{ last }] = await sql<{ last: number | null }>("select max(number) as last from runs");
  const number = (last ?? 0) + 1;
  const place = placeOf(run.ranking, run, number);
  const shown = owner.listed === 1 && owner.hidden === 0;
  const ranked = Number(shown && run.origin === "fresh");
  await sql(
    "insert into runs values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?)",
    ...[number, run.id, owner.id, run.game, run.mode, run.revision, run.seed, run.origin],
    ...[run.score, run.ticks, run.badge, place, run.at, ranked, run.replay],
    run.played < run.at ? run.played : null,
    run.cleared,
  );
  const kept = { ...run, player: owner.id, place, ranked };
  const changed = await groupChanges(sql, kept, await addBest(sql, kept));
  for (const board of shown ? boardsOf(kept) : []) {
    const shifted = await enter(sql, board, owner.id, place);
    if (shifted) changed.push(within(topics.board(board), shifted));
  }
  return { kept, changed };
}

/** Keeps a run, once however often its player sends it. The first to send it owns it. */
export async function addRun(
  sql: Sql,
  owner: Owner,
  run: CheckedRun,
  at: number,
  played = at,
): Promise<AddedRun> {
  const copy = await findCopy(sql, owner, run);
  const isNew = typeof copy === "string";
  if (isNew) refuseOutOfSeason(run.origin, at);
  if (isNew && await deletedByHost(sql, copy)) {
    throw new Refusal(409, because.deletedRun(), { code: "deleted-run" });
  }
  const { kept, changed } = isNew
    ? await insertRun(sql, owner, { ...run, id: copy, at, played })
    : { kept: copy, changed: [] };
  const board = boardName(run, { period: "all", at });
  const best = kept.ranked ? await placeOn(sql, board, owner.id) : undefined;
  const rank = best ? await rankOf(sql, board, best) : null;
  if (rank !== null && rank <= HIGHSCORE_ROWS) changed.push(topics.highscores(run));
  const receipt = { id: kept.id, score: run.score, ticks: run.ticks, rank, course: run.course?.id };
  return { isNew, placed: kept, receipt, changed };
}

/** Throws a 404 for a run that is unknown or hidden, or whose course is. */
export async function readRun(sql: Sql, id: string): Promise<RunRecord> {
  const [run] = await sql<Omit<RunRecord, keyof StoredFeats> & StoredFeats>(
    `select runs.id, player, name, game, mode, revision, score, ticks, badge, cleared, replay
    from runs join players on players.id = player
    where runs.id = ? and runs.hidden = 0 and players.hidden = 0
      and not exists (select 1 from courses where mode = 'course' and seed = runs.seed and hidden > 0)`,
    id,
  );
  if (!run) {
    throw new Refusal(404, because.noRun(), {
      code: "no-run",
    });
  }
  const name = await publicName(sql, run.player, run.name);
  return { ...withFeats(run), name, replay: unpackReplay(run.replay) };
}

/** For `changeInBulk`. Hides a run from everyone, or restores it. Throws a 404 for an unknown id. */
export async function hideRun(sql: Sql, id: string, hidden: boolean): Promise<string> {
  const [run] = await sql<PlacedRun>(
    `update runs set hidden = ?, ranked = 0 where id = ? returning ${PLACED_RUN}`,
    Number(hidden),
    id,
  );
  if (!run) throw new Refusal(404, hostBecause.unknownRun({ id }), { code: "no-run" });
  await removeBest(sql, run);
  for (const board of boardsOf(run)) {
    if (await placeOn(sql, board, run.player) === run.place) await leave(sql, board, run.player);
  }
  await queueRelisting(sql, run.player);
  return run.player;
}

/** For `changeInBulk`. Throws a 404 for an unknown id. */
export async function deleteRun(sql: Sql, id: string): Promise<string> {
  const player = await hideRun(sql, id, true);
  await sql("delete from runs where id = ?", id);
  return player;
}
