/** The rules of a course, for Help. */

import type { ComponentChildren } from "preact";
import type { Words } from "../../../../stage/commands.ts";
import { shapeSprite } from "../../../../stage/shape_sprite.ts";
import { art } from "../../course/art.ts";
import { BLUE_FRUIT, CRABS, CURRENTS, KEYS, PLANK, PORTALS } from "../../course/letters.ts";
import { RUSH_MOVES } from "../../course/speed.ts";
import { section } from "../legend.tsx";
import { say } from "./words.ts";

export function summary(words: Words): string[] {
  const dash = words.device === "touch"
    ? say.summaryTap()
    : say.summaryHold({ hold: words.act("hold") });
  return [say.summaryEat(), say.summaryCrash(), dash];
}

export function help(): ComponentChildren {
  const pieces = [
    [CURRENTS[1], say.helpCurrent()],
    [PORTALS[0], say.helpPortal()],
    [KEYS[0], say.helpKey()],
    [BLUE_FRUIT, say.helpBlue({ moves: RUSH_MOVES })],
    [PLANK, say.helpPlank()],
    [CRABS[1], say.helpCrab()],
  ];
  const entries = pieces.map(([letter, text]) =>
    [shapeSprite(art.shape(letter), 32), text] as const
  );
  return section(say.helpTitle(), say.helpDash(), entries);
}
