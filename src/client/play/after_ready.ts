/** All of playing that a first move does not need. It loads as one, once the game is ready. */

import { addStyles } from "../ui/add_styles.ts";
import endStyles from "./end_sheet.css" with { type: "text" };
import sheetStyles from "./sheets.css" with { type: "text" };

addStyles(sheetStyles + endStyles);

export { EndSheet } from "./end_sheet.tsx";
export { GameMenu } from "./game_menu.tsx";
export { PauseSheet } from "./pause_sheet.tsx";
export { loadRival, readRun } from "./rivals.ts";
