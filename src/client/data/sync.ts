/** Brings what the server knows of a player, so that all their devices agree. It loads lazily. */

import { COURSE_MODE } from "../../engine/modes.ts";
import type { Origin } from "../../engine/replay.ts";
import { catalog } from "../../games/catalog.ts";
import type { Export, Me, OwnRun, Progress } from "../../protocol/answers.ts";
import { MAX_DAYS_SENT } from "../../protocol/periods.ts";
import { call } from "./api.ts";
import { fetchReplay } from "./own_runs.ts";
import { allPlayers, findPlayer, type Player, updatePlayer } from "./players.ts";
import { adoptProfile } from "./profile.ts";
import { resendLost } from "./resending.ts";
import { keepScore, type Score, scoresOf, worthKeeping } from "./scores.ts";
import { read, remove } from "./storage.ts";
import { daysTried } from "./streak.ts";

/** The server's answer about a player that it has never heard of. */
const UNKNOWN = 404;

/** A run of the player's that the server has. */
type SentRun = Omit<OwnRun, "medal" | "badge"> & Partial<OwnRun> & { replay?: string };

function originOf(word: string): Origin {
  return word === "fresh" || word === "race" ? { kind: word } : { kind: "daily", day: word };
}

/** A run whose receipt never came has no id here, so it is known by what it was. */
function signature(run: Omit<Score, "key">): string {
  const { game, mode, revision, seed, courseId, score, ticks } = run;
  return [game, mode, revision, courseId ?? seed, score, ticks].join();
}

/** Keeps those that the device lacks and would have kept of its own. Gives them. */
function keepRuns(owner: string, runs: readonly SentRun[]): Score[] {
  if (!findPlayer(owner)) return [];
  const here = scoresOf(owner);
  const known = new Set(here.map(signature));
  const lacking = new Map<Omit<Score, "key">, string | undefined>();
  for (const { id, game, mode, revision, seed, score, ticks, ...run } of runs) {
    const result = {
      ...{ id, game, mode, revision, seed, score, ticks, owner, status: "sent" } as const,
      origin: originOf(run.origin),
      at: Date.parse(run.at),
      badge: run.badge ?? undefined,
      cleared: run.cleared,
      ...run.course &&
        { courseId: run.course, medal: run.medal ?? "bronze", tour: run.tour ?? undefined },
    };
    if (!known.has(signature(result))) lacking.set(result, run.replay);
    known.add(signature(result));
  }
  const kept: Score[] = [];
  for (const { about: game } of catalog) {
    for (const mode of [...game.modes, COURSE_MODE]) {
      const all = [...here, ...lacking.keys()]
        .filter((run) => run.game === game.id && run.mode === mode.id);
      for (const run of worthKeeping(all, mode)) {
        if (lacking.has(run)) kept.push(keepScore(run, lacking.get(run), mode));
      }
    }
  }
  return kept;
}

/** Once, after a player has come to this device: all their ten best, and every day's best. */
async function bringHistory({ key, secret }: Player): Promise<void> {
  const due = `of.${key}.bests_due`;
  if (!read(due, {})) return;
  const answer = await call<Export>("/me/export", { secret });
  if (!answer.ok) return;
  // Courses come with the progress, which knows their ids and medals.
  const runs = answer.value.runs.filter(({ mode }) => mode !== COURSE_MODE.id).map((run) => {
    const [, , , revision, seed, origin] = run.replay.split(".", 6);
    return { ...run, revision: Number(revision), seed: Number(seed), origin };
  });
  keepRuns(key, runs);
  remove(due);
}

/** The server hears of no crash, so it is told the days that had nothing else. */
async function sendDays({ key, secret }: Player, known: readonly string[]): Promise<void> {
  const days = [...new Set(daysTried(key))].filter((day) => !known.includes(day)).sort();
  if (days.length === 0) return;
  await call("/me/days", { method: "POST", secret, body: { days: days.slice(-MAX_DAYS_SENT) } });
}

async function bringProgress({ key, secret }: Player): Promise<Score[]> {
  const before = findPlayer(key)?.recoveryMade;
  const answer = await call<Progress>("/me/progress", { secret });
  if (!answer.ok || !answer.value?.bests) return [];
  const { bests, dailies, courses, days, recovery } = answer.value;
  const player = findPlayer(key);
  if (String(days) !== String(player?.days)) updatePlayer(key, { days });
  if (player) sendDays(player, days);
  // A link that was made here meanwhile is newer than this answer.
  if (player?.recoveryMade === before) updatePlayer(key, { recoveryMade: recovery ?? undefined });
  return keepRuns(key, [
    ...bests.flatMap(({ best, fresh, feat }) => [best, fresh ?? best, feat ?? best]),
    ...dailies,
    ...courses,
  ]);
}

/** What the server has lost of one player, it has lost of the device's others too. */
function bringOthers({ key }: Player): void {
  for (const other of allPlayers()) if (other.key !== key && other.id) bringPlayer(other.key);
}

async function bringAll(player: Player): Promise<void> {
  const me = await call<Me>("/me", { secret: player.secret });
  if (!me.ok && me.status === UNKNOWN && !player.deleted) {
    updatePlayer(player.key, { id: undefined });
    if (await resendLost(player)) bringOthers(player);
  }
  if (!me.ok || typeof me.value?.player !== "string") return;
  // A restore brings back a player whom the host had deleted.
  updatePlayer(player.key, { deleted: undefined });
  adoptProfile(player, me.value);
  if (await resendLost(player, me.value)) bringOthers(player);
  const brought = await bringProgress(player);
  await bringHistory(player);
  // The replays come last: they are only for watching and racing with no network.
  for (const score of brought) await fetchReplay(score);
}

let queue: Promise<void> = Promise.resolve();

/** One at a time, so that nothing is fetched twice. Whatever fails is tried again the next time. */
export function bringPlayer(key: string): Promise<void> {
  async function bring(): Promise<void> {
    const player = findPlayer(key);
    if (player) await bringAll(player);
  }
  return queue = queue.then(bring, bring);
}
