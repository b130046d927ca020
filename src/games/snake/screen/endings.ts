/** The end screen's words: what happened, and which rule it broke. */

import type { Outcome } from "../../../engine/rules.ts";
import type { Ending } from "../../../stage/cartridge.ts";
import { formatList } from "../../../words/intl.ts";
import { destination } from "../rules/board.ts";
import { MAX_LENGTH, PASS_LENGTH } from "../rules/entertainment.ts";
import { lastTickOf } from "../rules/fence.ts";
import { shieldIsReady } from "../rules/shield.ts";
import type { State } from "../rules/state.ts";
import { skinOf } from "./snake_sprites.ts";
import { say } from "./words.ts";

export function soloEnding({ ending, snakes: [snake] }: State): Ending {
  const { length } = snake;
  const end = (title: string, detail: string): Ending => ({ title, detail });
  switch (ending) {
    case "won":
      return end(say.youWon(), say.yourSnakeFillsWholeBoard());
    case "time-up":
      return end(say.timesUp(), say.ateWithoutCrash({ count: snake.eaten }));
    case "wall":
      return end(say.bonk(), say.hitWall({ length }));
    case "obstacle":
      return end(
        say.bonk(),
        shieldIsReady(snake) ? say.hitWithShieldReady() : say.hitObstacle(),
      );
    case "too-short":
      return end(
        say.tooShort(),
        say.endedShort({ length, least: PASS_LENGTH }),
      );
    case "too-long":
      return end(
        say.tooLong(),
        say.endedLong({ length, most: PASS_LENGTH }),
      );
    case "burst":
      return end(say.youBurst(), say.grewTooLong({ length, most: MAX_LENGTH }));
    case "vanished":
      return end(say.youVanished(), say.everyBiteInPenaltyShrinks());
    default:
      return end(say.ouch(), say.bitYourself({ length }));
  }
}

export function duelEnding(state: State, { winner }: Outcome): Ending {
  const { board, snakes, ending } = state;
  const name = (seat: number): string => skinOf(state, seat).name;
  const title = typeof winner === "number" ? say.wins({ name: name(winner) }) : say.itsTie();
  if (ending === "heads") return { title, detail: say.oneHeadHitOther() };
  if (ending === "both-crashed") return { title, detail: say.bothCrashedAtSameMoment() };
  for (const [seat, { crash, trail, heading }] of snakes.entries()) {
    if (!crash || crash === "heads") continue;
    const fence = crash === "obstacle" &&
      lastTickOf(board, destination(board, trail[0], heading)) < Infinity;
    return { title, detail: say.crashed({ name: name(seat), into: fence ? "fence" : crash }) };
  }
  const scores = snakes.map(({ points }, seat) => `${name(seat)} ${points}`);
  return { title, detail: say.finalScores({ scores: formatList(scores, "unit") }) };
}
