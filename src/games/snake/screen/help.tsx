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

type Entry = readonly [picture: Sprite, text: string];

function layered(...parts: Sprite[]): Sprite {
  return sprite(46, (pen) => parts.forEach((part) => part.paint(pen)));
}

const PORTAL: Entry = [portals[0], "A portal. Dive in, and pop out of the one of the same colour."];
const OBSTACLE: Entry = [obstacle, "A block is an obstacle. Steer around it."];
const BRACING: Entry = [
  layered(alarm, green.head, shutEyes),
  "About to crash? Your snake braces for a split second. Turn at once, and you get away with it.",
];
const CLASSIC: readonly Entry[] = [
  [plainFood.mark, "White fruit is worth 1 point."],
  [fastFood.mark, "Blue fruit is worth 1 point, and gives you a burst of speed."],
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
    `${press} for the shield, and go straight through blocks for ${SHIELD_MOVES} moves. It is ready again ${RECHARGE_MOVES} moves later.`,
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
    "Eat and grow",
    "Each fruit makes you longer, and the more you eat, the faster you go. Hit a wall, a block or yourself, and the game is over. Fill the board to win.",
    [...CLASSIC, shield(words)],
  );
}

export function twoPlayersHelp(): ComponentChildren {
  return [
    section(
      "Out-eat your rival",
      `P1 is blue, with dots. P2 is red, with crosses. You start when both have moved. Whoever has more points after ${DUEL_SECONDS} seconds wins. There is no shield.`,
      CLASSIC,
    ),
    section(
      "Don't crash",
      "Hit a wall, a block or either snake, and you lose at once. Nobody braces for the other snake. If your heads meet, or you both crash at the same moment, it is a tie.",
    ),
  ];
}

export function justEatHelp(words: Words): ComponentChildren {
  return section(
    "Eat all you can",
    `You have ${JUST_EAT_SECONDS} seconds. Hit a wall, a block or yourself, and the game ends early, but you keep your points.`,
    [
      ...values([fastValuedFood.mark, "A red berry is worth 2, and gives you a burst of speed."]),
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
      "Only your length can kill",
      "Your length shows in the centre. Swim off one edge and you come back at the other, and blocks and your own body do no harm. In each round you grow and then shrink, and each round is faster.",
      [PORTAL, [
        layered(slipstream, green.head, pupils),
        `${
          words.act("press")
        } for haste: you dash while the clock crawls, so you have time to eat more. Hold the button or key to keep it up.`,
      ]],
    ),
    section(
      "Scoring State: grow",
      `For ${STATE_MOVES} moves, each fruit scores and makes you 1 longer. End at least ${PASS_LENGTH} long, and never go over ${MAX_LENGTH}.`,
      values([valuedFood[2].mark, "A red berry is worth 2."]),
    ),
    section(
      "Penalty State: shrink",
      `For ${STATE_MOVES} moves, the fruit turns into numbers. Each costs that many points and makes you 1 shorter. End at most ${PASS_LENGTH} long, and never reach 0.`,
      [[
        penaltyFood[1],
        `Low numbers cost least. Eat ${BONUS_FOODS} of them to win ${BONUS_FACTOR} times what you scored while growing.`,
      ]],
    ),
  ];
}
