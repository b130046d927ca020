/** Loads all that a board's page shows. */

import type { Group, Highscores } from "../../protocol/answers.ts";
import { type BoardAddress, boardPath, boardQuery } from "./board_address.ts";
import type { Read } from "./read.ts";
import { loadStandings, type Standings } from "./standings.ts";
import { slug } from "../../engine/modes.ts";

/** The first page is short, so that the viewer's own neighbours are close under it. */
const FIRST_PAGE_ROWS = 10;
const LONG_PAGE_ROWS = 30;

/** The one board that highscores.txt belongs to. */
const IMPORTS_PATH = "/board/dodge-em/classic";

export interface BoardData {
  readonly standings: Standings;
  readonly groupName?: string;
  /** Those of the ten best scores that came from highscores.txt. */
  readonly imported?: Highscores["scores"];
}

export async function loadBoard(
  read: Read,
  address: BoardAddress,
  viewer?: string,
): Promise<BoardData> {
  const { cursor, view, group: code } = address;
  const limit = cursor || view ? LONG_PAGE_ROWS : FIRST_PAGE_ROWS;
  const [standings, group, best] = await Promise.all([
    loadStandings(read, address, { query: boardQuery(address), limit, cursor, viewer }),
    code ? read<Group>(`/groups/${encodeURIComponent(code)}`) : undefined,
    boardPath(address) === IMPORTS_PATH
      ? read<Highscores>(`/highscores/${slug(address)}`)
      : undefined,
  ]);
  return { standings, groupName: group?.name, imported: best?.scores.filter(({ run }) => !run) };
}
