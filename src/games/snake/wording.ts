/** Words that several of Snake's screens share. */

const plurals = new Intl.PluralRules("en");

/** A number with its noun, such as `1 move` or `9 moves`. */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${plurals.select(number) === "one" ? "" : "s"}`;
}
