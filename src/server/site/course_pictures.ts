/** A course's picture, for previews and for pages that have not loaded its game. */

import type { Poster } from "../../engine/about.ts";
import { decodeCourse } from "../../engine/course/code.ts";
import { coursePicture, PICTURE_SIDE } from "../../engine/course/picture.ts";
import { findMode } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";

/** The code must be one that the store holds, or the house's. */
export function coursePoster(game: string, code: string): Poster {
  const { art } = findMode(games, { game })!.entry.courses!;
  return { scene: coursePicture(art, decodeCourse(game, code)), moving: "", still: "" };
}

/** The text of a whole SVG file. */
export function courseSvg({ game, code }: { game: string; code: string }): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}">` +
    `${coursePoster(game, code).scene}</svg>`;
}
