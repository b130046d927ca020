/**
 * Each game's fullest course: every piece at its limit, or as near as leaves room for the player,
 * who outlasts all three minutes after one first move.
 */

import { playOut } from "../../src/engine/autoplay.ts";
import { rowsOf } from "../../src/engine/course/course.ts";
import { courseSetup } from "../../src/engine/course/courses.ts";
import { IDLE } from "../../src/engine/rules.ts";
import { PRESS } from "../../src/games/dodge_em/rules/input.ts";
import { moveInput } from "../../src/games/meteor_evader/rules/input.ts";
import { RIGHT } from "../../src/games/snake/rules/board.ts";
import { turn } from "../../src/games/snake/rules/input.ts";

const FULLEST = {
  // The gates flip all the time, and walls keep three fast hunters from the brown car.
  "dodge-em": {
    options: [],
    first: PRESS.right,
    drawing: `
      * S ~ ^ ~ # * ~ ^ ~ *
      ~ H o o o = o o o o ~
      ^ o H o o - o o o o ^
      ~ o o H o . o o o o ~
      ~ o o o . . . o o o ~
      # = - . . . . . - = #
      ~ o o o . . . o o o ~
      ~ o o o o . o o o o ~
      ^ o o o o - o o o o ^
      ~ o o o o = o o o o ~
      * ~ ^ ~ * # ~ ~ ^ ~ *`,
  },
  // Currents carry the longest snake round and round.
  snake: {
    options: [12],
    first: turn(RIGHT),
    drawing: `
      r r r r r r r r r r r r r r d
      u . . . . . . . . . . . . > d
      u # # # # # # # # # # # # . d
      u # # # # # # # # # # # # . d
      u = = = = = = = = = = = = . d
      u = = = = = = = = = = = = . d
      u = = = = = = = = * * * * . d
      u K K K K Q Q Q Q k q X X . d
      u A X B X C X A X B X C X . d
      u X E . . X E . . X E . X . d
      u X . . W X . . W X . W X . d
      u X X X X X X X X X X X X . d
      u X X X X X X X X X X X X . d
      u r r r r r r r r r r r r . d
      u l l l l l l l l l l l l l l`,
  },
  // Launchers fire along most of the field, and the ship rests beside their lanes and the moons.
  "meteor-evader": {
    options: [3],
    first: moveInput(1, 0),
    drawing: `
      v v v v v v v v v . # # @
      * * * * * * * * . . # # %
      * * * * * * * * - . # # @
      1 2 3 4 5 6 7 8 = . # # %
      1 2 3 4 5 6 7 8 - . # # )
      1 2 3 4 5 6 7 8 = . # # (
      . . . . . . . . - . # # }
      . . . . . . . . = . # # {
      . . . . . . . . - . # # #
      . . . . . . . . = . # # #
      . . . . . . . . . . . . #
      . . . . . . . . . . . S #
      ^ ^ ^ . . . . . . . . . #`,
  },
};

export function fullestCourse({ about: { id } }) {
  const { options, drawing } = FULLEST[id];
  return { game: id, world: 2, rows: rowsOf(drawing), options };
}

/** The longest try of it. */
export function fullestRun(game) {
  const source = { input: ({ ticks }) => ticks === 0 ? FULLEST[game.about.id].first : IDLE };
  return playOut({ course: [game.courses.rules] }, courseSetup(fullestCourse(game)), [source]);
}
