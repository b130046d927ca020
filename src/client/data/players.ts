/** The people who play on this device, and whose turn it is. */

import { keysUnder, randomHex, read, readAll, remove, type Shape, write } from "./storage.ts";
import { say } from "./words.ts";

export interface Player {
  /** Names the player on this device. Their other records' keys start with `of.KEY.`. */
  readonly key: string;
  /** Proves to the server who they are. It goes in a header, and nowhere else. */
  readonly secret: string;
  readonly added: number;
  /** The public id, once the server knows the player. */
  readonly id?: string;
  /** Their own choice, or the server's nickname. */
  readonly name?: string;
  /** The name has changed since the server last heard of it. */
  readonly renamed?: boolean;
  /** The name is one that they chose, here or on another device. */
  readonly named?: boolean;
  /** They have answered the question of their name, if only by skipping it. */
  readonly asked?: boolean;
  /** What they left in the name's field that could not be a name. */
  readonly draft?: string;
  /** The arcade's host chooses their name, so the last one that they typed was not taken. */
  readonly nameRefused?: boolean;
  /** The days whose challenge they have played on any device, as the server last said. */
  readonly days?: readonly string[];
  /** When their recovery link was made, on any device. */
  readonly recoveryMade?: string;
  /** The server has said that they were deleted. Nothing more is sent in their name. */
  readonly deleted?: boolean;
}

const SHAPE: Shape = { key: "string", secret: "string", added: "number" };

/** Oldest first. */
export function allPlayers(): Player[] {
  return readAll<Player>("player.", SHAPE).sort((a, b) => a.added - b.added);
}

export function findPlayer(key: string): Player | undefined {
  return read<Player>(`player.${key}`, SHAPE);
}

export function choosePlayer({ key }: Player): void {
  write("current", { key });
}

export function newSecret(): string {
  return randomHex(32);
}

/** Adds a player, who becomes the current one. */
export function addPlayer(known: Partial<Player> = {}): Player {
  const added = Math.max(Date.now(), ...allPlayers().map((other) => other.added + 1));
  const player = { key: randomHex(8), secret: newSecret(), added, ...known };
  write(`player.${player.key}`, player);
  choosePlayer(player);
  return player;
}

/** Makes the first player of a device that has none. The client calls it at every change. */
export function ensurePlayer(): void {
  if (allPlayers().length === 0) addPlayer();
}

export function currentPlayer(): Player {
  const chosen = read<{ key: string }>("current", { key: "string" });
  return (chosen && findPlayer(chosen.key)) ?? allPlayers()[0];
}

export function updatePlayer(key: string, change: Partial<Player>): void {
  const player = findPlayer(key);
  const differs = Object.entries(change).some(([field, value]) =>
    player?.[field as keyof Player] !== value
  );
  if (player && differs) write(`player.${key}`, { ...player, ...change });
}

export function markDeleted(secret: string): void {
  const player = allPlayers().find((player) => player.secret === secret);
  if (player) updatePlayer(player.key, { deleted: true });
}

/** Takes a player and all their records off this device. The server is not told. */
export function forgetPlayer({ key }: Player): void {
  // The next player comes first, or every open tab would make one.
  if (allPlayers().every((player) => player.key === key)) addPlayer();
  for (const record of [...keysUnder(`of.${key}.`), `player.${key}`]) remove(record);
}

/** The player that a device makes by itself, before anyone has played or named them. */
export function isBlank({ key, id, name }: Player): boolean {
  const records = ["score", "paused", "played", "tried"].flatMap((kind) =>
    keysUnder(`of.${key}.${kind}.`)
  );
  return !id && !name && records.length === 0;
}

export function nameOf(player: Player): string {
  return player.name ??
    say.unnamedPlayer({ number: allPlayers().findIndex(({ key }) => key === player.key) + 1 });
}
