/** Moves a player between devices by a code, with their bests. */

import { decodeReplay } from "../../engine/replay.ts";
import { rankedModes } from "../../engine/modes.ts";
import type { Export, Me, Transfer } from "../../protocol/answers.ts";
import { catalog } from "../../games/catalog.ts";
import { type Answer, call } from "../data/api.ts";
import { flushOutbox } from "../data/outbox.ts";
import {
  addPlayer,
  allPlayers,
  choosePlayer,
  findPlayer,
  forgetPlayer,
  newSecret,
  type Player,
} from "../data/players.ts";
import { keepScore, scoresOf, worthKeeping } from "../data/scores.ts";
import { keysUnder, read, remove, write } from "../data/storage.ts";
import { saveProfile } from "../data/profile.ts";

/** The secret of a claim whose answer has not come. A spent code answers only to that one. */
const CLAIM_KEY = "claim";

const dueKey = ({ key }: Player): string => `of.${key}.bests_due`;

/** The code is in the fragment, which a browser sends to no server. */
export function transferPath({ code }: Transfer): string {
  return `/me#code=${encodeURIComponent(code)}`;
}

export function codeIn(url: URL): string | undefined {
  return new URLSearchParams(url.hash.slice(1)).get("code") || undefined;
}

/** Waiting scores are sent first, so that they move too. */
export async function startTransfer(player: Player): Promise<Answer<Transfer>> {
  await flushOutbox();
  const known = await saveProfile(findPlayer(player.key) ?? player);
  return known.ok ? await call("/transfers", { method: "POST", secret: player.secret }) : known;
}

/** The player that a device makes by itself, before anyone has played or named them. */
function isBlank({ key, id, name }: Player): boolean {
  return !id && !name && keysUnder(`of.${key}.`).length === 0;
}

async function claim(code: string): Promise<Answer<Me & { secret: string }>> {
  const earlier = read<{ code: string; secret: string }>(CLAIM_KEY, { secret: "string" });
  const secret = earlier?.code === code ? earlier.secret : newSecret();
  write(CLAIM_KEY, { code, secret });
  const answer = await call<Me>("/transfers/claim", { method: "POST", secret, body: { code } });
  return answer.ok ? { ok: true, value: { ...answer.value, secret } } : answer;
}

/** Adds the code's player beside those who are here, and makes them the current one. */
export async function claimPlayer(code: string): Promise<Answer<Player>> {
  const answer = await claim(code);
  if (!answer.ok) return answer;
  const { player: id, name, secret } = answer.value;
  const here = allPlayers();
  const player = here.find((other) => other.id === id) ??
    addPlayer({ id, name, secret, asked: true });
  choosePlayer(player);
  if (here.length === 1 && isBlank(here[0])) forgetPlayer(here[0]);
  write(dueKey(player), {});
  remove(CLAIM_KEY);
  await bringBests(player);
  return { ok: true, value: player };
}

function keepBests(owner: string, runs: Export["runs"]): void {
  const kept = new Set(scoresOf(owner).map(({ id }) => id));
  for (const { game, mode } of rankedModes(catalog)) {
    const theirs = runs.filter((run) => run.game === game.id && run.mode === mode.id).map((run) => {
      const { tracks: _, ...setup } = decodeReplay(run.replay);
      return { ...run, ...setup, at: Date.parse(run.at) };
    });
    for (const { replay, ...run } of worthKeeping(theirs, mode)) {
      if (!kept.has(run.id)) keepScore({ ...run, owner, status: "sent" }, replay, mode);
    }
  }
}

/** Fetches a claimed player's best runs and daily results, unless that has been done. */
export async function bringBests(player: Player): Promise<void> {
  if (!read(dueKey(player), {})) return;
  const answer = await call<Export>("/me/export", { secret: player.secret });
  if (!answer.ok || !read(dueKey(player), {})) return;
  keepBests(player.key, answer.value.runs);
  remove(dueKey(player));
}
