/**
 * Turns a drawing into a course of the Tour.
 *
 *     S  the start          * 1-9    a star, and one that comes in order
 *     #  a rock             - | = !  a gate, across or upright, on the first beat or the second
 *     @  a well that pulls  > v < ^  a launcher on the first beat; r d l u on the second
 *     %  one that pushes    ) ( } {  a ring or an arm of moons, clockwise or counter-clockwise
 */

import { type Course, rowsOf } from "../../../../engine/course/course.ts";
import { GAME } from "../kit.ts";

export function drawn(world: number, pace: number, drawing: string): Course {
  return { game: GAME, world, rows: rowsOf(drawing), options: [pace] };
}
