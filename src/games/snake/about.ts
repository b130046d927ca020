/** Snake's name, modes and boards. */

import type { About } from "../../engine/about.ts";
import { say } from "./about_words.ts";
import { ENTERTAINMENT_MEDALS, JUST_EAT_MEDALS, SINGLE_MEDALS } from "./medals.ts";
import { poster } from "./poster.ts";

export const about: About = {
  id: "snake",
  place: 1,
  get title() {
    return say.title();
  },
  get blurb() {
    return say.blurb();
  },
  modes: [
    {
      id: "single",
      get title() {
        return say.singleTitle();
      },
      get blurb() {
        return say.singleBlurb();
      },
      players: 1,
      revision: 2,
      ranking: "points-then-time",
      medals: { 2: SINGLE_MEDALS },
    },
    {
      id: "two-players",
      get title() {
        return say.twoPlayersTitle();
      },
      get blurb() {
        return say.twoPlayersBlurb();
      },
      players: 2,
      revision: 3,
    },
    {
      id: "just-eat",
      get title() {
        return say.justEatTitle();
      },
      get blurb() {
        return say.justEatBlurb();
      },
      players: 1,
      revision: 2,
      ranking: "points",
      medals: { 2: JUST_EAT_MEDALS },
    },
    {
      id: "entertainment",
      get title() {
        return say.entertainmentTitle();
      },
      get blurb() {
        return say.entertainmentBlurb();
      },
      players: 1,
      revision: 2,
      ranking: "points",
      scoreFalls: true,
      medals: { 2: ENTERTAINMENT_MEDALS },
    },
  ],
  hasCourses: true,
  poster,
};
