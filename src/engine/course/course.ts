/** A course is a small, made field with one aim: collect everything, on one life, quickly. */

/** The letter of a cell that holds nothing. */
export const EMPTY = ".";

/** Each game has this many looks for a course, counted from 0. They change no rule. */
export const WORLDS = 3;

/** A drawing, with one printable ASCII letter for each cell. Its game says what the letters are. */
export interface Course {
  readonly game: string;
  readonly world: number;
  /** From the top, all of one length. */
  readonly rows: readonly string[];
  /** One whole number for each of the kit's `options`. */
  readonly options: readonly number[];
}

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A cell that holds a piece. */
export interface Placed extends Cell {
  readonly letter: string;
}

/** The rows of a drawing in the source. Spaces only lay it out, and are dropped. */
export function rowsOf(drawing: string): string[] {
  return drawing.trim().split("\n").map((row) => row.replaceAll(" ", ""));
}

/** Every piece on the course, in reading order; or only those with one of these letters. */
export function placedOn({ rows }: Course, letters?: string): Placed[] {
  const placed: Placed[] = [];
  rows.forEach((text, row) => {
    for (let column = 0; column < text.length; column++) {
      const letter = text[column];
      if (letters ? letters.includes(letter) : letter !== EMPTY) {
        placed.push({ column, row, letter });
      }
    }
  });
  return placed;
}

/** A copy of the course, with this letter in one cell. */
export function withLetter(course: Course, { column, row }: Cell, letter: string): Course {
  const text = course.rows[row];
  const changed = text.slice(0, column) + letter + text.slice(column + 1);
  return { ...course, rows: course.rows.map((other, at) => at === row ? changed : other) };
}
