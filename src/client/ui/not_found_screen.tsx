/** The 404 page, when it is the browser that finds something missing. */

import type { JSX } from "preact";
import { Missing, NO_PAGE, type NotFound } from "../../pages/missing.tsx";
import { useTitle } from "./navigation.ts";

/** Without `notFound`, it is the address itself that leads nowhere. */
export function NotFoundScreen({ notFound = NO_PAGE }: { notFound?: NotFound }): JSX.Element {
  useTitle(notFound.title);
  return <Missing {...notFound} />;
}
