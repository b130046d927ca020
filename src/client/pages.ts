/** Every screen but the home screen and the games. They share so much that they load as one. */

export { default as board } from "./boards/board_screen.tsx";
export { default as daily } from "./boards/daily_screen.tsx";
export { default as friends } from "./account/friends_screen.tsx";
export { default as group } from "./boards/group_screen.tsx";
export { default as me } from "./account/me_screen.tsx";
export { default as run } from "./replay/run_screen.tsx";
export { default as settings } from "./settings/settings_screen.tsx";
export { default as watch } from "./replay/watch_screen.tsx";
