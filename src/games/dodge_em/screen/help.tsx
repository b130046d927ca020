/** The rules, as Help shows them. */

import type { JSX } from "preact";
import type { Words } from "../../../stage/commands.ts";
import { SpriteIcon } from "../../../stage/sprite_icon.tsx";
import type { Sprite } from "../../../stage/view.ts";
import { arrow, bendLeft, gift, stripe, warning } from "./sprites.ts";
import { say } from "./words.ts";

const LEGEND: readonly (readonly [Sprite, string])[] = [
  [gift, say.giftHelp()],
  [arrow, say.arrowHelp()],
  [bendLeft, say.bendHelp()],
  [stripe, say.stripeHelp()],
  [warning, say.warningHelp()],
];

const GOALS: Readonly<Record<string, readonly string[]>> = {
  classic: [say.livesHelp(), say.levelsHelp(), say.classicHelp()],
  endless: [say.livesHelp(), say.levelsHelp(), say.endlessHelp()],
  versus: [say.versusHelp()],
  course: [],
};

/** The three lines that Help opens with. */
export function summary(mode: string, words: Words): string[] {
  return [
    mode === "versus" ? say.versusAim() : say.soloAim(),
    say.steering({ steer: words.steer }),
    say.speed({ act: words.act("hold") }),
  ];
}

/** Help for one mode. */
export function help(mode: string, words: Words, legend = LEGEND): JSX.Element {
  return (
    <>
      <p>{say.turnsHelp({ go: words.go("down") })}</p>
      <ul class="legend">
        {legend.map(([sprite, text]) => (
          <li key={text}>
            <SpriteIcon sprite={sprite} />
            {text}
          </li>
        ))}
      </ul>
      {GOALS[mode].map((text) => <p key={text}>{text}</p>)}
    </>
  );
}
