/** The Tour's second world, Red Canyon: ramps, switches and gates. See `LETTER`. */

export const CANYON = [
  // Ramps: a fast car flies over the cones, at every outer corner.
  `
    A A o o o . o o o ^ A
    ^ . . . . . o o o o A
    o . o o . . o o ~ o o
    o . o o o . . . o o o
    o . . o . . . . o o o
    . . . . . . . . . . .
    o o o . . . . o . S o
    o o o . . . o o o . o
    o o ~ o o . . o o . o
    A o o o o . . . . . ^
    A ^ o o o . o o o A A`,
  // Jump after jump, with a hunter behind the cones, and oil where a fast car would land.
  `
    . o ^ A A . ^ A A o .
    o A o ~ o . o ^ A A o
    A A o o o . . . A o ^
    A ^ h . . . . . . ~ A
    ^ o o . . . . . . o A
    . . . . . . . . . . .
    A o . . . . . . S o ^
    A ~ . . . . . . o ^ A
    ^ o A . . . o o o A A
    o A A ^ o . o ~ o A o
    . o A A ^ . A A ^ o .`,
  // A van on the outer roadway, and ramps to jump it from.
  `
    . o o o o . S o ^ . .
    . A A . . . . o . o o
    ^ A o o . . . A A . o
    o . o o o . o o A o ^
    . . . o . . . o . . .
    . . . . . . . . . . .
    . . . o . . . o . . .
    ^ o A o o . o o o . o
    o . A A . . . o o A ^
    o o . o . . . . A A .
    v . ^ o o . o o o o .`,
  // Gifts behind a ramp are for a slow car and cones for a fast one, while a hunter closes in.
  `
    o ^ o o o . o ^ A A o
    A o o o o . o o o ^ ^
    A o A . . . o o o A o
    ^ ^ . . . . . . o A h
    o o . . . . . . o o o
    . . . . . . . . . . .
    o o o . . . . S . o o
    o A o . . . . . . ^ ^
    o A o o o . . . A o A
    ^ ^ o o o . o o o o A
    o A A ^ o . o o o ^ o`,
  // A switch opens the gates to the middle.
  `
    o S o o o = o o o o o
    o o o o . . . o o ~ o
    o o o o o . o o o o o
    o o o o o . o o o o o
    o . o o . . . o o . o
    = . . . . . . . . . =
    o . o o . . . o o . o
    o o o o o . o o o o o
    o o o o o . o o o o o
    o ~ o o . . . o o o o
    o o o o o = o o o o *`,
  // Each lap's switch opens the next ring and shuts the last, and a fast van guards the middle.
  `
    o o o o o = S o o o o
    o o o o o - o o o * o
    o o * o . = . V ~ o o
    o o o o o . o o o o o
    o o . o . . . o . o o
    # . # . . . . . # . #
    o o . o . . . o . o o
    o o o o o . o o o o o
    o o o o . = . o o o o
    o ~ o o o - o o o o o
    * o o o o = o o o o o`,
  // Oil slicks, with a hunter to hurry you through them.
  `
    h ~ ~ o o . S o o o o
    ~ o o o o . o ~ ~ ~ o
    ~ o ~ ~ o . . o o ~ o
    o o ~ o o . ~ o o ~ o
    o o o o . . . ~ . o o
    . . . . . . . . . . .
    o o . ~ . . . o o o o
    o ~ o o ~ . o o ~ o o
    o ~ o o . . o ~ ~ o ~
    o ~ ~ ~ o . o o o o ~
    o o o o o . o o ~ ~ ~`,
  // A van, and a hunter that barriers let across only at the top and the bottom.
  `
    A . . . . . S . o . o
    . o o o o . o ^ A A .
    . o o o o . o o o o o
    . o o o o . o o h v .
    . o o o . . . o o o o
    . # . . . . . . . # .
    o o o o . . . o o o .
    . o o o o . o o o o .
    o o o o o . o o o o .
    . A A ^ o . o o o o .
    o . o . o . . . . . A`,
];
