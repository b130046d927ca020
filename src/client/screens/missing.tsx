/** The screen for an address that leads nowhere. */

import type { JSX } from "preact";
import { Missing, NO_PAGE } from "../../pages/missing.tsx";
import { useTitle } from "../navigation.ts";

export default function MissingScreen(): JSX.Element {
  useTitle(NO_PAGE.title);
  return <Missing {...NO_PAGE} />;
}
