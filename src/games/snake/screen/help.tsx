/** Each mode's rules, for Help. */

import type { ComponentChildren, JSX } from "preact";
import type { Words } from "../../../stage/commands.ts";
import { SpriteIcon } from "../../../stage/sprite_icon.tsx";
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
import { sprite } from "./pen.ts";
import * as rounds from "../rules/entertainment.ts";
import { JUST_EAT_SECONDS } from "../rules/just_eat.ts";
import { RECHARGE_MOVES, SHIELD_MOVES } from "../rules/shield.ts";
import { DUEL_SECONDS } from "../rules/two_players.ts";
import { alarm, bubble, green, pupils, shutEyes, slipstream } from "./snake_sprites.ts";
import { say } from "./words.ts";

type Entry = readonly [picture: Sprite, text: string];

function layered(...parts: Sprite[]): Sprite {
  return sprite(46, (pen) => parts.forEach((part) => part.paint(pen)));
}

const PORTAL: Entry = [portals[0], say.portal()];
const OBSTACLE: Entry = [obstacle, say.blockIsObstacle()];
const BRACING: Entry = [
  layered(alarm, green.head, shutEyes),
  say.aboutToCrash(),
];
const CLASSIC: readonly Entry[] = [
  [plainFood.mark, say.whiteFruitIsWorth1()],
  [fastFood.mark, say.blueFruitIsWorth1()],
  PORTAL,
  OBSTACLE,
  BRACING,
];

function values(red: Entry): Entry[] {
  return [
    [valuedFood[1].mark, "A magenta plum is worth 1 point."],
    red,
    [valuedFood[3].mark, "A yellow lemon is worth 3."],
    [valuedFood[5].mark, "A blue star is worth 5."],
  ];
}

function shield(words: Words): Entry {
  const press = words.act("press");
  return [
    bubble,
    say.shieldHelp({ act: press, moves: SHIELD_MOVES, recharge: RECHARGE_MOVES }),
  ];
}

function section(title: string, text: string, entries: readonly Entry[] = []): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <p>{text}</p>
      {entries.length > 0 && (
        <ul class="legend">
          {entries.map(([picture, words]) => (
            <li key={words}>
              <SpriteIcon sprite={picture} />
              {words}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function singleHelp(words: Words): ComponentChildren {
  return section(
    say.eatAndGrow(),
    say.eachFruitMakesYouLonger(),
    [...CLASSIC, shield(words)],
  );
}

export function twoPlayersHelp(): ComponentChildren {
  return [
    section(
      say.outEatYourRival(),
      say.duelHelp({ seconds: DUEL_SECONDS }),
      CLASSIC,
    ),
    section(
      say.dontCrash(),
      say.hitWallBlockOrEither(),
    ),
  ];
}

export function justEatHelp(words: Words): ComponentChildren {
  return section(
    say.eatAllYouCan(),
    say.justEatHelp({ seconds: JUST_EAT_SECONDS }),
    [
      ...values([fastValuedFood.mark, say.redBerryIsWorth2()]),
      OBSTACLE,
      BRACING,
      shield(words),
    ],
  );
}

export function entertainmentHelp(words: Words): ComponentChildren {
  const { STATE_MOVES, PASS_LENGTH, MAX_LENGTH, BONUS_FOODS, BONUS_FACTOR } = rounds;
  return [
    section(
      say.onlyYourLengthCanKill(),
      say.yourLengthShowsInCentre(),
      [PORTAL, [
        layered(slipstream, green.head, pupils),
        say.hasteHelp({ act: words.act("press") }),
      ]],
    ),
    section(
      say.scoringState(),
      say.scoringHelp({ moves: STATE_MOVES, least: PASS_LENGTH, most: MAX_LENGTH }),
      values([valuedFood[2].mark, "A red berry is worth 2."]),
    ),
    section(
      say.penaltyState(),
      say.penaltyHelp({ moves: STATE_MOVES, most: PASS_LENGTH }),
      [[
        penaltyFood[1],
        say.bonusHelp({ count: BONUS_FOODS, factor: BONUS_FACTOR }),
      ]],
    ),
  ];
}
