/** How Dodge 'Em describes itself. */

import type { About } from "../../engine/about.ts";
import type { Medals } from "../../engine/medals.ts";
import { poster } from "./poster.ts";

/** From `deno task swerve medals dodge-em classic`. */
const CLASSIC_MEDALS: Medals = {
  bronze: { score: 510, house: { skill: "beginner", seed: 9, score: 516 } },
  silver: { score: 600, house: { skill: "casual", seed: 3, score: 784 } },
  gold: { score: 800, house: { skill: "casual", seed: 1, score: 811 } },
  ace: { score: 838, house: { skill: "expert", seed: 26, score: 838 } },
};

/** From `deno task swerve medals dodge-em endless`. */
const ENDLESS_MEDALS: Medals = {
  bronze: { score: 510, house: { skill: "beginner", seed: 9, score: 516 } },
  silver: { score: 1500, house: { skill: "casual", seed: 6, score: 2041 } },
  gold: { score: 5230, house: { skill: "expert", seed: 29, score: 5232 } },
  ace: { score: 6071, house: { skill: "expert", seed: 87, score: 6071 } },
};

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
      medals: { 1: CLASSIC_MEDALS },
      ranking: "points-then-time",
    },
    {
      id: "endless",
      title: "Endless",
      blurb: "The levels repeat, faster each time round.",
      players: 1,
      medals: { 1: ENDLESS_MEDALS },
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
