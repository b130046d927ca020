/** What surrounds every page but a game: the logo, and the ways to the player and the settings. */

import type { ComponentChildren, JSX } from "preact";
import * as addresses from "./addresses.ts";
import { arcadeName } from "./arcade_name.ts";
import { Icon } from "./icon.tsx";
import { LOGO } from "./logo.ts";
import { say } from "./words.ts";

/** A longer name would not fit on one line of a small phone. */
const LONG_NAME = 10;

interface Props {
  /** The class of the page's `main`. */
  readonly kind: string;
  readonly children: ComponentChildren;
}

export function Frame({ kind, children }: Props): JSX.Element {
  return (
    <div class="frame">
      <header class="masthead">
        <a class={arcadeName().length > LONG_NAME ? "brand long" : "brand"} href={addresses.home()}>
          <svg
            viewBox="0 0 64 64"
            aria-hidden="true"
            // deno-lint-ignore react-no-danger -- The markup is a constant.
            dangerouslySetInnerHTML={{ __html: LOGO }}
          />
          <bdi translate={false}>{arcadeName()}</bdi>
        </a>
        <nav aria-label={say.site()}>
          <a class="button round" href={addresses.me()} aria-label={say.playersAndGroups()}>
            <Icon name="person" />
          </a>
          <a class="button round" href={addresses.settings()} aria-label={say.settings()}>
            <Icon name="settings" />
          </a>
        </nav>
      </header>
      <main class={kind}>{children}</main>
    </div>
  );
}
