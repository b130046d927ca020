/** The medals of revision 2, each from `deno task swerve medals snake MODE`. The first has none. */

import type { Medals } from "../../engine/medals.ts";

export const SINGLE_MEDALS: Medals = {
  bronze: { score: 20, house: { skill: "beginner", seed: 15, score: 20 } },
  silver: { score: 50, house: { skill: "casual", seed: 18, score: 50 } },
  gold: { score: 100, house: { skill: "expert", seed: 25, score: 102 } },
  ace: { score: 134, house: { skill: "expert", seed: 17, score: 134 } },
};

export const JUST_EAT_MEDALS: Medals = {
  bronze: { score: 50, house: { skill: "beginner", seed: 89, score: 55 } },
  silver: { score: 100, house: { skill: "beginner", seed: 52, score: 100 } },
  gold: { score: 250, house: { skill: "expert", seed: 30, score: 250 } },
  ace: { score: 286, house: { skill: "expert", seed: 82, score: 286 } },
};

export const ENTERTAINMENT_MEDALS: Medals = {
  bronze: { score: 20, house: { skill: "beginner", seed: 20, score: 21 } },
  silver: { score: 150, house: { skill: "casual", seed: 72, score: 499 } },
  gold: { score: 1450, house: { skill: "expert", seed: 33, score: 1455 } },
  ace: { score: 1634, house: { skill: "expert", seed: 14, score: 1634 } },
};
