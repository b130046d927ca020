/** Snake's name, modes and boards. */

import type { About } from "../../engine/about.ts";
import { ENTERTAINMENT_MEDALS, JUST_EAT_MEDALS, SINGLE_MEDALS } from "./medals.ts";
import { poster } from "./poster.ts";

export const about: About = {
  id: "snake",
  title: "Snake",
  blurb: "Eat, grow, and dive through portals.",
  modes: [
    {
      id: "single",
      title: "Single",
      blurb: "Classic snake, with portals and a shield.",
      players: 1,
      revision: 2,
      ranking: "points-then-time",
      medals: { 2: SINGLE_MEDALS },
    },
    {
      id: "two-players",
      title: "Two Players",
      blurb: "Out-eat or outlast a friend.",
      players: 2,
      revision: 3,
    },
    {
      id: "just-eat",
      title: "Just Eat",
      blurb: "One minute, and a board full of food.",
      players: 1,
      revision: 2,
      ranking: "points",
      medals: { 2: JUST_EAT_MEDALS },
    },
    {
      id: "entertainment",
      title: "Entertainment",
      blurb: "Grow, then shrink. Only your length can kill.",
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
