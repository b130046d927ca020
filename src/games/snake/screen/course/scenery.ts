/** Dresses one of the other modes in a world's scenery and music. */

import { SHAPE_SIDE } from "../../../../engine/course/picture.ts";
import type { Screen } from "../../../../stage/cartridge.ts";
import { paintShape } from "../../../../stage/shape_sprite.ts";
import { sceneryOf, worlds } from "../../course/worlds.ts";
import type { Event, State } from "../../rules/state.ts";
import { backdrop, paintPieces } from "../backdrop.ts";
import type { Pen } from "../pen.ts";
import { songs } from "./music.ts";
import { surroundingsOf } from "./surroundings.ts";

export function inWorld(screen: Screen<State, Event>, world: number): Screen<State, Event> {
  function paint(pen: Pen, state: State): void {
    // The Penalty State is known by its sunset.
    if (state.round.penalty) return backdrop(pen, state);
    paintShape(pen, sceneryOf(worlds[world], state.board.side), SHAPE_SIDE);
    paintPieces(pen, state);
  }
  const view = { ...screen.view, ...surroundingsOf(world), backdrop: paint };
  return { ...screen, view, music: songs[world] };
}
