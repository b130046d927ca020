/** Leads from any course to the editor, with a copy of it. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import type { LoadedCourse } from "./loaded_course.ts";
import { say } from "./words.ts";

export function ChangeCopy({ loaded: { game, code } }: { loaded: LoadedCourse }): JSX.Element {
  return <a class="button half" href={addresses.make(game.id, code)}>{say.changeCopy()}</a>;
}
