/** The page of Help for a course. */

import type { JSX } from "preact";
import type { Words } from "../../../../stage/commands.ts";
import { shapeSprite } from "../../../../stage/shape_sprite.ts";
import { SpriteIcon } from "../../../../stage/sprite_icon.tsx";
import { art } from "../../course/art.ts";
import { CELL_PIXELS } from "../../course/grid.ts";
import { GATES, LAUNCHERS, NUMBERS, ORBITS, WELLS } from "../../course/layout.ts";
import { howToFly } from "../help.tsx";
import { say } from "./words.ts";

export function summary(words: Words): string[] {
  return [howToFly(words), say.collect(), say.touchNothing()];
}

export function help(): JSX.Element {
  const legend = [
    [NUMBERS, say.helpStar()],
    [GATES, say.helpGate()],
    [LAUNCHERS, say.helpLauncher()],
    [ORBITS, say.helpOrbit()],
    [WELLS, say.helpWell()],
  ];
  return (
    <>
      <h3>{say.pieces()}</h3>
      <ul class="legend">
        {legend.map(([[letter], text]) => (
          <li key={letter}>
            <SpriteIcon sprite={shapeSprite(art.shape(letter), CELL_PIXELS)} />
            {text}
          </li>
        ))}
      </ul>
    </>
  );
}
