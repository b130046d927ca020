/** The 404 page, when it is the browser that finds something missing. */

import type { JSX } from "preact";
import { type Absence, Missing } from "../../pages/missing.tsx";
import { useTitle } from "../navigation.ts";

export function Absent({ absence }: { absence: Absence }): JSX.Element {
  useTitle(absence.title);
  return <Missing {...absence} />;
}
