/** Reads the lines that no header explains. Where one has several readings, the others must decide. */

import { isNumber, readName, readScore, type Score, unquote } from "./reader_cells.ts";
import { BadLine, type Line, NEEDS_HEADER, NO_SCORE } from "./reader_lines.ts";
import { ALONE, numbersIn, pare, type Way, waysToRead } from "./reader_row.ts";
import { DATE, MARK, SCORE_WORD, SECTION, STAMP } from "./reader_words.ts";

/** The style of a row that is read already. */
const KNOWN = "known";
const MAX_TITLE_LINES = 3;
const MAX_ROW_WORDS = 6;
/** `1.`, `1)`, `#1` or `1st`; or a bare number, which is a rank only among others. */
const RANK =
  /^\s*(?:(#\d+|\d+(?:\.(?![\d.])|\)|st\b|nd\b|rd\b|th\b))|"?\d+"?(?=[\s,;:=|-]|\.\.))(?:[\s,;:=|).]|-\s)*/;
/** Such as `('Ida', 520)`. */
const TUPLE = /\((?:'[^'\\]*'|"[^"\\]*"), *\d+\)|\(\d+, *(?:'[^'\\]*'|"[^"\\]*")\)/g;
/** A number, an open quote, or a cell where a score is missing. */
const BROKEN_ROW = /\p{N}|^[^"]*"[^"]*$|[,;\t] *(?:n\/a|nan|null|inf\w*|#.*)?$/iu;

/** A line with no way to read it may be a name alone, or a title. */
interface Entry {
  readonly line: Line;
  readonly text: string;
  readonly ways: readonly Way[];
}

const isName = ({ ways }: Entry): boolean => ways.length === 0;
const isScore = ({ ways }: Entry): boolean => ways[0]?.style === ALONE;
const valueOf = ({ score }: Way): number => Number(score.replace(/\D/g, ""));

/** A list of tuples, or of three or more bare scores, becomes a line for each. */
function unfold(line: Line, alone: boolean): Line[] {
  const { text } = line;
  const tuples = /^[\s[\],]*$/.test(text.replace(TUPLE, "")) && text.match(TUPLE);
  if (tuples) return tuples.map((tuple) => ({ ...line, text: tuple.slice(1, -1) }));
  const scores = text.split(/[\s,;]+/).filter(Boolean);
  const listed = alone && !isNumber(text.replace(/,\d\d?\b/, "x")) && scores.length > 2 &&
    scores.every((n) => /^\d+$/.test(n));
  return listed ? scores.map((text) => ({ ...line, text })) : [line];
}

/** Any one mark that parts every row is a separator, and is read as a semicolon. */
function withPlainSeparator(lines: Line[]): Line[] {
  const [mark, ...others] = lines.filter(({ text }) => /\d/.test(text))
    .map(({ text }) => MARK.exec(text.replace(DATE, ""))?.[0]);
  if (!mark || others.some((other) => other !== mark)) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replaceAll(mark, ";") }));
}

const rankIn = ([head]: RegExpExecArray): number => Number(head.replace(/\D/g, ""));

function withoutRanks(lines: Line[]): Line[] {
  const heads = lines.map(({ text }) => text.trim().search(DATE) === 0 ? null : RANK.exec(text));
  const ranks = heads.flatMap((head) => head ? rankIn(head) : []).sort((
    a,
    b,
  ) => a - b);
  const ranked = lines.length === 1
    ? /^\s*1[\s,;:=|-]+\p{L}.*[\s,;:=|]\d+\s*$/u.test(lines[0].text)
    : ranks.length > Math.max(1, lines.length / 2) && ranks.at(-1)! > 1 &&
      ranks.every((rank, at) => rank > 0 && rank <= at + 1);
  // `2,300` over `1,520` is no ranking. `1,520` over `2,300` is one only if more cells follow.
  if (
    ranked && lines.every(({ text }, at) => !heads[at] || /^\s*"?\d+[, ]\d{3}(?!\d)/.test(text))
  ) {
    if (!heads.every((head, at) => head && rankIn(head) === at + 1)) return lines;
    if (!lines.every(({ text }) => /^\s*\d+([, ])\d{3}\1/.test(text))) {
      throw new BadLine(lines[0].number, "This may be a rank and a score, or one number.");
    }
  }
  return lines.map((line, at) =>
    heads[at] && (ranked || heads[at][1])
      ? { ...line, text: line.text.slice(heads[at][0].length) }
      : line
  );
}

/** Drops the opening lines of words, and a count of the rows. One such as `Class 4` is refused. */
function withoutOpening(entries: Entry[]): Entry[] {
  const alternate = entries.some(isScore) && entries.length > 1 && !isName(entries[1]);
  for (let titles = 0; titles < MAX_TITLE_LINES && !alternate && entries.length > 1; titles++) {
    const [first, second] = entries;
    if (!isName(first) || isScore(second) || BROKEN_ROW.test(first.line.text.replace(STAMP, ""))) {
      break;
    }
    entries = entries.slice(1);
  }
  const [first, ...rest] = entries;
  const scored = rest.filter((entry) => !isName(entry));
  if (scored.length > 1 && first.line.text.trim() === String(scored.length)) {
    if (!rest.every(isScore)) return rest;
    throw new BadLine(first.line.number, "This may be a score, or the number of scores below it.");
  }
  const spaced = ({ text }: Entry): boolean => /^\p{L}[\p{L} ]* \d{1,4}$/u.test(text);
  const section = ({ text }: Entry): boolean => SECTION.test(text);
  const apart = rest.length > 1 && rest[0].line.number > first.line.number + 1;
  if (
    rest.length > 0 &&
    (section(first) ? !rest.some(section) : apart && spaced(first) &&
      !rest.some((entry) => spaced(entry) || entry.ways[0]?.style === KNOWN))
  ) {
    throw new BadLine(first.line.number, "The line may be a title. If so, remove it.");
  }
  return entries;
}

/** Joins names and scores that stand on alternate lines, in either order. */
function paired(entries: Entry[]): Entry[] {
  const side = isScore(entries[0]) ? 0 : 1;
  // There `Agent 47` is a name, though alone it would be a row.
  const strict = entries.length % 2 === 0 &&
    entries.every((entry, at) => isScore(entry) === (at % 2 === side));
  if (!entries.some(isName)) {
    if (!strict || entries.some(({ text }) => /[\t,;:=|]/.test(text))) return entries;
    throw new BadLine(entries[1 - side].line.number, "This may be a name, or a name and a score.");
  }
  const named = (entry?: Entry): boolean => !!entry && (strict ? !isScore(entry) : isName(entry));
  const rows: Entry[] = [];
  for (let at = 0; at < entries.length; at++) {
    const [entry, score, name] = [entries[at], entries[at + side], entries[at + 1 - side]];
    if (score && isScore(score) && named(name) && !/[\t;|]/.test(name.text)) {
      rows.push({ ...score, ways: [{ ...score.ways[0], name: unquote(name.text) }] });
      at++;
    } else if (isName(entry)) {
      if (entry.text.split(/ +/).length > MAX_ROW_WORDS) {
        throw new BadLine(entry.line.number, "The line is a sentence, not a name and a score.");
      }
      const crowded = numbersIn(entry.text).length > 0;
      throw new BadLine(entry.line.number, crowded ? NEEDS_HEADER : NO_SCORE);
    } else if (isScore(entry) && valueOf(entry.ways[0]) > 0) {
      throw new BadLine(entry.line.number, "It is not clear whose score this is.");
    } else rows.push(entry);
  }
  return rows;
}

/** Picks each line's one way that is in the style of the plain lines, and then in their order. */
function settled(entries: Entry[]): Way[] {
  const styles = new Set(entries.map(({ ways }) => ways.length === 1 && ways[0].style));
  const styled = entries.map(({ ways }) => ways.filter(({ style }) => styles.has(style)));
  const scores = styled.flatMap((ways) => ways.length === 1 ? valueOf(ways[0]) : []);
  const falling = scores.length > 1 && scores.every((score, at) => !(score > scores[at - 1]));
  let passed = 0;
  return entries.map(({ line }, at) => {
    let left = styled[at];
    if (left.length === 1) passed++;
    if (left.length > 1 && falling) {
      left = left.filter((way) =>
        !(valueOf(way) > scores[passed - 1] || valueOf(way) < scores[passed])
      );
    }
    if (left.length === 1 && (left[0].name || [ALONE, KNOWN].includes(left[0].style))) {
      return left[0];
    }
    throw new BadLine(
      line.number,
      "More than one number could be the score. Put a tab before it, or add a header.",
    );
  });
}

/** Refuses a list in which every row reads, but most of them suspiciously. */
function refuseDoubtful(entries: Entry[], ways: Way[]): void {
  const refuse = (reason: string): never => {
    throw new BadLine(entries[0].line.number, reason);
  };
  const loose = ways.filter(({ style }) => style !== KNOWN);
  if (loose.filter(({ name }) => numbersIn(name).length > 0).length > ways.length / 2) {
    refuse(NEEDS_HEADER);
  }
  if (ways.every(({ score }) => /^\d+\.\d{3}$/.test(score))) {
    refuse("The mark in the number may not be one of thousands.");
  }
  const counts = ways.every(({ name, score }, at) =>
    !name && (at % 2 || score === String(at / 2 + 1))
  );
  if (loose.length >= 4 && counts) refuse("Every other line may be a rank, not a score.");
}

/** The rows of the lines, of which some are `known` already. Throws a `BadLine`. */
export function readList(lines: readonly Line[], known: ReadonlyMap<Line, Score>): Score[] {
  const loose = lines.filter((line) => !known.has(line));
  if (loose.length === 0) return lines.map((line) => known.get(line)!);
  const labelled = loose.some(({ text }) => SCORE_WORD.test(text));
  const entries = withoutRanks(
    withPlainSeparator(loose.flatMap((line) => unfold(line, lines.length === 1))),
  )
    .map((line): Entry => ({ line, text: pare(line.text), ways: waysToRead(pare(line.text)) }))
    .filter(({ line, text }) => text !== "" || (!labelled && /\d/.test(line.text)));
  for (const [line, { name, score }] of known) {
    entries.push({
      line,
      text: line.text,
      ways: [{ name: name ?? "", score: String(score), style: KNOWN }],
    });
  }
  if (entries.length === 0) return [];
  const rows = paired(withoutOpening(entries.sort((a, b) => a.line.number - b.line.number)));
  const ways = settled(rows);
  refuseDoubtful(rows, ways);
  return rows.map(({ line }, at) => ({
    name: readName(line, ways[at].name),
    score: readScore(line, ways[at].score),
  }));
}
