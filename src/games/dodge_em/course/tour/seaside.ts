/** The Tour's first world, Seaside: cones, vans, oil, barriers and a hunter. See `LETTER`. */

export const SEASIDE = [
  // Three rings of gifts, with nothing to hit: start, turn inward, and speed up.
  `
    . S . o o . o o o o o
    . . . . . . . . . . o
    . . o o o . o o o . o
    . . o o o . o o o . o
    . . o o . . . o o . o
    . . . . . . . . . . .
    o . o o . . . o o . o
    o . o o o . o o o . o
    o . o o o . o o o . o
    o . . . . . . . . . o
    o o o o o . o o o o o`,
  // Cones: weave between the outer roadways, and then clear the middle.
  `
    A . S . . . o o o o o
    . o o o o . . . . A o
    . o o o o . o o o . o
    . o o o o . o o o . o
    . o o o . . . o o . o
    . . . . . . . . . . .
    o . o o . . . o o o .
    o . o o o . o o o o .
    o . o o o . o o o o .
    o A . . . . o o o o .
    o o o o o . . . . . A`,
  // A van on each of two roadways. Take a roadway just after its van has passed.
  `
    o S o . . . . . o o o
    o o o . . . . . o o o
    o o o o . . . o o o o
    . . o . . . . . o . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . o . . . . . o . .
    o v o o . . . v o o o
    o o o . . . . . o o o
    o o o . . . . . o o o`,
  // Oil at every outer corner: slow down for it, and speed up after it.
  `
    ~ S o o o . o o o . ~
    . . . . . . o o o o .
    o . ~ o o . o o ~ o o
    o . o . . . . . o o o
    o . o . . . . . o o o
    . . . . . . . . . . .
    o o o . . . . . o . o
    o o o . . . . . o . o
    o o ~ o o . o o ~ . o
    . o o o o . . . . . .
    ~ . o o o . o o o . ~`,
  // Gifts two roadways apart. Crossing both at once takes a touch of the brake.
  `
    . S . o . . o o o o o
    o . . . . . o o o o o
    . . o o o . . . . o o
    o . o o o . . . . o o
    . . o o . . . . . o o
    . . . . . . . . . . .
    o o . . . . . o o . .
    o o . . . . o o o . o
    o o . . . . o o o . .
    o o o o o . . . . . o
    o o o o o . . o . o .`,
  // Barriers leave one way in and one way out of each roadway.
  `
    o S o o o . o o o o o
    o o . o . # o . o ~ o
    o . o o . # . o o o o
    o o o o o . o o o . o
    o . . o . . . o . o o
    . . . . . . . . # . #
    o o . o . . . o . . o
    o . o o o . o o o o o
    o o o o . . . o o . o
    o ~ o . o # . o . o o
    o o o o o # o o o o o`,
  // A hunter follows you from lane to lane. Swerve at the last gap.
  `
    . S . o . . . o . o .
    o o . o . . . o . o o
    . . o o . . . o o . .
    o o o . . . . . o o o
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    o o o . . . . . o o o
    . . o o . . . o o . .
    o o . o . . . o . o o
    h o . o . . . o . o .`,
  // Cones narrow the track, while two vans come the other way.
  `
    A A . . . . S o o o o
    A o . o . . o . o ~ o
    . . o o o . . A A o o
    . o o o o . o o A . o
    . . o o . . . o . o o
    . . . . . . . . . . .
    o o . o . . . v o . .
    o . A o o . o o o o .
    o v A A . . o o o . .
    o ~ o . o . . o . o A
    o o o o o . . . . A A`,
];
