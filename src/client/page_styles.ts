/** Adds what a game's link did without: the rest of pages.css, and the typeface. */

import boards from "./boards/boards.css" with { type: "text" };
import home from "./home/home.css" with { type: "text" };
import { addStyles } from "./ui/add_styles.ts";

addStyles(home + boards, { early: true });
delete document.documentElement.dataset.gameLink;
