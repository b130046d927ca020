/** The page for an address that leads nowhere. */

import type { JSX } from "preact";
import * as addresses from "./addresses.ts";
import { Frame } from "./frame.tsx";

export interface NotFound {
  readonly title: string;
  /** What may have happened, and what to do. */
  readonly advice: string;
}

export const NO_PAGE: NotFound = {
  title: "Nothing here",
  advice: "This address leads nowhere. If it came in a message, it may have been cut short.",
};

export function Missing({ title, advice }: NotFound): JSX.Element {
  return (
    <Frame kind="notice">
      <h1>{title}</h1>
      <p>{advice}</p>
      <p class="actions">
        <a class="button primary" href={addresses.home()}>Choose a game</a>
        <a class="button" href={addresses.daily()}>Today's challenge</a>
      </p>
    </Frame>
  );
}
