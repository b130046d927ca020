/** The 404 page, when it is the browser that finds something missing. */

import type { JSX } from "preact";
import { Missing, type NotFound } from "../../pages/missing.tsx";
import { useTitle } from "../navigation.ts";

export function Absent({ notFound }: { notFound: NotFound }): JSX.Element {
  useTitle(notFound.title);
  return <Missing {...notFound} />;
}
