/** The Tour's last world, Neon City: fast cars, and the pieces together. See `LETTER`. */

export const CITY = [
  // A fast hunter, and ramps to fly over it.
  `
    . o o o S . o o ^ . .
    . . . . . . o ^ . . o
    ^ . o o . . . o o o o
    o . o o o . . . o o o
    o . . o . . . . . o o
    . . . . . . . . . . .
    o o . . . . . o . . o
    o o o . . . o o o . o
    o o o o . . . o o . ^
    o . . ^ o . . . . . .
    H . ^ o o . o o o o .`,
  // Two hunters close in from both sides.
  `
    o S . . . . . . . o o
    o o o . . . . . o o o
    . o o o . . . o o o .
    . . o o o . o o o . .
    . . . o . . . o . . .
    . . . . . . . . . . .
    . . . o . . . o . . .
    . . o o o . o o o . .
    . o h o . . . o o o .
    o o o . . . . . o o o
    o o . . . . . . . o h`,
  // The vault: in past two vans to the switch in the middle, and out to the ring that it opens.
  `
    ~ o o o o = o o o o ~
    o ~ o o o # o v o ~ o
    o o ~ o o . o o ~ o o
    o o o * o . o o o o o
    o o o o . . . o o o o
    # . # . . . . . # . #
    o o o o . . . o o o o
    o o o o o . o v o o o
    o o ~ o o . o o ~ o o
    o ~ o o S # o o o ~ o
    ~ o o o o = o o o o ~`,
  // Rush hour: three vans, a full track, and only every other opening.
  `
    o S o o o . o o o o ~
    o ~ o o o # o o o o o
    o o o o o . o o ~ o o
    o o o o o . o o o o o
    o o o o . . . o o o o
    # . # . . . . . # . #
    o o o o . . . o o o o
    o o o v o . o o v o o
    o o ~ o o . o o o o o
    o o o o o # o o o ~ o
    ~ o o o o . o v o o o`,
  // A slalom of double crossings, with cones at every other corner.
  `
    A A . . . . S o o o ~
    A o o o o . o o o o o
    . o o o o . . A A o o
    . o o o o . A A A o o
    . o o o . . . A . o o
    . . . . . . . . . . .
    o o . A . . . o o o .
    o o A A A . o o o o .
    o o A A . . o o o o .
    o o o o o . o o V o A
    ~ o o o o . . . . A A`,
  // Shut the gates on the hunter, and clear the rest in peace.
  `
    v o o o o . S o o . ~
    A o o o . - . o o o .
    A o o o . . . o o o o
    ^ o o o o . o o o o o
    o . . o . . . o . . o
    . - . . . . . . . - .
    o . . o . . . o . . o
    o . o o o . o o o . ^
    o . o h . . . o o . A
    . A . . . - . . . * A
    ~ . o o o . o o o o o`,
  // Hop from island to island: cones everywhere but on the line.
  `
    o ^ A A o . o ^ A A o
    A A A . . . o ^ A A ^
    A A A A o . . A A o A
    ^ . ^ o o . S o A ~ A
    o . o V . . . o . o o
    . . . . . . . . . . .
    o o . o . . . o o . o
    A ~ A o o . o o ^ . ^
    A o A A . . o A A A A
    ^ A A ^ o . . . A A A
    o A A ^ o . o A A ^ o`,
  // Everything at once: jumps, oil, two switches and three blue cars.
  `
    o ^ A A o . S ^ o o ~
    o ~ o o o = o o o * o
    ~ o h V o . o o ~ o o
    o ^ o ~ o . o o o o o
    o o o o . . . o o o o
    # . - . . . . . - . #
    o o o o . . . o o o o
    o o o o o . o ~ o ^ o
    o o ~ v o . o o o o ~
    o * o o o = o o o ~ o
    ~ o o ^ o . o A A ^ o`,
];
