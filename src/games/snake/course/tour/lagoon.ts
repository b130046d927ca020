/** Coral Lagoon, the first world: steering, currents and portals. */

import { type Drawing, drawing } from "./drawing.ts";

// deno-fmt-ignore
export const lagoon: readonly Drawing[] = [
  // The spiral: every turn is at a wall, so there is nothing to learn but the swipe.
  drawing(3, `
    . . . # . . # . . # . . .
    . X X X X X X X X X X X .
    . X . . . # . # . . . X .
    # X . X X X X X X X . X #
    . X . X . . # . . X . X .
    . X # X . X X X . X # X .
    # X . X . X # X # X . X #
    . X . X # X . X . X . X .
    . X # X . X . . . X # X .
    ^ X . X . X X X X X . X #
    . X . X . . # . # . . X .
    . X . X X X X X X X X X .
    . X . . # . . # . . # . .`),

  // Four islands: open water, and a route of your own choosing.
  drawing(3, `
    . . . # . . . . . . . # . . .
    . X X X X X . . . X X X X X .
    . X . . . X . . . X . . . X .
    # X . X . X # . # X . X . X #
    . X . . . X . . . X . . . X .
    . X X X X X . . . X X X X X .
    . . . # . . . . . . . # . . .
    . . . . . . . # . . . . . . .
    . . . # . . . . . . . # . . .
    . X X X X X . . . X X X X X .
    . X . . . X . . . X . . . X .
    # X . X . X # . # X . X . X #
    . X . . . X . ^ . X . . . X .
    . X X X X X . . . X X X X X .
    . . . # . . . . . . . # . . .`),

  // The water slide: currents take the bends, and a dash keeps its speed through them.
  drawing(3, `
    r r . . # . . . . . # . . r d
    u X X X X X X X X X X X X X d
    . X d l . # . . . . . # . l l
    # X d X X X X X X X X X X X X
    . X r r . # . . . . . # . . .
    . X X X X X X X X X X X X X .
    # X . . . # . . . . . # . . .
    . X . X X X X X X X X X X X X
    . X . . . # . . . . . # . r d
    # X X X X X X X X X X X X X d
    . X d l . # . . . . . # . l l
    . X d X X X X X X X X X X X X
    ^ X r d X r # d X r # d X X X
    . X X d X u X d X u X d X X X
    . X X r # u X r # u X r r . #`),

  // One-way streets: each fruit is on a street that flows one way, so pick the order.
  drawing(3, `
    . r # r . r # r . r # r .
    u X X X d X X X u X X X d
    # X X X # X X X . X X X #
    u X X X d X X X u X X X d
    . l # l . l . l . l # l .
    u X X X d X X X u X X X d
    # X X X . X X X . X X X #
    u X X X d X X X u X X X d
    . r # r . r # r . r # r .
    u X X X d X X X u X X X d
    # X X X . X X X # X X X #
    u X X X d X X X u X X X d
    . l # l . < . . . l # l .`),

  // Four pools: no way between them but the portals.
  drawing(3, `
    . . . # . . . X . . . # . . .
    . . . . . . . X . . . . . . .
    . . X X X . . X . . X X X . .
    # . X X X . # X # . X X X . #
    . . X X X . . X . . X X X . .
    . B . . . . . X . . . . . C .
    . . . # . . . X . . . # . . .
    X X X X X X X X X X X X X X X
    . . . # . . . X . . . # . . .
    . . . . . A . X . A . . . . .
    . . X X X . . X . . X X X . .
    # . X X X . # X # . X X X . #
    . . X X X . . X . . X X X . .
    . . . . . . . X . B . . . . .
    . . > # . . . X . . . # . C .`),

  // The seam: portals in the middle of the lanes, and the side that you enter decides where you go.
  drawing(4, `
    # . . . . . . # . . . . . . #
    . X X X X X X . X X X X X X .
    . # . A . # . . . # . B . # .
    . X X X X X X . X X X X X X .
    . X X X X X X # X X X X X X .
    . . . # . . . . . . . # . . .
    X X . X X X X . X X X X . X X
    C # . . . # . . . # . . . # C
    X X . X X X X . X X X X . X X
    . . . # . . . . . . . # . . .
    . X X X X X X # X X X X X X .
    . X X X X X X . X X X X X X .
    . # . B . # . . . # . A . # .
    . X X X X X X . X X X X X X .
    # . . . . . > . . . . . . . #`),

  // The long tail: a small pool, and a snake that fills more and more of it.
  drawing(12, `
    # . . . . . # . . . . . #
    . X X X . X . X . X X X .
    . X # . . X # X . . # X .
    . X . X . . . . . X . X .
    . . . # . X X X . # . . .
    . X X . . # . # . . X X .
    # . # . X . . . X . # . #
    . X X . . # . # . . X X .
    . . . # . X X X . # . . .
    . X . X . . . . . X . X .
    . X # . . X # X . . # X .
    . X X X . X . X . X X X .
    . . . . . . . . . . . > #`),

  // The whirlpool: three rings of current, and a portal to get out of the eye.
  drawing(4, `
    . . . # . . . . . . . # . . .
    . r r r r r . # . r r r r d .
    . u . . . . . . . . . . . d .
    # u . d l l l # l l l l . d #
    . u . d . . . . . . . u . d .
    . u . d . r r # r d . u . d .
    . . . d . u . . . d . u . . .
    . # . # . # . A . # . # . # .
    . . . d . u . . . d . u . . .
    . u . d . u l # l l . u . d .
    . u . d . . . . . . . u . d .
    # u . r r r r # r r r u . d #
    . u . . . . . A . . . . . d .
    . u l l l l . # . l l l l l .
    . . . > # . . . . . # . . . .`),
];
