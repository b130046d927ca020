/** What a replay comes to. The same code runs in Deno and, bundled, in each browser. */

import { playThrough } from "../../src/engine/playback.ts";
import { decodeReplay } from "../../src/engine/replay.ts";
import { verify } from "../../src/engine/verify.ts";
import { games } from "../../src/games/rules.ts";

/** The verdict, and the whole last state, which shows a difference that the score would hide. */
export function resultOf(text: string) {
  const replay = decodeReplay(text);
  const verdict = verify(games, replay);
  const { revisions } = games.find(({ about }) => about.id === replay.game)!;
  return { verdict, state: JSON.stringify(playThrough(revisions, replay).state) };
}
