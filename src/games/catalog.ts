/** Every game's screen parts, loaded when the game opens: for the browser. */

import type { CatalogEntry } from "../stage/cartridge.ts";
import { about as dodgeEm } from "./dodge_em/about.ts";
import { about as meteorEvader } from "./meteor_evader/about.ts";
import { about as snake } from "./snake/about.ts";

export const catalog: readonly CatalogEntry[] = [
  {
    about: dodgeEm,
    load: () => import("./dodge_em/cartridge.ts"),
    loadCourses: () => import("./dodge_em/course_cartridge.ts"),
  },
  {
    about: snake,
    load: () => import("./snake/cartridge.ts"),
    loadCourses: () => import("./snake/course_cartridge.ts"),
  },
  {
    about: meteorEvader,
    load: () => import("./meteor_evader/cartridge.ts"),
    loadCourses: () => import("./meteor_evader/course_cartridge.ts"),
  },
];
