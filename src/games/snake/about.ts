/** Snake's name, modes and boards. */

import type { About } from "../../engine/about.ts";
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
      ranking: "points-then-time",
    },
    {
      id: "two-players",
      title: "Two Players",
      blurb: "Out-eat or outlast a friend on one screen.",
      players: 2,
    },
    {
      id: "just-eat",
      title: "Just Eat",
      blurb: "One minute, and a board full of food.",
      players: 1,
      ranking: "points",
    },
    {
      id: "entertainment",
      title: "Entertainment",
      blurb: "Grow, then shrink. Only your length can kill.",
      players: 1,
      ranking: "points",
    },
  ],
  poster,
};
