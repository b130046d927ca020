/** How Dodge 'Em describes itself. */

import type { About } from "../../engine/about.ts";
import { poster } from "./poster.ts";

export const about: About = {
  id: "dodge-em",
  title: "Dodge 'Em",
  blurb: "Grab every gift. Swerve before the blue car gets you.",
  modes: [
    {
      id: "classic",
      title: "Classic",
      blurb: "Four levels, three lives.",
      players: 1,
      ranking: "points-then-time",
    },
    {
      id: "endless",
      title: "Endless",
      blurb: "The levels repeat, faster each time round.",
      players: 1,
      ranking: "points-then-time",
    },
    {
      id: "versus",
      title: "Versus",
      blurb: "A friend drives the blue car. Then you swap.",
      players: 2,
    },
  ],
  badges: { "no-crash": "Won with no crash" },
  poster,
};
