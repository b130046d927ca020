/** Makes rows of a file's entries, settling by the whole list what one line leaves open. */

import { readName, type Row } from "./reader_cells.ts";
import type { Entry } from "./reader_entry.ts";
import { Refusal } from "./reader_lines.ts";

/** A reading that gives this many times the file's best score is not believed. */
const IMPLAUSIBLE_RATIO = 10;

const isName = ({ score }: Entry): boolean => score === undefined;
const isScore = ({ name, score }: Entry): boolean => name === null && score !== undefined;

/** Joins names and scores that stand on alternate lines, in either order. */
function pair(entries: readonly Entry[]): readonly Entry[] {
  const first = entries.find((entry) => isName(entry) || isScore(entry));
  if (!first || !entries.some(isName)) return entries;
  const [opens, closes] = isName(first) ? [isName, isScore] : [isScore, isName];
  const paired: Entry[] = [];
  for (let at = 0; at < entries.length; at++) {
    const [entry, next] = [entries[at], entries[at + 1]];
    if (opens(entry) && next && closes(next)) {
      paired.push({ ...entry, name: entry.name ?? next.name, score: entry.score ?? next.score });
      at++;
    } else if (isName(entry)) {
      throw new Refusal(entry.line.number, "The line has no score that can be read.");
    } else if (isScore(entry) && entry.score !== 0) {
      throw new Refusal(entry.line.number, "It is not clear whose score this is.");
    } else paired.push(entry);
  }
  return paired;
}

/** On alternate lines, `Agent 47` is a name, though alone it would be a row. */
function restoreNames(entries: readonly Entry[]): readonly Entry[] {
  const side = isScore(entries[0]) ? 1 : 0;
  if (entries.length % 2 === 1) return entries;
  if (!entries.every((entry, at) => isScore(entry) === (at % 2 !== side))) return entries;
  if (!entries.some(isName)) {
    const open = (entry: Entry): boolean => isScore(entry) || /^[^\t,;:=|]+$/.test(entry.line.text);
    if (!entries.every(open)) return entries;
    throw new Refusal(entries[side].line.number, "This may be a name, or a name and a score.");
  }
  return entries.map((entry) =>
    isName(entry) || isScore(entry)
      ? entry
      : { line: entry.line, name: readName(entry.line, entry.line.text) }
  );
}

/** Some programs begin with the number of rows. */
function dropCount(entries: readonly Entry[]): readonly Entry[] {
  const [first, ...rest] = entries;
  const scored = rest.filter((entry) => !isName(entry));
  if (!isScore(first) || first.line.text.includes("\t")) return entries;
  if (first.score !== scored.length || scored.length < 2) return entries;
  if (!rest.every(isScore)) return rest;
  throw new Refusal(first.line.number, "This may be a score, or the number of scores below it.");
}

/** Picks the one reading of each doubtful line that the rest of the list bears out. */
function settle(entries: readonly Entry[]): Row[] {
  const sure = entries.flatMap(({ rivals, score = 0 }) => rivals?.length ? [] : [score]);
  const best = sure.reduce((a, b) => Math.max(a, b), 0);
  const way = Math.sign(sure[sure.length - 1] - sure[0]);
  const sorted = way !== 0 && sure.every((score, at) => !at || (score - sure[at - 1]) * way >= 0);
  let passed = 0;
  return entries.map(({ line, name, score = 0, rivals }) => {
    if (!rivals?.length) {
      passed++;
      return { name, score };
    }
    const fits = (score: number): boolean =>
      sorted && !((score - sure[passed - 1]) * way < 0) && !((sure[passed] - score) * way < 0);
    let readings = [
      { score, row: { name, score } },
      ...rivals.filter((rival) => rival.score <= Math.max(best, score) * IMPLAUSIBLE_RATIO),
    ];
    if (readings.length > 1) readings = readings.filter(({ score }) => fits(score));
    if (readings.length === 1 && readings[0].row) return readings[0].row;
    throw new Refusal(line.number, "More than one number could be the score. Put a tab before it.");
  });
}

/** `1.250` may be seconds and `1 250` two figures, unless a plain score stands beside them. */
function checkGroups(entries: readonly Entry[]): void {
  const scored = entries.filter(({ score }) => score);
  const doubtful = ({ line, score }: Entry): boolean =>
    line.text.replace(/^.*\t\d+$/, "").match(/\d+\.\d{3}\b|^\d+ \d{3}$/g)?.some((text) =>
      Number(text.replace(/\D/, "")) === score
    ) ?? false;
  if (scored.length > 0 && scored.every(doubtful)) {
    throw new Refusal(scored[0].line.number, "The mark in the number may not be one of thousands.");
  }
}

/** Throws a `Refusal`. */
export function readList(all: readonly Entry[]): Row[] {
  if (all.length === 0) return [];
  checkGroups(all);
  const entries = pair(restoreNames(dropCount(all)));
  const numbered = entries.filter((entry) => entry.numbered);
  if (numbered.length > entries.length / 2) {
    throw new Refusal(
      numbered[0].line.number,
      "The rows have more than one number. Add a header that says which column is the score.",
    );
  }
  if (
    entries.length >= 4 && entries.every(isScore) &&
    entries.every(({ score }, at) => at % 2 === 1 || score === at / 2 + 1) &&
    !entries[0].line.text.includes("\t")
  ) {
    throw new Refusal(entries[0].line.number, "Every other line may be a rank, not a score.");
  }
  return settle(entries);
}
