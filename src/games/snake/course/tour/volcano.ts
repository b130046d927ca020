/** Night Volcano, the third world: crabs, and all the pieces together. */

import { type Drawing, drawing } from "./drawing.ts";

// deno-fmt-ignore
export const volcano: readonly Drawing[] = [
  // Low tide: two crabs with a long way to walk, and plenty of room to pass.
  drawing(3, `
    . . # . . . . # . . . . # . .
    . X X X . . X X X . . X X X .
    . . # . . . . # . . . . # . .
    . . . . . . . . . . . . . . .
    E . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . # . . . . # . . . . # . .
    . X X X . . X X X . . X X X .
    . . # . . . . # . . . . # . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . W
    . . . . . . . . . . . . . . .
    . . # . . . . # . . . . # . .
    . X X X . . X X X . . X X X .
    . . # . . > . # . . . . # . .`),

  // The crossing: six lanes of crabs, and fruit on both shores.
  drawing(3, `
    . # . . . . # . # . . . . # .
    . X X . X X . . . X X . X X .
    . . . . . . . . . . . . . . .
    E . . . . . . . . . . . . . .
    . . . . . . . W . . . . . . .
    . . . . . . . . . . . . . . W
    . X X # X X . X . X X # X X .
    # . . . . . # X # . . . . . #
    . X X # X X . X . X X # X X .
    . . . E . . . . . . . . . . .
    . . . . . . . . . . E . . . .
    . . . . . . W . . . . . . . .
    . . . . . . . . . . . . . . .
    . X X . X X . . . X X . X X .
    . # . . . . # . . . > . . # .`),

  // Ricochet: blue fruit just before bends, with no wall to turn at.
  drawing(4, `
    # . . . . . . # . . . . . . #
    . X X X . . . . . . . X X X .
    . X . . * . . # . . . . . X .
    . X . . . . . X . . . # . X .
    . . . . X X . X . X X . . . .
    . . . # X X . # . X X . * . .
    . . . . . . . . . . . . . . .
    # . # X X # . X . # X X # . #
    . . . . . . . . . . . . . . .
    . . * . X X . # . X X # . . .
    . . . . X X . X . X X . . . .
    . X . # . . . X . . . . . X .
    . X . . . . . # . . * . . X .
    . X X X . . . . . . . X X X .
    # . . . . . > # . . . . . . #`),

  // The rapids: currents give you no choice of way past the crabs, only of speed.
  drawing(3, `
    . . . # . . S . . . . # . . .
    . X X X X X . . . X X X X X .
    . X . r r r . # . r r r . X .
    # X # X X X . . . X X X # X #
    . X . l l l . # . l l l . X .
    . X . X X X . . . X X X . X .
    . . . . . . . . . . . . . . .
    . . # X X X . # . X X X # . .
    . . . . . . . . . . . . . . .
    . X . X X X . . . X X X . X .
    . X . r r r . # . r r r . X .
    # X # X X X . . . X X X # X #
    . X . l l l . # . l l l . X .
    . X X X X X . . . X X X X X .
    . . . > . # . . N . . # . . .`),

  // The crab pit: a long snake, in a grid with crabs in its alleys.
  drawing(10, `
    # . . . . . . # . . S . . . #
    . X X . . X . . . X . . X X .
    . X # . . . . # . . . . # X .
    E . . . . . . . . . . . . . .
    . . . X X . . . . . X X . . .
    . # . X X . # . # . X X . # .
    . . . . . . . . . . . . . . .
    # X # . . X . . . X . . # X #
    . . . . . . . . . . . . . . .
    . # . X X . # . # . X X . # .
    . . . X X . . . . . X X . . .
    . . . . . . . . . . . . . . W
    . X # . . . . # . . . . # X .
    . X X . N X . . . X . . X X .
    # . . . . . . . . . . > . . #`),

  // Burnt bridges: planks lead out to the far fruit, and only a portal leads back.
  drawing(4, `
    A # = = # . X . # = = # B
    X X X X X . X . X X X X X
    . = # = . . # . . = # = .
    = X X X X . . . X X X X =
    = X . # . . . . . # . X =
    # X . B . . X . . A . X #
    . X . . E . X . W . . X .
    # X . . . . X . . C . X #
    = X . # . . . . . # . X =
    = X X X X . . . X X X X =
    . = # = . . ^ . . = # = .
    X X X X X . . . X X X X X
    C # = = # . . . X X X X X`),

  // The guards: a crab paces before each key and each gate.
  drawing(4, `
    k . . . . X # . # X . . . . q
    . # . # . X . . . X . # . # .
    E . . . . X # . # X . . . . W
    . . . . . X Q Q Q X . . . . .
    X X . X X X . . . X X X . X X
    . . . . . X . # . X . . . . .
    . # . . . X K K K X . . . # .
    . . . . . . E . . . . . . . .
    . . X X . . . . . . . X X . .
    . # X X . . . # . . . X X # .
    . . . . . . . . W . . . . . .
    . . . X . . . . . . . X . . .
    . # . X . # . . . # . X . # .
    . . . X . . . ^ . . . X . . .
    . . . . . . . . . . . . . . .`),

  // The eruption: every piece, one after another, down to the heart of the volcano.
  drawing(5, `
    r r . # . = = # = = . # . r d
    u X X X X X X X X X X X X X d
    . X . # . * . . . # . . k X .
    # X . X X X . . . X X X . X #
    . X . X . . . E . . . X . X .
    = X # X . X X X X X . X # X =
    = X . X . X # . # X . X . X =
    # X . A . X . # . X . A . X #
    = X . X . X # . # X . X . X =
    = X # X . X K K K X . X # X =
    . X . X . . . W . . . X . X .
    # X . X X X . . . X X X . X #
    ^ X . . . . . # . * . . . . .
    . X X X X X . . . X X X X X .
    . . . . # l l l l l # . . . .`),
];
