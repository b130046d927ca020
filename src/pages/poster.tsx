/** A game's small moving picture. */

import type { JSX } from "preact";
import type { About } from "../engine/about.ts";

export function Poster({ game }: { game: About }): JSX.Element {
  const { scene, moving, still } = game.poster;
  const markup = `${scene}<g class="moving">${moving}</g><g class="still">${still}</g>`;
  return (
    <svg
      class="poster"
      viewBox="0 0 120 120"
      aria-hidden="true"
      // deno-lint-ignore react-no-danger -- The markup is the game's own constant.
      dangerouslySetInnerHTML={{ __html: markup }}
    />
  );
}
