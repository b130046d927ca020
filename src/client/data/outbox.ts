/** Sends waiting scores and new names until the server has answered for each. */

import type { Me, Receipt } from "../../protocol/answers.ts";
import type { RunRequest } from "../../protocol/requests.ts";
import { call, type Failure } from "./api.ts";
import { allPlayers, findPlayer, type Player, updatePlayer } from "./players.ts";
import { replayText, type Score, scoresOf, updateScore } from "./scores.ts";

const FIRST_RETRY_SECONDS = 2;
const LAST_RETRY_SECONDS = 30;

/** These judge the request itself, so sending it again would change nothing. */
const FINAL_STATUSES = [400, 409, 413, 422];

let retrySeconds = FIRST_RETRY_SECONDS;
let retry: ReturnType<typeof setTimeout> | undefined;
let queue: Promise<void> = Promise.resolve();

const NOT_THE_API: Failure = { ok: false, status: 0, detail: "" };

async function sendScore(player: Player, score: Score): Promise<Failure | undefined> {
  const body: RunRequest = { name: player.name, replay: replayText(score) ?? "" };
  const answer = await call<Receipt>("/runs", { method: "POST", secret: player.secret, body });
  if (answer.ok) {
    const { id, ticks, rank } = answer.value ?? {};
    if (typeof id !== "string" || typeof ticks !== "number") return NOT_THE_API;
    updateScore(score, { status: "sent", id, rank });
  } else if (FINAL_STATUSES.includes(answer.status)) {
    updateScore(score, { status: "refused", reason: answer.detail });
  } else return answer;
}

/** Tells the server of a new name, or learns the player's id and name. */
async function sendPlayer({ key, secret, name, renamed }: Player): Promise<Failure | undefined> {
  const change = renamed ? { method: "PATCH", body: { name } } as const : {};
  const answer = await call<Me>("/me", { secret, ...change });
  if (!answer.ok) return [404, ...FINAL_STATUSES].includes(answer.status) ? undefined : answer;
  if (typeof answer.value?.player !== "string") return NOT_THE_API;
  updatePlayer(key, { id: answer.value.player });
  if (findPlayer(key)?.name === name) {
    updatePlayer(key, { name: answer.value.name, renamed: false });
  }
}

/** Stops at the first failure, and gives it. */
async function sendAllOf(player: Player): Promise<Failure | undefined> {
  const waiting = scoresOf(player.key).filter(({ status }) => status === "waiting");
  for (const score of waiting) {
    const failure = await sendScore(player, score);
    if (failure) return failure;
  }
  const now = findPlayer(player.key);
  // A run makes the player if need be: a new one, or one who was deleted from another device.
  const stale = waiting.length > 0 ||
    (!now?.id && scoresOf(player.key).some(({ status }) => status === "sent"));
  return now && (now.renamed || stale) ? await sendPlayer(now) : undefined;
}

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  const failures: Failure[] = [];
  // One player at their rate limit must not hold up the others.
  for (const player of allPlayers()) {
    const failure = await sendAllOf(player);
    if (failure) failures.push(failure);
  }
  if (failures.length === 0) {
    retrySeconds = FIRST_RETRY_SECONDS;
    return;
  }
  retry = setTimeout(flushOutbox, 1000 * (failures[0].retryAfter ?? retrySeconds));
  retrySeconds = Math.min(retrySeconds * 2, LAST_RETRY_SECONDS);
}

/**
 * Tries now, and again later if need be. Tabs take turns; over plain HTTP, which has no locks, two
 * may send the same run, and the server counts it once.
 */
export function flushOutbox(): Promise<void> {
  const send = (): Promise<void> =>
    navigator.locks?.request("swerve-outbox", sendAll).catch(sendAll) ?? sendAll();
  return queue = queue.then(send, send);
}

/** Takes a normalised, valid name. It shows at once, and reaches the server when it can. */
export function renamePlayer({ key }: Player, name: string): Promise<void> {
  updatePlayer(key, { name, renamed: true, named: true, asked: true, draft: undefined });
  return flushOutbox();
}
