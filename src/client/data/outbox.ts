/** Sends waiting scores and new names until the server has answered for each. */

import * as addresses from "../../pages/addresses.ts";
import type { Me, Receipt } from "../../protocol/answers.ts";
import type { RunRequest } from "../../protocol/requests.ts";
import type { Why } from "../../words/why.ts";
import { call, type Failure } from "./api.ts";
import { now, today } from "./clock.ts";
import { draftsOf, publishDrafts } from "./drafts.ts";
import { allPlayers, findPlayer, type Player, updatePlayer } from "./players.ts";
import { replayText, type Score, scoresOf, updateScore } from "./scores.ts";

const FIRST_RETRY_SECONDS = 2;
const LAST_RETRY_SECONDS = 30;

/** These judge the request itself, so sending it again would change nothing. */
const FINAL_STATUSES = [400, 409, 413, 422];

/** These say nothing of the one run, so the player's others would fare no better just now. */
const GENERAL_STATUSES = [0, 403, 410, 429, 503];

const UNINVITED = "invitation-needed";
const TOO_EARLY = "too-early";

/** What servers before 3.0.0 said of a good run, when they had cut its body short themselves. */
// deno-lint-ignore swerve/words -- It is compared, and never shown.
const WRONGLY_REFUSED = "The body is not JSON.";

const NOT_THE_API: Failure = { ok: false, status: 0, reason: "unreachable" };

let retrySeconds = FIRST_RETRY_SECONDS;
let retry: ReturnType<typeof setTimeout> | undefined;
let queue: Promise<void> = Promise.resolve();

let afterSending: ((player: Player) => void) | undefined;

/** The listener is told of each player for whose runs the server has just answered. */
export function onRunsSent(listener: (player: Player) => void): void {
  afterSending = listener;
}

/** How often each run has failed, by its key. Those that have failed least go first. */
const failedTries = new Map<string, number>();

const triesOf = ({ key }: Score): number => failedTries.get(key) ?? 0;

/** English is kept only for a refusal that has no message. */
function whyOf({ reason = "other", figures, detail }: Failure): Why {
  return reason === "other" ? { reason, detail } : { reason, figures };
}

function waitingOf({ key }: Player): Score[] {
  return scoresOf(key).filter(({ status }) => status === "waiting");
}

async function sendScore(player: Player, score: Score): Promise<Failure | undefined> {
  const { origin, why } = score;
  // The server has said that this day is still to come.
  if (why && origin.kind === "daily" && origin.day > today()) return undefined;
  const body: RunRequest = {
    name: findPlayer(player.key)?.name,
    replay: replayText(score) ?? "",
    age: Math.max(0, Math.round((now() - score.at) / 1000)),
  };
  const answer = await call<Receipt>("/runs", { method: "POST", secret: player.secret, body });
  if (answer.ok) {
    const { id, ticks, rank, standing, groups } = answer.value ?? {};
    if (typeof id !== "string" || typeof ticks !== "number") return NOT_THE_API;
    updateScore(score, { status: "sent", id, rank, standing, groups, why: undefined });
  } else if (answer.code === TOO_EARLY) {
    updateScore(score, { why: whyOf(answer) });
  } else if (FINAL_STATUSES.includes(answer.status)) {
    updateScore(score, { status: "refused", why: whyOf(answer) });
  } else return answer;
}

async function sendName({ key, secret, name }: Player): Promise<Failure | undefined> {
  const answer = await call<Me>("/me", { method: "PATCH", secret, body: { name } });
  if (!answer.ok) return FINAL_STATUSES.includes(answer.status) ? undefined : answer;
  if (typeof answer.value?.player !== "string") return NOT_THE_API;
  const { player: id, name: taken, named } = answer.value;
  updatePlayer(key, { id });
  if (findPlayer(key)?.name !== name) return undefined;
  updatePlayer(key, { name: taken, named, renamed: false, nameRefused: taken !== name });
}

/** Gives the last failure, if there was one. */
async function sendAllOf(player: Player): Promise<Failure | undefined> {
  const waiting = waitingOf(player).sort((a, b) => triesOf(a) - triesOf(b));
  let last: Failure | undefined;
  for (const score of waiting) {
    const failure = await sendScore(player, score);
    if (!failure) continue;
    failedTries.set(score.key, triesOf(score) + 1);
    if (GENERAL_STATUSES.includes(failure.status)) return failure;
    last = failure;
  }
  const publishing = draftsOf(player.key).some(({ sharing }) => sharing === "waiting");
  last = await publishDrafts(player) ?? last;
  const latest = findPlayer(player.key);
  if (latest?.renamed) last = await sendName(latest) ?? last;
  if (publishing || waitingOf(player).length < waiting.length) afterSending?.(player);
  return last;
}

/** Tells each run that is still here why it was not sent, if the player would want to know. */
function noteCause(player: Player, failure?: Failure): void {
  for (const score of waitingOf(player)) {
    if (findPlayer(player.key)?.deleted) {
      updateScore(score, { status: "refused", why: { reason: "deletedElsewhere" } });
    } else if (failure?.code === UNINVITED && !score.why) {
      updateScore(score, { why: whyOf(failure) });
    }
  }
}

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  const waits: number[] = [];
  // One player at their rate limit must not hold up the others.
  for (const player of allPlayers()) {
    for (const score of scoresOf(player.key).filter(({ reason }) => reason === WRONGLY_REFUSED)) {
      updateScore(score, { status: "waiting", reason: undefined });
    }
    const failure = player.deleted ? undefined : await sendAllOf(player);
    noteCause(player, failure);
    if (failure || waitingOf(player).length > 0) waits.push(failure?.retryAfter ?? retrySeconds);
  }
  if (waits.length === 0) {
    retrySeconds = FIRST_RETRY_SECONDS;
    return;
  }
  retry = setTimeout(flushOutbox, 1000 * Math.min(...waits));
  retrySeconds = Math.min(retrySeconds * 2, LAST_RETRY_SECONDS);
}

/**
 * Tries now, and again later if need be. Tabs take turns; over plain HTTP, which has no locks, two
 * may send the same run, and the server counts it once.
 */
export function flushOutbox(): Promise<void> {
  if (!addresses.hasServer()) return queue;
  const send = (): Promise<void> =>
    navigator.locks?.request(addresses.ownName("swerve-outbox"), sendAll).catch(sendAll) ??
      sendAll();
  return queue = queue.then(send, send);
}

/** Takes a normalised, valid name. It shows at once, and reaches the server when it can. */
export function renamePlayer({ key }: Player, name: string): Promise<void> {
  updatePlayer(key, { name, renamed: true, named: true, asked: true, draft: undefined });
  return flushOutbox();
}
