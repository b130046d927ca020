/** The rules, as Help shows them. */

import type { JSX } from "preact";
import type { Words } from "../../../stage/commands.ts";
import { SpriteIcon } from "../../../stage/sprite_icon.tsx";
import type { Sprite } from "../../../stage/view.ts";
import { arrow, bendLeft, blueCar, brownCar, gift, stripe, warning } from "./sprites.ts";

const LEGEND: readonly [Sprite, string][] = [
  [brownCar, "The brown car drives clockwise, and never stops."],
  [blueCar, "Blue cars drive the other way, and steer for your lane."],
  [gift, "A gift is 1 point. Picking up all 96 gives 100 more."],
  [arrow, "An arrow shows the turn that you are about to take."],
  [bendLeft, "A blue car flashes before it changes lanes, and a blue line shows where it will go."],
  [stripe, "Pink stripes show where you will meet if you drive straight on. There is still time."],
  [warning, "Red means a crash, unless you take this gap another way. It never says which way."],
];

const LEVELS = "Level 1: the blue car takes only the top and bottom turns. Level 2: any turn. " +
  "Level 3: any turn, at double speed. Level 4: two blue cars.";

const LIVES = "You have three lives. A crash costs one and refills the arena; your score stays.";

const GOALS: Readonly<Record<string, readonly string[]>> = {
  classic: [
    LIVES,
    LEVELS,
    "Clear level 4 to win. With no crash that is 784 points and a mark on the board. Since a " +
    "crash brings the gifts back, spending a life can score more. Of equal scores, the quicker " +
    "ranks higher.",
  ],
  endless: [
    LIVES,
    LEVELS,
    "Then the levels repeat, with all cars a tenth faster each time round, until your lives are gone.",
  ],
  versus: [
    "One player collects gifts in the brown car. The other hunts it in the blue car, which " +
    "crosses one lane at a gap. Both have double speed.",
    "The brown car starts each round. After a crash or a cleared arena you swap cars, until each " +
    "has driven brown three times. Most points wins.",
  ],
};

/** Help for one mode. */
export function help(mode: string, words: Words): JSX.Element {
  return (
    <>
      <ul class="legend">
        {LEGEND.map(([sprite, text]) => (
          <li key={text}>
            <SpriteIcon sprite={sprite} />
            {text}
          </li>
        ))}
      </ul>
      <h3>Turns</h3>
      <p>
        Change lanes at the four gaps, by pointing the way on the screen. {words.go("down")}{" "}
        to move toward the middle at the top gap. Do it early: it is kept for the next gap, and the
        opposite way takes it back.
      </p>
      <p>
        Do it twice to cross two lanes. {words.act("hold")}{" "}
        for double speed, at which you cross only one.
      </p>
      <h3>The game</h3>
      {GOALS[mode].map((text) => <p key={text}>{text}</p>)}
    </>
  );
}
