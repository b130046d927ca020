/** All of playing that a first move does not need. It loads as one, once the game is ready. */

import { loadShareDialog } from "../share/share_button.tsx";

export { flushOutbox } from "../data/outbox.ts";
export { EndSheet } from "./end_sheet.tsx";
export { GameMenu } from "./game_menu.tsx";
export { PauseSheet } from "./pause_sheet.tsx";
export { findRace, readRun, savedRival } from "./rivals.ts";

loadShareDialog();
