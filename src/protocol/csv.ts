/** Writes a table as CSV that a spreadsheet opens as it is meant. Users' text stays text. */

/** Without this mark Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Text that is safe as it stands, and is written bare: a figure such as `12.30`, or an id. */
export interface BareCell {
  readonly bare: string;
}

/** A string may be anybody's text. A missing value is an empty cell. */
export type Cell = string | number | BareCell | undefined;

/** Quoted; and after an apostrophe, if a spreadsheet would run it as a formula. */
function textCell(text: string): string {
  const formula = /^[\s\p{Cf}]*[=+\-@＝＋－＠]/u.test(text);
  return `"${formula ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

function written(cell: Cell): string {
  if (typeof cell === "string") return textCell(cell);
  return typeof cell === "object" ? cell.bare : String(cell ?? "");
}

/** The whole file, with no line break at its end. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => row.map(written).join(",")).join("\n");
}
