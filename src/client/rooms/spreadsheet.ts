/** A room's podium and each round's result, as a spreadsheet. */

import { isTimed, scoreDigits } from "../../engine/about.ts";
import { findMode } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import { type Cell, toCsv } from "../../protocol/csv.ts";
import type { RoomView } from "../../protocol/room.ts";
import { isNoTime, titleOf } from "./wording.ts";
import { say } from "./words.ts";

/** A row for each player, and two columns for each round that was played. */
export function roomSpreadsheet({ rounds, results, standings }: RoomView): string {
  const played = results.map((rows, index) => {
    const gameMode = findMode(catalog, rounds[index]);
    return { rows, number: index + 1, title: titleOf(rounds[index]), gameMode };
  }).filter(({ rows }) => rows.length > 0);
  const headings = played.flatMap(({ number, title, gameMode }) => {
    const round = say.roundNamed({ number, title });
    const timed = isTimed(gameMode?.mode.ranking);
    return [say.scoreColumn({ round, timed }), say.roundPointsColumn({ number })];
  });
  const cellsOf = (player: string): Cell[] =>
    played.flatMap(({ rows, gameMode }) => {
      const result = rows.find((row) => row.player === player);
      if (!result || isNoTime(gameMode, result.score)) return [undefined, result?.points];
      // A decimal comma would split the cell.
      const score = scoreDigits(gameMode?.mode.ranking, result.score).replace(",", ".");
      return [{ bare: score }, result.points];
    });
  return toCsv([
    [say.place(), say.nameColumn(), say.pointsColumn(), say.winsColumn(), ...headings],
    ...standings.map((row) => [row.place, row.name, row.points, row.wins, ...cellsOf(row.player)]),
  ]);
}
