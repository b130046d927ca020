/** Adds the styles of a field and of all round it, for each part that shows one. */

import { addStyles } from "../ui/add_styles.ts";
import field from "./field.css" with { type: "text" };
import area from "./play_area.css" with { type: "text" };
import small from "./play_area_small.css" with { type: "text" };
import twoPlayers from "./play_area_two_players.css" with { type: "text" };
import wide from "./play_area_wide.css" with { type: "text" };

addStyles(area + twoPlayers + wide + small + field, { early: true });
