/** Jungle Temple, the second world: keys, planks and blue fruit. */

import { type Drawing, drawing } from "./drawing.ts";

// deno-fmt-ignore
export const temple: readonly Drawing[] = [
  // The vault: fetch the key from the far end, and come back for the hoard.
  drawing(3, `
    . . . # . . . k . . . # . . .
    . X X X X X X . X X X X X X .
    # . . . . . . . . . . . . . #
    . X X X X X X X X X X X X X .
    . X . # . . . # . . . # . X .
    . X . . . . . . . . . . . X .
    # X # . X X X X X X X . # X #
    . X . . X X X X X X X . . X .
    . X . . X X X X X X X . . X .
    # X # . X X X X X X X . # X #
    . X . . . . . . . . . . . X .
    . X . # . . . . . . . # . X .
    . X X X X X K K K X X X X X .
    . . . . . . . . . . . . . . .
    . . # . . . . > . . . . # . .`),

  // Two locks: the second key lies behind the first gate.
  drawing(3, `
    q . . # . . . X . . . # . . #
    . X X X X X . X . X X X X X .
    # . . . . . # X # . . . . . .
    . X X X X X . X . X X X X X .
    . . . # . . . X . . . # . . #
    . . . . . . . X . . . . . . .
    X X K K K X X X X X Q Q Q X X
    . . . . . . . . . . . . . . .
    . . . # . . . X . . . # . . .
    . . X X X . . X . . X X X . .
    . # X X X # . X . # X X X # .
    . . X X X . . X . . X X X . .
    . . . # . . . X . . . # . . k
    . . . . . . . X . . . . . . .
    . . > . . . . . . . . . . . .`),

  // Rope bridges: each falls behind you, and the next leads on.
  drawing(3, `
    . # . . = = = # = = = . . # .
    . . . . X X X X X X X . . . .
    # . . . X X X X X X X . . . #
    = X X X X X X X X X X X X X =
    = X X . # . = = = . # . . X =
    . X X . . . X X X . . . . X .
    # X X # . . X X X . . . # X #
    . X X = X X X X X X X X = X .
    . X X = X X # . # X X X = X .
    = X X = X X . . . = = . . X =
    . X X . X X # . # X X . # X =
    . X X . X X X X X X X X X X .
    ^ X X . . X X X X X . . . . .
    . X X # . X X X X X # . . . #
    . X X . . . = = = . . . # . .`),

  // The bridges: the middle island must be left as often as it is reached.
  drawing(4, `
    # . . . # X X X X X # . . . #
    . . X . . = = = = = . . X . .
    . . X . . X X X X X . . X . .
    . . . . . X X X X X . . . . .
    # . . . # X X X X X # . . . #
    X = X X = X X X X X = X X = X
    X = X . . . . . . . . . X = X
    X # X . # . X # X . # . X # X
    X = X . . . . . . . . . X = X
    X = X X = X X X X X = X X = X
    . . . . # X X X X X # . . . #
    . . . . . X X X X X . . . . .
    . . X . . X X X X X . . X . .
    . . X . . = = = = = . . X . .
    . . > . # X X X X X # . . . #`),

  // The runway: each blue fruit fires you down a long straight.
  drawing(3, `
    . * . . . # . . . # . . . # .
    . X X X X X X X X X X X X X .
    . X . # . . . # . . . # . * .
    . X . X X X X X X X X X X X X
    # X . . . . . . . . . . . . .
    . X . * . . # . . . # . . # .
    . X X X X X X X X X X X X X .
    # X . # . . . # . . . # . * .
    . X . . . . . . . . . . . . .
    . X . X X X X X X X X X X X X
    # X . . . . . . . . . . . . .
    . X . # . . . # . . . # . . .
    ^ X X X X X X X X X X X X X .
    . X . # . . . # . . . # . . .
    . X . . . . . . . . . . . . .`),

  // The strongroom: two keys in rooms with no door, and a hoard behind two gates.
  drawing(4, `
    # . . . # X . # . X # . . . #
    . . A . . X # . # X . . B . .
    . . . . . X . # . X . . . . .
    # . k . # X Q Q Q X # . q . #
    X X X X X X . . . X X X X X X
    . . . . . X K K K X . . . . .
    . # . . . . . . . . . . . # .
    . . . X . . . . . . . X . . .
    . . # X . . X X X . . X # . .
    . . . X . . X X X . . X . . .
    . . . . . . . # . . . . . . .
    . . B . . . . . . . . . A . .
    . . . . . . . ^ . . . . . . .
    . # . . X . . . . . X . . # .
    . . . . . . . . . . . . . . .`),

  // The rotten floor: fruit in a field of planks, so leave yourself a way back.
  drawing(3, `
    # . . . . . # . . . . . #
    . X X . X X X X X . X X .
    . X # = = # = # = = # X .
    . . = X X = X = X X = . .
    . X = X . . . . . X = X .
    . X # = . # . # . = # X .
    # X = X . . X . . X = X #
    . X # = . # . # . = # X .
    . X = X . . . . . X = X .
    . . = X X = X = X X = . .
    . X # = = # = # = = # X .
    . X X . X X X X X . X X .
    # . . . . . > . . . . . #`),

  // The trap: take the idol's key, and flee over bridges at a blue fruit's pace.
  drawing(4, `
    . # . = = = * k * = = = . # .
    . X X X X X . . . X X X X X .
    = X . . . # . . . # . . . X =
    = X . X X X X X X X X X . X =
    = X . X . # . . . # . X . X =
    . X # X . . . . . . . X # X .
    # X . X # . X X X . # X . X #
    . X . X . . . # . . . X . X .
    u X . X X X . . . X X X . X d
    u X . . . X K K K X . . . X d
    u X X X . . . . . . . X X X d
    . . . . # . . # . . # . . . .
    . X X = X X X . X X X = X X .
    . X X = X X X ^ X X X = X X .
    # . . . . . . . . . . . . . #`),
];
