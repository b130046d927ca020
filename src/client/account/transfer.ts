/** Brings a player to another device: by a code to type, or by their lasting recovery link. */

import * as addresses from "../../pages/addresses.ts";
import type { Me, Recovery, Transfer } from "../../protocol/answers.ts";
import { type Answer, call } from "../data/api.ts";
import { syncPlayer } from "../data/connection.ts";
import { flushOutbox } from "../data/outbox.ts";
import {
  addPlayer,
  allPlayers,
  choosePlayer,
  findPlayer,
  forgetPlayer,
  isBlank,
  newSecret,
  type Player,
  updatePlayer,
} from "../data/players.ts";
import { saveProfile } from "../data/profile.ts";
import { read, remove, write } from "../data/storage.ts";

/** The secret of a claim whose answer has not come. A spent code answers only to that one. */
const CLAIM_KEY = "claim";

/** The code is in the fragment, which a browser sends to no server. */
export function claimPath({ code }: Transfer | Recovery): string {
  return addresses.me(`code=${encodeURIComponent(code)}`);
}

/** The code in a link, also where a chat app has escaped it or a sentence goes on after it. */
export function codeIn(link: string): string | undefined {
  return /(?:#|%23)code(?:=|%3D)([\w-]+)/i.exec(link)?.[1];
}

/** Waiting scores are sent first, so that they come along. */
async function makeCode<Code>(player: Player, path: string): Promise<Answer<Code>> {
  await flushOutbox();
  const known = await saveProfile(findPlayer(player.key) ?? player);
  return known.ok ? await call(path, { method: "POST", secret: player.secret }) : known;
}

export function startTransfer(player: Player): Promise<Answer<Transfer>> {
  return makeCode(player, "/transfers");
}

/** The player's earlier link, if they had one, stops working. */
export async function makeRecovery(player: Player): Promise<Answer<Recovery>> {
  const answer = await makeCode<Recovery>(player, "/me/recovery");
  if (answer.ok && findPlayer(player.key)) {
    write(`of.${player.key}.recovery`, answer.value);
    updatePlayer(player.key, { recoveryMade: answer.value.made });
  }
  return answer;
}

/** The recovery code that works, if it was made on this device. The server has only its hash. */
export function ownRecovery({ key, recoveryMade }: Player): Recovery | undefined {
  const kept = read<Recovery>(`of.${key}.recovery`, { code: "string", made: "string" });
  return kept?.made === recoveryMade ? kept : undefined;
}

async function claim(code: string): Promise<Answer<Me & { secret: string }>> {
  const earlier = read<{ code: string; secret: string }>(CLAIM_KEY, { secret: "string" });
  const secret = earlier?.code === code ? earlier.secret : newSecret();
  write(CLAIM_KEY, { code, secret });
  const answer = await call<Me>("/transfers/claim", { method: "POST", secret, body: { code } });
  return answer.ok ? { ok: true, value: { ...answer.value, secret } } : answer;
}

/** Adds the player of a code or a link beside those who are here, and makes them the current one. */
export async function claimPlayer(text: string): Promise<Answer<Player>> {
  const answer = await claim(codeIn(text) ?? text.trim());
  if (!answer.ok) return answer;
  const { player: id, name, named, secret } = answer.value;
  const here = allPlayers();
  const player = here.find((other) => other.id === id) ?? addPlayer({ id, name, named, secret });
  // A secret that was here may be one that the server has lost, as in a restore.
  updatePlayer(player.key, { secret, deleted: undefined });
  choosePlayer(player);
  if (here.length === 1 && isBlank(here[0])) forgetPlayer(here[0]);
  write(`of.${player.key}.bests_due`, {});
  remove(CLAIM_KEY);
  await syncPlayer(player);
  return { ok: true, value: player };
}
