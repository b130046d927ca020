/** Meteor Evader's name and its one mode. */

import type { About } from "../../engine/about.ts";
import { poster } from "./poster.ts";

export const about: About = {
  id: "meteor-evader",
  title: "Meteor Evader",
  blurb: "One small ship. More meteors every five seconds.",
  modes: [{
    id: "classic",
    title: "Classic",
    blurb: "Last as long as you can. One hit ends it.",
    players: 1,
    ranking: "time",
  }],
  poster,
};
