/** Each mode's rules, for Help. */

import type { ComponentChildren, JSX } from "preact";
import type { Words } from "../../stage/commands.ts";
import { SpriteIcon } from "../../stage/sprite_icon.tsx";
import type { Sprite } from "../../stage/view.ts";
import {
  fastFood,
  obstacle,
  penaltyFood,
  plainFood,
  portals,
  valuedFood,
} from "./board_sprites.ts";
import { sprite } from "./pen.ts";
import { ACCELERATION_MOVES } from "./rules/classic.ts";
import * as rounds from "./rules/entertainment.ts";
import { FEAST_SECONDS } from "./rules/just_eat.ts";
import { RECHARGE_MOVES, SHIELD_MOVES } from "./rules/shield.ts";
import { POINTS_PER_SPEED } from "./rules/single.ts";
import { DUEL_SECONDS } from "./rules/two_players.ts";
import { bubble, green, pupils, slipstream } from "./snake_sprites.ts";
import { count } from "./wording.ts";

type Entry = readonly [picture: Sprite, text: string];

const BOOST = `double speed for ${ACCELERATION_MOVES} moves`;
const PORTAL: Entry = [portals[0], "A portal. Go in, and come out of the ring with the same mark."];
const OBSTACLE: Entry = [obstacle, "An obstacle. Steer around it."];
const CLASSIC: readonly Entry[] = [
  [plainFood.mark, "White food: 1 point."],
  [fastFood.mark, `Blue food: 1 point, and ${BOOST}.`],
  PORTAL,
  OBSTACLE,
];

const HASTE = sprite(40, (pen) => {
  for (const part of [slipstream, green.head, pupils]) part.paint(pen);
});

function values(red: string): Entry[] {
  return Object.entries({ 1: "Magenta", 2: "Red", 3: "Yellow", 5: "Blue" }).map(([key, name]) => {
    const points = Number(key);
    return [
      valuedFood[points].mark,
      `${name}: ${count(points, "point")}${points === 2 ? red : ""}.`,
    ];
  });
}

function shield(words: Words): Entry {
  const lasts = `you pass through obstacles for ${SHIELD_MOVES} moves`;
  return [
    bubble,
    `${words.act("press")} for the shield: ${lasts}. It recharges in ${RECHARGE_MOVES} moves.`,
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
    `Each food makes you longer, and every ${POINTS_PER_SPEED} points make you faster. A wall, an obstacle or your own body ends the game. Fill the board to win.`,
    [...CLASSIC, shield(words)],
  );
}

export function twoPlayersHelp(): ComponentChildren {
  return [
    section(
      "Out-eat your rival",
      `P1 is blue, with dots. P2 is red, with crosses. The round starts when both have moved, and after ${DUEL_SECONDS} seconds more points wins. There is no shield.`,
      CLASSIC,
    ),
    section(
      "Don't crash",
      "Hit a wall, an obstacle or either body, and you lose at once. One head hitting the other is a tie, and so are two crashes at the same moment.",
    ),
  ];
}

export function justEatHelp(words: Words): ComponentChildren {
  return section(
    "Eat all you can",
    `You have ${FEAST_SECONDS} seconds. A wall, an obstacle or your own body ends the run early, and your score stands.`,
    [...values(`, and ${BOOST}`), OBSTACLE, shield(words)],
  );
}

export function entertainmentHelp(words: Words): ComponentChildren {
  const { STATE_MOVES, PASS_LENGTH, MAX_LENGTH, BONUS_FOODS, BONUS_FACTOR } = rounds;
  return [
    section(
      "Only your length can kill",
      "It shows in the centre. The edges wrap around, and you pass through obstacles and yourself. A round has two states, and each round is faster.",
      [PORTAL, [
        HASTE,
        `${
          words.act("press")
        } for haste: ${rounds.HASTE_MOVES} moves at double speed, of which only ${rounds.COUNTED_HASTE_MOVES} count. Holding the button or key repeats it.`,
      ]],
    ),
    section(
      "Scoring State: grow",
      `For ${STATE_MOVES} moves, a food adds its points and 1 to your length. End at least ${PASS_LENGTH} long, and never go over ${MAX_LENGTH}.`,
      values(""),
    ),
    section(
      "Penalty State: shrink",
      `For ${STATE_MOVES} moves, a food takes away its points and 1 from your length. End at most ${PASS_LENGTH} long, and never reach 0.`,
      [[
        penaltyFood[1],
        `Low numbers cost least. Eat ${BONUS_FOODS} for a bonus of ${BONUS_FACTOR} times the round's Scoring points.`,
      ]],
    ),
  ];
}
