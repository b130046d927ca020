/** How the Tour's courses are written. ../letters.ts says what each letter is. */

import { type Course, rowsOf } from "../../../../engine/course/course.ts";

export type Drawing = Pick<Course, "rows" | "options">;

/** A course whose snake starts so many cells long. */
export function drawing(length: number, picture: string): Drawing {
  return { rows: rowsOf(picture), options: [length] };
}
