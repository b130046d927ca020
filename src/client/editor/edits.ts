/** What a tap or a stroke does to a course. It knows no game's pieces, and no screen. */

import { type Cell, type Course, EMPTY, placedOn, withLetter } from "../../engine/course/course.ts";
import { type Kit, type Piece, pieceOf } from "../../engine/course/kit.ts";

export const MIRRORS = ["off", "sides", "all"] as const;

export interface Brush {
  /** The form of a piece that is placed, or `EMPTY` to erase. */
  readonly letter: string;
  readonly mirror: typeof MIRRORS[number];
}

/** A piece that a course may have this many of is painted by a stroke. Others follow the finger. */
const PAINTED_FROM = 16;

export const letterAt = ({ rows }: Course, { column, row }: Cell): string => rows[row][column];

export const isSameCell = (a: Cell, b: Cell): boolean => a.column === b.column && a.row === b.row;

export function isPainted(piece: Piece): boolean {
  return piece.most >= PAINTED_FROM && !piece.series;
}

/** This form of the piece if it may stand in the cell, or else the next that may. */
export function fitting(kit: Kit, course: Course, letter: string, cell: Cell): string | undefined {
  const { letters } = pieceOf(kit, letter)!;
  const at = letters.indexOf(letter);
  return [...letters.slice(at), ...letters.slice(0, at)]
    .find((form) => kit.fits?.(course, form, cell) ?? true);
}

/** The cell and the letter, with their images in the mirror. A start has none. */
function reflections(kit: Kit, course: Course, brush: Brush, cell: Cell): [Cell, string][] {
  const piece = pieceOf(kit, brush.letter);
  const image = (letter: string, forms?: string): string =>
    forms?.[piece!.letters.indexOf(letter)] ?? letter;
  const found: [Cell, string][] = [[cell, brush.letter]];
  if (brush.mirror === "off" || piece?.role === "start") return found;
  const column = course.rows[0].length - 1 - cell.column;
  found.push([{ ...cell, column }, image(brush.letter, piece?.mirrored)]);
  if (brush.mirror === "sides") return found;
  const row = course.rows.length - 1 - cell.row;
  return found.flatMap((
    [at, letter],
  ) => [[at, letter], [{ ...at, row }, image(letter, piece?.flipped)]]);
}

/** The next of a series, such as the second of a pair or the next number. */
function nextInSeries(course: Course, { letters, series = 1 }: Piece): string {
  return [...letters].find((form) => placedOn(course, form).length < series) ?? letters.at(-1)!;
}

function place(kit: Kit, course: Course, brush: Brush, cell: Cell): Course {
  const piece = pieceOf(kit, brush.letter)!;
  for (const [at, wanted] of reflections(kit, course, brush, cell)) {
    const letter = fitting(kit, course, piece.series ? nextInSeries(course, piece) : wanted, at);
    if (!letter || letterAt(course, at) !== EMPTY) continue;
    const [start] = piece.role === "start" ? placedOn(course, piece.letters) : [];
    course = withLetter(start ? withLetter(course, start, EMPTY) : course, at, letter);
  }
  return course;
}

/** Every course needs its start, so that can only be moved. */
function erase(kit: Kit, course: Course, { mirror }: Brush, cell: Cell): Course {
  for (const [at] of reflections(kit, course, { letter: EMPTY, mirror }, cell)) {
    if (pieceOf(kit, letterAt(course, at))?.role !== "start") {
      course = withLetter(course, at, EMPTY);
    }
  }
  return course;
}

/** Its images in the mirror change with it, if they are the same piece. */
function tune(kit: Kit, course: Course, { mirror }: Brush, cell: Cell): Course {
  const { letters, series } = pieceOf(kit, letterAt(course, cell))!;
  const next = letters[(letters.indexOf(letterAt(course, cell)) + 1) % letters.length];
  const letter = fitting(kit, course, next, cell) ?? letterAt(course, cell);
  const brush = { letter, mirror: series ? "off" : mirror } as const;
  for (const [at, image] of reflections(kit, course, brush, cell).reverse()) {
    if (!letters.includes(letterAt(course, at))) continue;
    course = withLetter(course, at, fitting(kit, course, image, at) ?? letterAt(course, at));
  }
  return course;
}

/** A piece with several forms takes its next. Another gives way to the brush's, or to nothing. */
function tapPiece(kit: Kit, course: Course, brush: Brush, cell: Cell): Course {
  const { letters, role } = pieceOf(kit, letterAt(course, cell))!;
  if (letters.length > 1) return tune(kit, course, brush, cell);
  const emptied = erase(kit, course, brush, cell);
  if (letters === brush.letter) return emptied;
  const replaces = role !== "start" && fitting(kit, course, brush.letter, cell);
  return replaces ? place(kit, emptied, brush, cell) : course;
}

function move(kit: Kit, course: Course, from: Cell, to: Cell): Course {
  const letter = fitting(kit, course, letterAt(course, from), to);
  if (!letter || letterAt(course, to) !== EMPTY) return course;
  return withLetter(withLetter(course, from, EMPTY), to, letter);
}

/** The course after a finger has come down on the first of these cells, and crossed the rest. */
export function stroke(kit: Kit, course: Course, brush: Brush, cells: readonly Cell[]): Course {
  const [first] = cells;
  const last = cells.at(-1);
  if (!last) return course;
  const piece = pieceOf(kit, brush.letter);
  if (!piece) return cells.reduce((drawn, cell) => erase(kit, drawn, brush, cell), course);
  const touched = pieceOf(kit, letterAt(course, first));
  if (touched && cells.length === 1) return tapPiece(kit, course, brush, first);
  if (touched && !(touched === piece && isPainted(piece))) return move(kit, course, first, last);
  if (!isPainted(piece)) return place(kit, course, brush, last);
  return cells.reduce((drawn, cell) => place(kit, drawn, brush, cell), course);
}

/** The course after a piece has been carried from the palette to the cell. */
export function drop(kit: Kit, course: Course, brush: Brush, cell: Cell): Course {
  return (brush.letter === EMPTY ? erase : place)(kit, course, brush, cell);
}

/** On a field of another size, about the same centre. What falls outside is left out. */
export function resize(kit: Kit, course: Course, blank: Course): Course {
  const rows = blank.rows.map((row) => EMPTY.repeat(row.length));
  const right = Math.trunc((rows[0].length - course.rows[0].length) / 2);
  const down = Math.trunc((rows.length - course.rows.length) / 2);
  let resized: Course = { ...course, rows };
  for (const { column, row, letter } of placedOn(course)) {
    const cell = { column: column + right, row: row + down };
    if (rows[cell.row]?.[cell.column]) resized = withLetter(resized, cell, letter);
  }
  const [start] = placedOn(blank);
  const hasStart = placedOn(resized, pieceOf(kit, start.letter)!.letters).length > 0;
  return hasStart ? resized : withLetter(resized, start, start.letter);
}
