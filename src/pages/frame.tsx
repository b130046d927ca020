/** What surrounds every page but a game: the logo, the settings, and the three places. */

import type { ComponentChildren, JSX } from "preact";
import * as addresses from "./addresses.ts";
import { arcadeName } from "./arcade_name.ts";
import { Icon, type IconName } from "./icon.tsx";
import { LOGO } from "./logo.ts";
import { say } from "./words.ts";

/** A longer name would not fit on one line of a small phone. */
const LONG_NAME = 10;

/** The place that each other kind of page is found from. */
const PLACE_OF: Readonly<Record<string, string>> = {
  "tour": "home",
  "daily": "home",
  "course-list": "home",
  "entrance": "friends",
  "group": "friends",
};

interface Props {
  /** The class of the page's `main`. */
  readonly kind: string;
  readonly children: ComponentChildren;
}

function Places({ kind }: Pick<Props, "kind">): JSX.Element {
  const place = (own: string, href: string, icon: IconName, name: string): JSX.Element => (
    <a href={href} aria-current={kind === own ? "page" : PLACE_OF[kind] === own || undefined}>
      <Icon name={icon} />
      {name}
    </a>
  );
  return (
    <nav class="main-places" aria-label={say.site()}>
      {place("home", addresses.home(), "home", say.games())}
      {place("friends", addresses.friends(), "people", say.friends())}
      {place("me", addresses.me(), "person", say.me())}
    </nav>
  );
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
        {kind !== "host" && <Places kind={kind} />}
        <a class="button round quiet" href={addresses.settings()} aria-label={say.settings()}>
          <Icon name="settings" />
        </a>
      </header>
      <main class={kind}>{children}</main>
    </div>
  );
}
