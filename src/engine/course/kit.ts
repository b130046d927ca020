/** What a game's courses may hold, and what is wrong with one that cannot be played. */

import { CourseError, decodeCourse } from "./code.ts";
import { type Cell, type Course, EMPTY, placedOn } from "./course.ts";

/** One button of the editor. */
export interface Piece {
  readonly id: string;
  /** One for each of its forms. The first is placed, and a tap turns or tunes it to the next. */
  readonly letters: string;
  /** How many a course may have. */
  readonly most: number;
  /** A course needs exactly one `start`, and at least one `prize` of any kind. */
  readonly role?: "start" | "prize";
  /** Its forms are placed in turn, so many of each: 2 for pairs of portals, 1 for numbers. */
  readonly series?: number;
  /** What each of `letters` becomes when left and right change places, if not itself. */
  readonly mirrored?: string;
  /** The same, when top and bottom change places. */
  readonly flipped?: string;
}

/** A figure that a course chooses for itself, such as a snake's length. At most 63. */
export interface Option {
  readonly id: string;
  readonly least: number;
  readonly most: number;
}

/** Why a course cannot be played, and the cells to blame, if any. */
export interface Problem {
  /** `no-start`, `no-prize`, `too-many`, `misplaced`, or one of the game's own words. */
  readonly reason: string;
  readonly cells: readonly Cell[];
}

export interface Kit {
  readonly pieces: readonly Piece[];
  readonly options: readonly Option[];
  /** A field with only its start, for each size that a course may have. The first is the usual. */
  readonly blanks: readonly Course[];
  /** Whether the letter may stand in the cell, whatever else is drawn. Left out, any may. */
  fits?(course: Course, letter: string, cell: Cell): boolean;
  /** The game's own problems, such as a portal with no twin. Asked when every piece fits. */
  problems?(course: Course): readonly Problem[];
}

export function pieceOf(kit: Kit, letter: string): Piece | undefined {
  return kit.pieces.find(({ letters }) => letters.includes(letter));
}

function withRole(kit: Kit, role: Piece["role"]): string {
  return kit.pieces.filter((piece) => piece.role === role).map(({ letters }) => letters).join("");
}

/** Empty for a course that can be played. It may still be impossible to clear. */
export function problemsOf(kit: Kit, course: Course): Problem[] {
  const problems: Problem[] = [];
  const misplaced = placedOn(course).filter((at) => kit.fits?.(course, at.letter, at) === false);
  if (misplaced.length > 0) problems.push({ reason: "misplaced", cells: misplaced });
  for (const { letters, most } of kit.pieces) {
    const extra = placedOn(course, letters).slice(most);
    if (extra.length > 0) problems.push({ reason: "too-many", cells: extra });
  }
  for (const role of ["start", "prize"] as const) {
    if (placedOn(course, withRole(kit, role)).length === 0) {
      problems.push({ reason: `no-${role}`, cells: [] });
    }
  }
  return misplaced.length > 0 ? problems : [...problems, ...kit.problems?.(course) ?? []];
}

/** A drawing with this kit's sizes, options and letters, playable or not. Throws a `CourseError`. */
export function readDrawing(kit: Kit, code: string): Course {
  const course = decodeCourse(kit.blanks[0].game, code);
  const { rows, options } = course;
  const known = [...rows.join("")].every((letter) => letter === EMPTY || pieceOf(kit, letter));
  if (!known || options.length !== kit.options.length) throw new CourseError("newer");
  const sized = kit.blanks.some((blank) =>
    blank.rows.length === rows.length && blank.rows[0].length === rows[0].length
  );
  const tuned = kit.options.every(({ least, most }, at) =>
    options[at] >= least && options[at] <= most
  );
  if (!sized || !tuned) throw new CourseError("past-limit");
  return course;
}

/** A course that can be played. Throws a `CourseError`. */
export function readCourse(kit: Kit, code: string): Course {
  const course = readDrawing(kit, code);
  const [problem] = problemsOf(kit, course);
  if (problem) throw new CourseError(problem.reason === "too-many" ? "past-limit" : "unplayable");
  return course;
}
