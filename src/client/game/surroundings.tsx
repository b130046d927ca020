/** A game's world, repeated behind whatever its parent holds. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";

/** `tile` is a view's `surroundings`. The content security policy allows no `data:` picture. */
export function Surroundings({ tile }: { tile: string }): JSX.Element {
  const id = useId();
  const markup = `<pattern id="${id}" width="120" height="120" patternUnits="userSpaceOnUse">` +
    `${tile}</pattern><rect width="100%" height="100%" fill="url(#${id})"/>`;
  return (
    <svg
      class="surroundings"
      aria-hidden="true"
      // deno-lint-ignore react-no-danger -- The markup is the game's own constant.
      dangerouslySetInnerHTML={{ __html: markup }}
    />
  );
}
