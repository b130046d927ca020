/** Each world's sky, its music, and the tile for the page around the field. */

import { PICTURE_SIDE, SHAPE_SIDE } from "../../../../engine/course/picture.ts";
import { between, createRandom } from "../../../../engine/random.ts";
import type { Screen } from "../../../../stage/cartridge.ts";
import { paintShape } from "../../../../stage/shape_sprite.ts";
import type { View } from "../../../../stage/view.ts";
import { type World, worlds } from "../../course/worlds.ts";
import { FIELD_PIXELS } from "../../rules/field.ts";
import { haze, paintSoftly, paintStars, starTile } from "../sky.ts";
import { songs } from "./sounds.ts";

type Pen = CanvasRenderingContext2D;

function paintClouds(pen: Pen, world: World): void {
  const random = createRandom(worlds.indexOf(world));
  pen.fillStyle = world.void;
  pen.fillRect(0, 0, FIELD_PIXELS, FIELD_PIXELS);
  haze(pen, world.clouds[0] + "48", 400, 340, 680, 330, .5);
  for (let wisp = 0; wisp < 70; wisp++) {
    const x = between(random, 0, FIELD_PIXELS);
    const y = 130 + x * .55 + Math.sin(x / 120) * 60 + between(random, -120, 120);
    const color = wisp % 3 === 2 ? world.void + "70" : world.clouds[wisp % 3] + "20";
    const width = between(random, 50, 160);
    haze(pen, color, x, y, width, width * .4, between(random, 2, 9) / 10);
  }
}

/** The parts of a view that set it in a world. */
export function sceneryOf(
  world: World,
): Pick<View, "surround" | "surroundings"> & { backdrop(pen: Pen): void } {
  return {
    surround: world.void,
    surroundings: starTile(world.clouds[0]),
    backdrop(pen) {
      paintSoftly(pen, (small) => paintClouds(small, world));
      paintStars(pen);
      paintShape(pen, world.skyline, SHAPE_SIDE * FIELD_PIXELS / PICTURE_SIDE);
    },
  };
}

/** Another mode's screen, with a world's sky and music. */
export function inWorld<State, Event>(
  screen: Screen<State, Event>,
  world: number,
): Screen<State, Event> {
  return { ...screen, view: { ...screen.view, ...sceneryOf(worlds[world]) }, music: songs[world] };
}
