/**
 * Each player's best place on each public board, and its rank.
 *
 * To count the entries ahead of one would take as long as the board is. So a board is cut into
 * blocks that know their size, and a rank is the sizes of the blocks ahead plus a count within one.
 * A block splits where it grows, so a pile of equal scores is no slower than an even spread.
 */

import type { Stretch } from "./changes.ts";
import type { Sql } from "./database.ts";

/** A rank reads half a block and half the blocks, so this suits boards of about its square. */
export const MAX_BLOCK = 2048;

interface Block {
  /** It holds the places from here to the next block's start. */
  readonly start: string;
  readonly size: number;
}

async function blockAt(sql: Sql, board: string, place: string): Promise<Block | undefined> {
  const [block] = await sql<Block>(
    "select start, size from blocks where board = ? and start <= ? order by start desc limit 1",
    board,
    place,
  );
  return block;
}

async function saveBlock(sql: Sql, board: string, { start, size }: Block): Promise<void> {
  if (size === 0) await sql("delete from blocks where board = ? and start = ?", board, start);
  else {
    await sql(
      "insert into blocks values (?, ?, ?) on conflict (board, start) do update set size = excluded.size",
      board,
      start,
      size,
    );
  }
}

/** Counts an entry that has just come to a place, or left it. */
async function recount(sql: Sql, board: string, place: string, change: 1 | -1): Promise<void> {
  const { start, size: before } = await blockAt(sql, board, place) ?? { start: "", size: 0 };
  const size = before + change;
  if (size <= MAX_BLOCK) return await saveBlock(sql, board, { start, size });
  const half = MAX_BLOCK / 2;
  const [middle] = await sql<{ place: string }>(
    "select place from entries where board = ? and place >= ? order by place limit 1 offset ?",
    board,
    start,
    half,
  );
  await saveBlock(sql, board, { start, size: half });
  await saveBlock(sql, board, { start: middle.place, size: size - half });
}

/** The player's place on the board, if they are on it. */
export async function placeOn(
  sql: Sql,
  board: string,
  player: string,
): Promise<string | undefined> {
  const [entry] = await sql<{ place: string }>(
    "select place from entries where player = ? and board = ?",
    player,
    board,
  );
  return entry?.place;
}

/** Puts the player in that place, unless they hold a better one. Gives the places that it shifts. */
export async function enter(
  sql: Sql,
  board: string,
  player: string,
  place: string,
): Promise<Stretch | undefined> {
  const held = await placeOn(sql, board, player);
  if (held && held <= place) return undefined;
  await sql(
    "insert into entries values (?, ?, ?) on conflict (player, board) do update set place = excluded.place",
    player,
    board,
    place,
  );
  if (held) await recount(sql, board, held, -1);
  await recount(sql, board, place, 1);
  return { first: place, last: held };
}

/** Takes the player off the board, if they are on it. */
export async function leave(sql: Sql, board: string, player: string): Promise<void> {
  const [entry] = await sql<{ place: string }>(
    "delete from entries where player = ? and board = ? returning place",
    player,
    board,
  );
  if (entry) await recount(sql, board, entry.place, -1);
}

/** How many players are on the board. */
export async function boardSize(sql: Sql, board: string): Promise<number> {
  const [{ size }] = await sql<{ size: number }>(
    "select coalesce(sum(size), 0) as size from blocks where board = ?",
    board,
  );
  return size;
}

/** One more than the number of entries ahead of a place. */
export async function rankOf(sql: Sql, board: string, place: string): Promise<number> {
  const start = (await blockAt(sql, board, place))?.start ?? "";
  const [{ ahead }] = await sql<{ ahead: number }>(
    `select (select coalesce(sum(size), 0) from blocks where board = ? and start < ?)
      + (select count(*) from entries where board = ? and place >= ? and place < ?) as ahead`,
    board,
    start,
    board,
    start,
    place,
  );
  return ahead + 1;
}
