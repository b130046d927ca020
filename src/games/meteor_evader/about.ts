/** Meteor Evader's name, its one mode and its medals. */

import type { About } from "../../engine/about.ts";
import type { Medals } from "../../engine/medals.ts";
import { say } from "./about_words.ts";
import { poster } from "./poster.ts";

/** In ticks, from `deno task swerve medals meteor-evader classic`. */
const MEDALS: Medals = {
  bronze: { score: 1800, house: { skill: "expert", seed: 54, score: 1910 } },
  silver: { score: 3000, house: { skill: "casual", seed: 6, score: 3005 } },
  gold: { score: 5100, house: { skill: "expert", seed: 18, score: 5123 } },
  ace: { score: 6898, house: { skill: "expert", seed: 81, score: 6898 } },
};

export const about: About = {
  id: "meteor-evader",
  place: 2,
  get title() {
    return say.title();
  },
  get blurb() {
    return say.blurb();
  },
  modes: [{
    id: "classic",
    get title() {
      return say.classicTitle();
    },
    get blurb() {
      return say.classicBlurb();
    },
    players: 1,
    ranking: "time",
    medals: { 1: MEDALS },
  }],
  hasCourses: true,
  poster,
};
