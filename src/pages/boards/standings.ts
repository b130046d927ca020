/** A page of a board, with the viewer's own neighbourhood and what it says about them. */

import type { ComponentChildren } from "preact";
import { formatScore, type Ranking } from "../../engine/about.ts";
import { say as common } from "../../engine/words.ts";
import type { Board, BoardEntry } from "../../protocol/answers.ts";
import { withQuery } from "../addresses.ts";
import type { Read } from "./read.ts";
import { type GameMode, slug } from "../../engine/modes.ts";
import { say } from "./words.ts";

/** How many players the viewer sees on each side of their own row. */
const NEIGHBOURS = 2;

/** The shortest piece of a player's id that marks them. */
const MARK_LENGTH = 4;

export interface Standings extends Board {
  /** The viewer's neighbourhood, if the page lacks them or any of their neighbours. */
  readonly around: readonly BoardEntry[];
}

interface StandingsRequest {
  /** The API's parameters that choose the rows. */
  readonly query: object;
  readonly limit: number;
  readonly cursor?: string;
  /** The viewer's player id. The server never knows it. */
  readonly viewer?: string;
}

export async function loadStandings(
  read: Read,
  gameMode: GameMode,
  { query, limit, cursor, viewer }: StandingsRequest,
): Promise<Standings> {
  const ask = (more: object): Promise<Board> =>
    read(withQuery(`/boards/${slug(gameMode)}`, { ...query, ...more }));
  const page = await ask({ limit, cursor });
  const place = page.entries.findIndex(({ player }) => player === viewer);
  const hasAbove = !cursor || place >= NEIGHBOURS;
  const hasBelow = !page.next || (place >= 0 && place + NEIGHBOURS < page.entries.length);
  if (!viewer || (hasAbove && hasBelow)) return { ...page, around: [] };
  return { ...page, around: (await ask({ limit: 1 + 2 * NEIGHBOURS, around: viewer })).entries };
}

/** For each player who shares a name with another here, a piece of their id that no other has. */
export function namesakeMarks(
  people: readonly { readonly player: string; readonly name: string }[],
): Map<string, string> {
  const byLook = new Map<string, Set<string>>();
  for (const { player, name } of people) {
    const look = name.normalize("NFKC").replace(/\p{DI}/gu, "").toLowerCase();
    byLook.set(look, (byLook.get(look) ?? new Set<string>()).add(player));
  }
  const marks = new Map<string, string>();
  for (const ids of byLook.values()) {
    if (ids.size === 1) continue;
    let length = MARK_LENGTH;
    while (new Set([...ids].map((id) => id.slice(0, length))).size < ids.size) length++;
    for (const id of ids) marks.set(id, `#${id.slice(0, length)}`);
  }
  return marks;
}

/** Where the viewer stands against their nearest rival. */
export interface Gap {
  readonly rank: number;
  readonly rival?: BoardEntry;
  /** The difference in score, with its unit. */
  readonly score?: string;
  /** The difference in time, where that parts equal scores. */
  readonly time?: string;
}

/** `rival` is the rival's name as it is to be shown. */
export function gapWords({ rank, score, time }: Gap, rival: ComponentChildren): ComponentChildren {
  const place = common.ordinal({ place: rank });
  if (!rival) return say.gapAlone({ place });
  if (score) {
    return rank === 1
      ? say.gapAhead({ place, score, rival })
      : say.gapBehind({ place, score, rival });
  }
  if (!time) return say.gapLevel({ place, rival });
  return rank === 1
    ? say.gapQuicker({ place, time, rival })
    : say.gapSlower({ place, time, rival });
}

export function gapOf(
  ranking: Ranking | undefined,
  { entries, around }: Standings,
  viewer?: string,
): Gap | undefined {
  const rows = around.some(({ player }) => player === viewer) ? around : entries;
  const place = rows.findIndex(({ player }) => player === viewer);
  if (place < 0) return undefined;
  const own = rows[place];
  const leads = own.rank === 1;
  const rival = rows[leads ? place + 1 : place - 1];
  const { rank } = own;
  if (!rival) return { rank };
  const points = Math.abs(rival.score - own.score);
  const ticks = ranking === "points-then-time" ? Math.abs(rival.ticks - own.ticks) : 0;
  if (points > 0) return { rank, rival, score: formatScore(ranking, points) };
  return { rank, rival, time: ticks > 0 ? formatScore("time", ticks) : undefined };
}
