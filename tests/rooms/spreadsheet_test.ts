import assert from "node:assert/strict";
import { roomSpreadsheet } from "../../src/client/rooms/spreadsheet.ts";

Deno.test("a room's spreadsheet has a row a player, and their names stay text", () => {
  const rounds = [
    { game: "meteor-evader", mode: "course", tour: 2 },
    { game: "dodge-em", mode: "classic" },
    { game: "snake", mode: "single" },
  ];
  const results = [
    [{ player: "a", score: 738, points: 2 }, { player: "b", score: 0, points: 0 }],
    [],
    [{ player: "b", score: 1200, points: 1 }],
  ];
  const standings = [
    { player: "a", name: 'Zoë, "Z"', place: 1, points: 2, wins: 1 },
    { player: "b", name: "@SUM(A1)", place: 2, points: 1, wins: 0 },
  ];
  const [headings, ...rows] = roomSpreadsheet({ rounds, results, standings }).split("\n");
  assert.match(headings, /^\ufeff.*course 2 \(seconds\).*Round 3: Snake \(score\)/);
  assert.deepEqual(rows, ['1,"Zoë, ""Z""",2,1,12.30,2,,', `2,"'@SUM(A1)",1,0,,0,1200,1`]);
});
