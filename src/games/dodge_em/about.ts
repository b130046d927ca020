/** How Dodge 'Em describes itself. */

import type { About } from "../../engine/about.ts";
import type { Feat, Medals } from "../../engine/medals.ts";
import { say } from "./about_words.ts";
import { poster } from "./poster.ts";

const FIRST_LEVEL = {
  get title() {
    return say.firstLevelFeat();
  },
  cleared: 1,
};
const WIN = {
  get title() {
    return say.winFeat();
  },
  cleared: 4,
};
const flawless = (ticks?: number): Feat => ({
  get title() {
    return say.noCrashFeat();
  },
  cleared: WIN.cleared,
  badge: "no-crash",
  ...ticks && { ticks },
});

/** The house's runs and its time are from `deno task swerve medals dodge-em classic`. */
const CLASSIC_MEDALS: Medals = {
  bronze: { score: 196, feat: FIRST_LEVEL, house: { skill: "beginner", seed: 54, score: 464 } },
  silver: { score: 784, feat: WIN, former: 600, house: { skill: "casual", seed: 39, score: 811 } },
  gold: {
    score: 784,
    feat: flawless(),
    former: 800,
    house: { skill: "expert", seed: 55, score: 784 },
  },
  ace: {
    score: 784,
    feat: flawless(7896),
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
  place: 3,
  get title() {
    return say.title();
  },
  get blurb() {
    return say.blurb();
  },
  modes: [
    {
      id: "classic",
      get title() {
        return say.classicTitle();
      },
      get blurb() {
        return say.classicBlurb();
      },
      players: 1,
      medals: { 1: CLASSIC_MEDALS },
      ranking: "points-then-time",
    },
    {
      id: "endless",
      get title() {
        return say.endlessTitle();
      },
      get blurb() {
        return say.endlessBlurb();
      },
      players: 1,
      medals: { 1: ENDLESS_MEDALS },
      ranking: "points-then-time",
    },
    {
      id: "versus",
      get title() {
        return say.versusTitle();
      },
      get blurb() {
        return say.versusBlurb();
      },
      players: 2,
    },
  ],
  hasCourses: true,
  badges: {
    get "no-crash"() {
      return say.noCrashBadge();
    },
  },
  poster,
};
