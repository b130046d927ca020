/** A game's small picture. */

import type { JSX } from "preact";
import type { About } from "../engine/about.ts";

/** It stands still unless it is `lively`: a moving picture keeps the processor awake. */
export function Poster({ game, lively }: { game: About; lively?: boolean }): JSX.Element {
  const { scene, moving, still } = game.poster;
  const markup = scene +
    (lively ? `<g class="moving">${moving}</g><g class="still">${still}</g>` : still);
  return (
    <svg
      class="poster"
      viewBox="0 0 120 120"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      // deno-lint-ignore react-no-danger -- The markup is the game's own constant.
      dangerouslySetInnerHTML={{ __html: markup }}
    />
  );
}
