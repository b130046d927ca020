/** The page for an address that leads nowhere. */

import type { JSX } from "preact";
import * as addresses from "./addresses.ts";
import { Frame } from "./frame.tsx";
import { say } from "./words.ts";

export interface NotFound {
  readonly title: string;
  /** What may have happened, and what to do. */
  readonly advice: string;
}

export const NO_PAGE: NotFound = {
  get title(): string {
    return say.nothingHere();
  },
  get advice(): string {
    return say.thisAddressLeadsNowhere();
  },
};

export function Missing({ title, advice }: NotFound): JSX.Element {
  return (
    <Frame kind="notice">
      <h1>{title}</h1>
      <p>{advice}</p>
      <p class="actions">
        <a class="button primary" href={addresses.home()}>{say.chooseGame()}</a>
        <a class="button" href={addresses.daily()}>{say.todaysChallenge()}</a>
      </p>
    </Frame>
  );
}
