/** A course as one URL-safe text, its code. docs/courses.md gives the format. */

import { type Why } from "../../words/why.ts";
import { scramble } from "../random.ts";
import { because } from "../reasons.ts";
import {
  append,
  decodeTrack,
  DIGITS,
  encodeTrack,
  ReplayError,
  type Track,
  trackTicks,
} from "../track.ts";
import { type Course, WORLDS } from "./course.ts";

const FORMAT = 1;
const GAME_DIGITS = 2;
const CHECK_DIGITS = 3;

/** The format, the game, the length of the cells' text in two digits, and four small numbers. */
const HEAD_DIGITS = 1 + GAME_DIGITS + 2 + 4;

/** A letter is written as its distance from the space. */
const FIRST_LETTER = 32;

const MAX_SIDE = 32;
export const MAX_CODE_LENGTH = 2100;

export type CourseFault =
  | "cut-short"
  | "damaged"
  | "newer"
  | "other-game"
  | "past-limit"
  | "unplayable";

const REASONS: Readonly<Record<CourseFault, () => Why>> = {
  "cut-short": () => because.courseCutShort(),
  "damaged": () => because.courseDamaged(),
  "newer": () => because.courseNewer(),
  "other-game": () => because.courseOfOtherGame(),
  "past-limit": () => because.coursePastLimit(),
  "unplayable": () => because.courseUnplayable(),
};

/** A course that cannot be read or played. */
export class CourseError extends ReplayError {
  override name = "CourseError";
  constructor(readonly fault: CourseFault) {
    super(REASONS[fault]());
  }
}

function digitsOf(value: number, count: number): string {
  return Array.from({ length: count }, (_, at) => DIGITS[(value >>> 6 * at) % 64]).join("");
}

function checkOf(text: string, count: number): string {
  let sum = 0;
  for (const letter of text) sum = scramble(sum + letter.charCodeAt(0));
  return digitsOf(sum, count);
}

/** Equal courses give equal codes. */
export function encodeCourse({ game, world, rows, options }: Course): string {
  const letters: Track = [];
  for (const letter of rows.join("")) append(letters, letter.charCodeAt(0) - FIRST_LETTER, 1);
  const cells = encodeTrack(letters);
  const numbers = [world, rows[0].length, rows.length, options.length, ...options];
  const text = FORMAT + checkOf(game, GAME_DIGITS) + digitsOf(cells.length, 2) +
    numbers.map((number) => DIGITS[number]).join("") + cells;
  return text + checkOf(text, CHECK_DIGITS);
}

function decodeLetters(text: string, count: number): string {
  let track: Track;
  try {
    track = decodeTrack(text);
  } catch {
    throw new CourseError("damaged");
  }
  if (trackTicks(track) !== count) throw new CourseError("damaged");
  let letters = "";
  for (let at = 0; at < track.length; at += 2) {
    letters += String.fromCharCode(track[at] + FIRST_LETTER).repeat(track[at + 1]);
  }
  return letters;
}

/** Reads any drawing, playable or not, or throws a `CourseError`. */
export function decodeCourse(game: string, code: string): Course {
  if (code.length > MAX_CODE_LENGTH) throw new CourseError("past-limit");
  if (/^[2-9]/.test(code)) throw new CourseError("newer");
  if (!/^(1[\w-]*)?$/.test(code)) throw new CourseError("damaged");
  if (code.length < HEAD_DIGITS) throw new CourseError("cut-short");

  const numbers = [...code.slice(1 + GAME_DIGITS)].map((digit) => DIGITS.indexOf(digit));
  const [low, high, world, width, height, optionCount] = numbers;
  const cellsAt = HEAD_DIGITS + optionCount;
  const checkAt = cellsAt + low + high * 64;
  if (code.length < checkAt + CHECK_DIGITS) throw new CourseError("cut-short");
  if (code.slice(checkAt) !== checkOf(code.slice(0, checkAt), CHECK_DIGITS)) {
    throw new CourseError("damaged");
  }
  if (!code.startsWith(checkOf(game, GAME_DIGITS), 1)) throw new CourseError("other-game");
  if (world >= WORLDS) throw new CourseError("newer");
  if (width > MAX_SIDE || height > MAX_SIDE) throw new CourseError("past-limit");
  if (width * height === 0) throw new CourseError("damaged");

  const letters = decodeLetters(code.slice(cellsAt, checkAt), width * height);
  const rows = Array.from(
    { length: height },
    (_, row) => letters.slice(row * width, (row + 1) * width),
  );
  const course = { game, world, rows, options: numbers.slice(6, 6 + optionCount) };
  // A second spelling would give one course two ids, and two boards.
  if (encodeCourse(course) !== code) throw new CourseError("damaged");
  return course;
}
