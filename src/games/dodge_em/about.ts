/** How Dodge 'Em describes itself. */

import type { About } from "../../engine/about.ts";
import type { Medals } from "../../engine/medals.ts";
import { poster } from "./poster.ts";

const FIRST_LEVEL = { title: "Clear level 1", cleared: 1 };
const WIN = { title: "Win", cleared: 4 };
const FLAWLESS = { ...WIN, title: "No crash", badge: "no-crash" };

/** The house's runs and its time are from `deno task swerve medals dodge-em classic`. */
const CLASSIC_MEDALS: Medals = {
  bronze: { score: 196, feat: FIRST_LEVEL, house: { skill: "beginner", seed: 54, score: 464 } },
  silver: { score: 784, feat: WIN, former: 600, house: { skill: "casual", seed: 39, score: 811 } },
  gold: {
    score: 784,
    feat: FLAWLESS,
    former: 800,
    house: { skill: "expert", seed: 55, score: 784 },
  },
  ace: {
    score: 784,
    feat: { ...FLAWLESS, ticks: 7896 },
    former: 838,
    house: { skill: "casual", seed: 17, score: 784 },
  },
};

/** From `deno task swerve medals dodge-em endless`. */
const ENDLESS_MEDALS: Medals = {
  bronze: { score: 196, feat: FIRST_LEVEL, house: { skill: "beginner", seed: 54, score: 464 } },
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
  hasCourses: true,
  badges: { "no-crash": "Won with no crash" },
  poster,
};
