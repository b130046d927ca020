/** Each mode's Help: three short lines, and then the rest of its rules. */

import type { Screen } from "../../../stage/cartridge.ts";
import type { Sprite } from "../../../stage/view.ts";
import {
  fastFood,
  fastValuedFood,
  obstacle,
  penaltyFood,
  plainFood,
  portals,
  valuedFood,
} from "./board_sprites.ts";
import { type Entry, section } from "./legend.tsx";
import { sprite } from "./pen.ts";
import * as rounds from "../rules/entertainment.ts";
import { JUST_EAT_SECONDS } from "../rules/just_eat.ts";
import { RECHARGE_MOVES, SHIELD_MOVES } from "../rules/shield.ts";
import { DUEL_SECONDS } from "../rules/two_players.ts";
import { alarm, bubble, green, pupils, shutEyes, slipstream } from "./snake_sprites.ts";
import { say } from "./words.ts";

type Help = Pick<Screen, "summary" | "help">;

function layered(...parts: Sprite[]): Sprite {
  return sprite(46, (pen) => parts.forEach((part) => part.paint(pen)));
}

const PORTAL: Entry = [portals[0], say.portalHelp()];
const OBSTACLE: Entry = [obstacle, say.blockHelp()];
const BRACING: Entry = [layered(alarm, green.head, shutEyes), say.braceHelp()];

function shield(): Entry {
  return [bubble, say.shieldHelp({ moves: SHIELD_MOVES, recharge: RECHARGE_MOVES })];
}

function classic(): Entry[] {
  return [
    [plainFood.mark, say.worth({ points: 1 })],
    [fastFood.mark, say.worthAndSpeed({ points: 1 })],
    PORTAL,
    OBSTACLE,
    BRACING,
  ];
}

function worth(points: number): Entry {
  return [valuedFood[points].mark, say.worth({ points })];
}

export const singleHelp: Help = {
  summary: (
    words,
  ) => [say.summaryEat(), say.summaryCrash(), say.summaryShield({ act: words.act("press") })],
  help: () => section(say.eatAndGrow(), say.singleHelp(), [...classic(), shield()]),
};

export const twoPlayersHelp: Help = {
  summary: () => [
    say.summaryDuel({ seconds: DUEL_SECONDS }),
    say.summaryDuelCrash(),
    say.summaryDuelColors(),
  ],
  help: () => section(say.outEatYourRival(), say.duelHelp(), classic()),
};

export const justEatHelp: Help = {
  summary: (words) => [
    say.summaryJustEat({ seconds: JUST_EAT_SECONDS }),
    say.summaryCrash(),
    say.summaryShield({ act: words.act("press") }),
  ],
  help: () =>
    section(say.eatAllYouCan(), say.justEatHelp(), [
      worth(1),
      [fastValuedFood.mark, say.worthAndSpeed({ points: 2 })],
      worth(3),
      worth(5),
      OBSTACLE,
      BRACING,
      shield(),
    ]),
};

const { STATE_MOVES, PASS_LENGTH, MAX_LENGTH, BONUS_FOODS, BONUS_FACTOR } = rounds;

export const entertainmentHelp: Help = {
  summary: (words) => [
    say.summaryGrow({ length: PASS_LENGTH }),
    say.summaryShrink({ length: PASS_LENGTH }),
    say.summaryHaste({ act: words.act("press") }),
  ],
  help: () => [
    section(say.onlyYourLengthCanKill(), say.entertainmentHelp(), [
      PORTAL,
      [layered(slipstream, green.head, pupils), say.hasteHelp()],
    ]),
    section(
      say.scoringState(),
      say.scoringHelp({ moves: STATE_MOVES, least: PASS_LENGTH, most: MAX_LENGTH }),
      [1, 2, 3, 5].map(worth),
    ),
    section(
      say.penaltyState(),
      say.penaltyHelp({ moves: STATE_MOVES, most: PASS_LENGTH }),
      [[penaltyFood[1], say.bonusHelp({ count: BONUS_FOODS, factor: BONUS_FACTOR })]],
    ),
  ],
};
