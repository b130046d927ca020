/** Every screen but the home screen and the games. They share so much that they load as one. */

export { default as board } from "./board.tsx";
export { default as daily } from "./daily.tsx";
export { default as group } from "./group.tsx";
export { default as me } from "./me.tsx";
export { default as run } from "./run.tsx";
export { default as settings } from "./settings.tsx";
export { default as watch } from "./watch.tsx";
